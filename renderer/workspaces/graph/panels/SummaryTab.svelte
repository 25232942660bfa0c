<script lang="ts">
  import type { Outcome } from '../../../../shared/core/players';
  import { formatCount } from '../../../../shared/core/text';
  import type { TableData } from '../../../../shared/document/table';
  import { countSections } from '../../../../shared/graph/tables';
  import { outcomeBars } from '../../../../shared/graph/figures/charts';
  import ChartView from '../../../ui/figures/ChartView.svelte';
  import CopyTable from '../../../ui/tables/CopyTable.svelte';
  import Glossed from '../../../ui/controls/Glossed.svelte';
  import Waiting from '../../../ui/controls/Waiting.svelte';
  import type { Explorer } from '../state/explorer.svelte';

  /** A count that may pass 2^53 is text. */

  const MAX_BARS = 200;

  const { explorer }: { explorer: Explorer } = $props();

  const { overview } = $derived(explorer);
  const { whose } = $derived(overview);
  // svelte-ignore state_referenced_locally
  const summary = explorer.watch('summary', () => ({ limit: MAX_BARS }));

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
    {#each countSections(overview, summary.value) as { title, rows } (title)}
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
