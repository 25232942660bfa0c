<script lang="ts">
  import { pluralise } from '../../../../../shared/core/text';
  import { tableFigure } from '../../../../../shared/document/table-figure';
  import { strategyAsTable } from '../../../../../shared/graph/tables';
  import { strategyTitle } from '../../../../../shared/graph/words/verdict';
  import { refOf } from '../../../../../shared/graph/drawing/drawing';
  import { offerFigure } from '../../../../ui/context.svelte';
  import CopyTable from '../../../../ui/tables/CopyTable.svelte';
  import DataTable from '../../../../ui/tables/DataTable.svelte';
  import Waiting from '../../../../ui/controls/Waiting.svelte';
  import type { Explorer } from '../../state/explorer.svelte';
  import { goTo } from '../../state/navigation';
  import StrategyUnfolding from './state.svelte';

  const { explorer }: { explorer: Explorer } = $props();

  // svelte-ignore state_referenced_locally
  const answer = explorer.watch('strategy', () => ({
    root: refOf(explorer.stateOf(StrategyUnfolding).root),
    inDraw: explorer.setup.strategySide,
  }));
  const rows = $derived(answer.value?.rows ?? []);
  const table = $derived(strategyAsTable(rows));

  offerFigure('strategy', () => {
    const { overview } = explorer;
    const strategy = explorer.stateOf(StrategyUnfolding);
    const title = strategyTitle(strategy.root, overview.sides[answer.value?.side ?? 0]);
    return tableFigure(title, overview.reading, [{ table }], overview);
  });
</script>

{#if answer.value}
  {const { side, complete } = $derived(answer.value)}
  <div class="row">
    <p class="grow muted">
      {#if complete}
        {explorer.overview.sides[side]} can meet only {pluralise(rows.length, 'position')} when playing
        this way, whatever the replies.
      {:else}
        The first {pluralise(rows.length, 'position')} that {explorer.overview.sides[side]} can meet.
        The strategy has more.
      {/if}
      {explorer.overview.reading}
    </p>
    <CopyTable name="the strategy" {table} />
  </div>
  <DataTable
    name="Strategy"
    {table}
    current={rows.findIndex(({ solved }) => solved.named === explorer.walk.chosen.named)}
    onpick={(row) => goTo(explorer, rows[row].solved, true)}
  />
{:else}
  <Waiting />
{/if}
