<script lang="ts">
  import { formatCount } from '../../../shared/core/text';
  import type { TreeOverview } from '../../../shared/strategic/results';
  import { describeKind, equilibriaTable } from '../../../shared/strategic/views/tables';
  import { getStudy } from '../../study/context';
  import CopyTable from '../../ui/tables/CopyTable.svelte';
  import Glossed from '../../ui/controls/Glossed.svelte';
  import NodeTable from './NodeTable.svelte';

  const { overview }: { overview: TreeOverview } = $props();

  const { trees } = getStudy();
  const { state } = trees;

  const list = trees.watch('treeEquilibria', () => ({}));
  const report = $derived(list.fresh ? list.value : undefined);
  const chosen = trees.watch('treeEquilibrium', () =>
    state.equilibrium === null || overview.matrix
      ? null
      : { index: state.equilibrium, reduced: true },
  );
  const detail = $derived(chosen.fresh ? chosen.value : undefined);

  function showSubgame(node: number): void {
    state.normalForm = false;
    state.chosen = node;
    trees.rootAt(node);
  }
</script>

{#if list.refusal !== undefined}
  <p class="muted">{list.refusal}</p>
{:else if !report}
  <p class="muted" aria-busy="true">Finding the equilibria…</p>
{:else}
  <p><Glossed text={report.extent} /> Choose one to mark it.</p>
  <ol class="stack" aria-label="Equilibria">
    {#each report.rows as row, index (index)}
      {const isChosen = $derived(index === state.equilibrium)}
      <li class={['card stack', { isChosen }]}>
        <button
          aria-pressed={isChosen}
          onclick={() => trees.chooseEquilibrium(isChosen ? null : index)}
        >
          <span class="row">
            <strong class="grow">{index + 1}. Pays {row.payoffs.join(', ')}</strong>
            <span class="muted small kind">{describeKind(row, overview)}</span>
          </span>
          {#each row.plays as play, player (player)}
            <span><span class="muted">{overview.players[player]}:</span> {play}</span>
          {/each}
        </button>
        {#if isChosen && detail}
          {#if detail.threat}
            {const { words, node } = $derived(detail.threat)}
            <p class="error small">
              <Glossed text={words} />
              <button class="link" onclick={() => showSubgame(node)}>Show that subgame</button>
            </p>
          {/if}
          <NodeTable name="The equilibrium" table={detail.table} nodes={detail.nodes} />
          <CopyTable name="the equilibrium" table={detail.table} />
        {/if}
      </li>
    {/each}
  </ol>
  {#if report.rows.length < report.total}
    <p class="muted small">
      These are the first {report.rows.length} of {formatCount(report.total)}. The command “plyscope
      equilibria --json” gives them all.
    </p>
  {/if}
  <CopyTable name="the equilibria" table={equilibriaTable(report, overview)} />
{/if}

<style>
  ol {
    gap: 6px;
  }

  li {
    gap: 4px;
    padding: 6px 8px;
    background: var(--paper);
  }

  li:hover,
  .isChosen {
    border-color: var(--accent);
  }

  .isChosen {
    box-shadow: 0 0 0 1px var(--accent);
  }

  li > button {
    display: grid;
    text-align: left;
  }

  .row {
    flex-wrap: wrap;
    gap: 0 6px;
  }

  strong {
    flex-basis: auto;
  }
</style>
