<script lang="ts">
  import type { Subject } from '../../../../../shared/document/figure';
  import type { Overview } from '../../../../../shared/graph/results';
  import { countChart, distanceChart } from '../../../../../shared/graph/views/sweep/results';
  import ChartView from '../../../../ui/figures/ChartView.svelte';

  interface Props {
    subject: Subject;
    /** The option that runs along the bottom, and its first value. */
    axis: string;
    first: number;
    /** The table's columns, with null for a game that is not solved. */
    columns: { label: string; games: (Overview | null)[] }[];
  }

  const { subject, axis, first, columns }: Props = $props();

  let wanted = $state(0);
  const index = $derived(Math.min(wanted, columns.length - 1));
  const { label, games } = $derived(columns[index]);
  const name = $derived(columns.length > 1 ? `${axis} (${label})` : axis);
</script>

<section class="stack" aria-label="Plots">
  {#if columns.length > 1}
    <label class="row">
      Plot
      <select
        class="field"
        aria-label="Column to plot"
        bind:value={() => index, (chosen) => (wanted = chosen)}
      >
        {#each columns as column, place (column.label)}<option value={place}>
            {column.label}
          </option>{/each}
      </select>
    </label>
  {/if}
  <div>
    <ChartView {subject} draw={(palette) => distanceChart(name, first, games, palette)} />
    <ChartView {subject} draw={(palette) => countChart(name, first, games, palette)} />
  </div>
</section>

<style>
  section {
    flex: 1 1 290px;
  }

  div {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(284px, 1fr));
    align-items: start;
    gap: 14px 24px;
  }

  div :global(figure) {
    max-width: 284px;
  }
</style>
