<script lang="ts">
  import { pluralise } from '../../../../shared/core/text';
  import { normalFormTable, orderNotes } from '../../../../shared/strategic/views/tables';
  import { getStudy } from '../../../study/context';
  import { getEnvironment, offerExports } from '../../../ui/context.svelte';
  import CopyTable from '../../../ui/tables/CopyTable.svelte';
  import { treeData, viewExports } from '../exports.svelte';
  import type { MatrixViewProps } from '../view-contract';
  import MatrixTable from './MatrixTable.svelte';

  const { overview, form, answers }: MatrixViewProps = $props();

  const { catalogue } = getEnvironment();
  const study = getStudy();
  const { trees } = study;
  const { state } = trees;

  const marked = trees.watch('treeEquilibrium', () =>
    answers && state.tab === 'solve' && state.equilibrium !== null
      ? { index: state.equilibrium, reduced: state.picks.reduced }
      : null,
  );
  const marks = $derived({ answers, mix: marked.fresh ? marked.value?.mix : null });
  const pure = $derived(form.cells.filter(({ best }) => best.every(Boolean)).length);
  const table = $derived(normalFormTable(form, overview, marks));

  offerExports('ofView', () => {
    const { mix } = marks;
    const shown = mix && marked.asked ? { index: marked.asked.index, mix } : undefined;
    const [figure] = viewExports(trees, overview, 'matrix', shown);
    const gambit = catalogue.formats.strategic.filter(({ name }) => name === 'nfg');
    const data = treeData(trees, overview, gambit);
    return [{ ...figure, table, data }];
  });

  function pick(chosen: number[]): void {
    state.picks.indices = chosen.map(String);
    state.tab = 'strategies';
  }
</script>

<MatrixTable
  {form}
  {overview}
  {marks}
  picked={state.tab === 'strategies' ? String(state.picks.indices) : undefined}
  onpick={study.exercise ? undefined : pick}
/>
<footer class="small">
  <div class="row">
    <span class="grow" role="status">
      {#if answers}
        {pure === 0
          ? 'No pure equilibrium'
          : pluralise(pure, 'pure equilibrium', 'pure equilibria')}.
      {/if}
    </span>
    {#if !overview.matrix && overview.players.length > 1 && !study.temporary}
      <button class="link" onclick={() => trees.turnIntoMatrix()}>Make a matrix of it</button>
    {/if}
    <CopyTable name="the normal form" {table} />
  </div>
  {#if answers}
    <p class="muted">
      {#if marks.mix}Framed: the chosen equilibrium.{/if}
      * A pure equilibrium. Underlined: a best reply. ‡ Strictly and † weakly dominated by another pure
      strategy.
    </p>
  {/if}
  {#each orderNotes(form, overview) as note, player (player)}
    <p class="muted one-line" title={note}>{note}</p>
  {/each}
</footer>

<style>
  footer {
    padding: 5px 14px;
    border-top: 1px solid var(--border);
  }

  .row {
    gap: 14px;
  }
</style>
