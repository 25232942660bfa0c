<script lang="ts">
  import type { Outcome } from '../../../../shared/core/players';
  import { formatCount } from '../../../../shared/core/text';
  import type { TableData } from '../../../../shared/document/table';
  import type { Summary } from '../../../../shared/graph/results';
  import { outcomeBars } from '../../../../shared/graph/views/charts';
  import { wins } from '../../../../shared/graph/views/verdict';
  import ChartView from '../../../ui/ChartView.svelte';
  import CopyTable from '../../../ui/CopyTable.svelte';
  import Glossed from '../../../ui/Glossed.svelte';
  import Waiting from '../../../ui/Waiting.svelte';
  import type { Explorer } from '../state/explorer.svelte';

  /** A count that may pass 2^53 is text. */
  type Row = [name: string, count: number | string];

  const MAX_BARS = 200;
  const TOO_LARGE = 'too large to count';

  const { explorer }: { explorer: Explorer } = $props();

  const { overview } = $derived(explorer);
  const { whose } = $derived(overview);
  // svelte-ignore state_referenced_locally
  const summary = explorer.watch('summary', () => ({ limit: MAX_BARS }));

  function sectionsOf({
    ends,
    traps,
    drawnTraps,
    regions,
    tree,
    core,
  }: Summary): [string, Row[]][] {
    const endless = overview.cyclic ? 'infinite' : TOO_LARGE;
    const coreRow: Row = ['Core: positions that all reach each other', core ?? TOO_LARGE];
    const graph: Row[] = [
      ['Positions', overview.positions],
      [`Won for ${whose}`, overview.wins],
      [`Lost for ${whose}`, overview.losses],
      ['Drawn', overview.draws],
      ['Moves', overview.moves],
      ['Ends', ends],
      ['Traps', traps],
      ['Traps at drawn positions', drawnTraps],
      ['Nodes of the tree', tree?.nodes ?? endless],
      ['Different plays', tree?.plays ?? endless],
      ...(overview.cyclic ? [coreRow] : []),
    ];
    const sections: [string, Row[]][] = [
      [overview.cyclic ? 'A network, with cycles' : 'No cycles: every game ends', graph],
    ];
    if (!regions) return sections;
    const bySide = overview.sides.flatMap((name, side): Row[] => [
      [`${wins(name)}, certain`, regions.certain[side]],
      [`${wins(name)}, by choice`, regions.byChoice[side]],
    ]);
    const title = overview.seated ? 'Win regions' : 'Win regions, telling A from B';
    return [
      ...sections,
      [title, [['Positions', regions.positions], ...bySide, ['Drawn', regions.drawn]]],
    ];
  }

  function binTable(
    name: string,
    bins: Record<Outcome, number>[],
    first: number,
    width: number,
  ): TableData {
    const span = (from: number): number | string =>
      width === 1 ? from : `${from}–${from + width - 1}`;
    return {
      columns: [name, 'Won', 'Lost', 'Drawn'],
      rows: bins.map(({ win, loss, draw }, i) => [span(first + i * width), win, loss, draw]),
    };
  }

  /** In a very deep game each bar stands for several generations, or distances. */
  function axisTitle(title: string, width: number): string {
    return width === 1 ? title : `${title}, in steps of ${formatCount(width)}`;
  }
</script>

{#if summary.value}
  {const { byGeneration, byDistance, generationsPerBin, distancesPerBin } = $derived(summary.value)}
  <div class="stack">
    {#each sectionsOf(summary.value) as [title, rows] (title)}
      <section aria-label={title}>
        <h3><Glossed text={title} /></h3>
        <dl>
          {#each rows as [name, count] (name)}
            <div class="row">
              <dt class="grow"><Glossed text={name} /></dt>
              <dd>{formatCount(count)}</dd>
            </div>
          {/each}
        </dl>
        <CopyTable name="these counts" table={{ columns: [title, 'Count'], rows }} />
      </section>
    {/each}
    <ChartView
      subject={explorer.overview}
      draw={(palette) =>
        outcomeBars(
          `Positions by generation, for ${whose}`,
          axisTitle('generation in which first reached', generationsPerBin),
          byGeneration,
          1,
          palette,
        )}
      table={binTable('Generation', byGeneration, 1, generationsPerBin)}
    />
    {#if byDistance.length > 0}
      <ChartView
        subject={explorer.overview}
        draw={(palette) =>
          outcomeBars(
            `Decided positions by distance, for ${whose}`,
            axisTitle('moves to the end, with best play', distancesPerBin),
            byDistance,
            0,
            palette,
          )}
        table={binTable('Distance', byDistance, 0, distancesPerBin)}
      />
    {/if}
  </div>
{:else}
  <Waiting />
{/if}

<style>
  .stack {
    gap: 16px;
    padding: 2px 8px 10px;
  }

  dl {
    margin-bottom: 3px;
  }

  .row {
    padding: 1px 0;
    border-bottom: 1px solid var(--border);
  }

  dd {
    max-width: 62%;
    font-weight: 600;
    font-variant-numeric: tabular-nums;
    text-align: right;
    overflow-wrap: anywhere;
  }
</style>
