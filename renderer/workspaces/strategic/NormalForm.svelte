<script lang="ts">
  import type { TreeOverview } from '../../../shared/strategic/results';
  import { MATRIX_VIEWS } from '../../../shared/study/views';
  import { getStudy } from '../../study/context';
  import Tabs from '../../ui/controls/Tabs.svelte';
  import { tabsOf } from '../../ui/views';
  import Dominance from './matrix/Dominance.svelte';
  import MatrixGrid from './matrix/MatrixGrid.svelte';
  import Payoffs from './matrix/Payoffs.svelte';
  import Replies from './matrix/Replies.svelte';
  import ReducedSelect from './ReducedSelect.svelte';

  const VIEWS = { payoffs: Payoffs, dominance: Dominance, replies: Replies };

  const { overview, answers }: { overview: TreeOverview; answers: boolean } = $props();

  const study = getStudy();
  const { trees } = study;
  const { state } = trees;

  const editing = $derived(state.tab === 'edit' && overview.matrix && !study.temporary);
  const grid = trees.watch('treeGrid', () => (editing ? {} : null));
  const answer = trees.watch('treeNormalForm', () => ({ reduced: state.picks.reduced }));
  const form = $derived(answer.fresh ? answer.value : undefined);
  /** The other two are made of answers. */
  const View = $derived(VIEWS[answers ? state.matrixView : 'payoffs']);
</script>

{#if editing && grid.value && grid.asked}
  <MatrixGrid grid={grid.value} revision={grid.asked.revision} players={overview.players} />
{:else}
  <div class="options row wrap" aria-busy={!answer.fresh}>
    {#if answers}
      <Tabs label="Ways to read it" {...tabsOf(MATRIX_VIEWS)} bind:current={state.matrixView} />
    {/if}
    <span class="grow muted small">
      {#if editing && grid.fresh && overview.players.length === 2}
        This one is too large for the grid. Paste a whole matrix to change it.
      {/if}
    </span>
    {#if !overview.matrix}<ReducedSelect />{/if}
  </div>
  {#if answer.refusal !== undefined}
    <p class="muted vacant" role="region" aria-label="The normal form">{answer.refusal}</p>
  {:else if form}
    <View {overview} {form} {answers} />
  {/if}
{/if}

<style>
  .options {
    gap: 0 10px;
    min-height: 34px;
    margin-bottom: 6px;
    padding: 0 14px 0 6px;
    background: var(--surface);
  }
</style>
