<script lang="ts">
  import type { NodeReport, SolutionReport, TreeOverview } from '../../../shared/strategic/results';
  import Concealed from '../../ui/Concealed.svelte';
  import CopyTable from '../../ui/CopyTable.svelte';
  import DataTable from '../../ui/DataTable.svelte';
  import Glossed from '../../ui/Glossed.svelte';
  import Tabs from '../../ui/Tabs.svelte';
  import { learning } from '../../learn/learning.svelte';
  import { trees } from './state/workspace.svelte';
  import ChanceTab from './views/ChanceView.svelte';
  import CountTab from './views/CountView.svelte';
  import EditTab from './views/EditView.svelte';
  import StrategiesTab from './views/StrategiesView.svelte';
  import TreePlay from './views/PlayView.svelte';

  const TABS = {
    solve: 'Solve',
    chance: 'Chance',
    count: 'Count',
    strategies: 'Strategies',
    play: 'Play',
    edit: 'Edit',
  };

  interface Props {
    overview: TreeOverview;
    solution: SolutionReport | undefined;
    node: NodeReport | undefined;
  }

  const { overview, solution, node }: Props = $props();

  const { state } = $derived(trees);
  const mover = $derived(node?.set ? (overview.players[node.set.player] ?? 'Chance') : null);
</script>

<aside class="beside" aria-label="Findings and editing">
  {#if node}
    <section class="small" aria-label="Chosen node" aria-live="polite">
      <p class="row">
        <strong class="grow" title={node.history}>
          {node.parent === null ? 'At' : 'After'}
          {node.history}
        </strong>
        {#if node.set && node.id !== state.folds.root}<button
            class="link"
            onclick={() => trees.rootAt(node.id)}
          >
            Root here
          </button>{/if}
      </p>
      <p class="muted">
        {node.name && `${node.name}.`}
        {#if !node.set}
          An end{node.paid.length > 0 ? `, paying ${node.paid.join(', ')}` : ''}.
        {:else}
          {mover} moves{node.set.name && `: ${node.set.name}`}{node.set.size > 1 &&
          node.set.player >= 0
            ? `, one of ${node.set.size} nodes that look alike`
            : ''}.
        {/if}
      </p>
    </section>
  {/if}
  <div class="tabs"><Tabs label="Findings" tabs={TABS} bind:current={state.tab} /></div>
  <div class="body stack" role="tabpanel" aria-label={TABS[state.tab]}>
    {#if state.tab === 'edit'}
      {#if node}<EditTab {node} />{/if}
    {:else if state.tab === 'chance'}
      <ChanceTab />
    {:else if overview.players.length === 0}
      <p class="muted">
        Nobody has a choice here. <button class="link" onclick={() => (state.tab = 'chance')}>
          See the chances
        </button>
      </p>
    {:else if learning.quiz}
      <Concealed />
    {:else if state.tab === 'count'}
      <CountTab {overview} />
    {:else if state.tab === 'strategies'}
      {#key trees.revision}<StrategiesTab {overview} />{/key}
    {:else if !solution}
      <p class="muted">Solving…</p>
    {:else if state.tab === 'play'}
      {#key trees.revision}<TreePlay {overview} {solution} />{/key}
    {:else if !state.answers && solution.solved}
      <p class="muted">
        The solution is hidden. <button class="link" onclick={() => (state.answers = true)}>
          Show the answers
        </button>
      </p>
    {:else}
      {#each solution.paragraphs as text (text)}<p><Glossed {text} /></p>{/each}
      {#if solution.nodes.length > 0}
        <DataTable
          name="The solution"
          table={solution.table}
          current={solution.nodes.indexOf(state.chosen)}
          onpick={(row) => (state.chosen = solution.nodes[row])}
        />
        <CopyTable name="the solution" table={solution.table} />
      {/if}
    {/if}
  </div>
</aside>

<style>
  aside {
    width: clamp(336px, 22vw, 420px);
  }

  section {
    padding: 12px 14px 2px;
  }

  section :is(strong, .muted) {
    overflow: hidden;
    white-space: nowrap;
    text-overflow: ellipsis;
  }

  strong {
    font-size: 14px;
  }

  .tabs {
    padding: 0 4px;
    border-bottom: 1px solid var(--border);
  }

  .body {
    padding: 10px 12px;
    overflow-y: auto;
    overflow-wrap: anywhere;
  }

  .body :global(.data) {
    white-space: normal;
  }

  .body :global(.data :is(td, th)) {
    padding-inline: 4px;
    overflow-wrap: break-word;
  }

  .body :global(.data td:first-child) {
    overflow-wrap: anywhere;
    min-width: 5em;
  }

  .body :global(.data .number) {
    padding-left: 12px;
    white-space: nowrap;
  }
</style>
