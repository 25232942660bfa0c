<script lang="ts">
  import type { TableData } from '../../shared/model/table';
  import type { Chart } from '../../shared/view/charts';
  import { chartFigure, type Figure } from '../../shared/view/figure';
  import { LIGHT, type Palette } from '../../shared/view/palette';
  import { copyFigure, saveFigure } from '../dialogs/figure';
  import type { Explorer } from '../state/explorer.svelte';
  import { notices } from '../state/notices.svelte';
  import { settings } from '../state/settings.svelte';
  import CopyTable from './CopyTable.svelte';
  import KeyEntries from './KeyEntries.svelte';

  interface Props {
    explorer: Explorer;
    draw: (palette: Palette) => Chart;
    table: TableData;
  }

  const { explorer, draw, table }: Props = $props();

  const chart = $derived(draw(settings.palette));
  const figure = (): Figure => chartFigure(draw(LIGHT), explorer.overview);
</script>

<figure aria-label={chart.title}>
  <h3>{chart.title}</h3>
  <svg role="img" aria-label={chart.title} viewBox="0 0 {chart.width} {chart.height}">
    <!-- eslint-disable-next-line svelte/no-at-html-tags -- charts escape all text -->
    {@html chart.markup}
  </svg>
  <div class="row wrap small"><KeyEntries entries={chart.key} /></div>
  <div class="row">
    <CopyTable name="the chart" {table} />
    <button
      class="link small"
      aria-label="Copy the chart as an image"
      onclick={() => notices.guard(copyFigure(figure()))}
    >
      image
    </button>
    <span class="grow"></span>
    <button
      class="link small"
      onclick={() => notices.guard(saveFigure(figure(), `${explorer.overview.game}-chart.svg`))}
    >
      Save SVG…
    </button>
  </div>
</figure>

<style>
  figure {
    display: grid;
    gap: 3px;
  }

  svg {
    width: 100%;
  }
</style>
