<script lang="ts">
  import type { TableData } from '../../shared/document/table';
  import type { Chart } from '../../shared/figure/chart';
  import { chartFigure, type Subject } from '../../shared/figure/figure';
  import { LIGHT, type Palette } from '../../shared/figure/palette';
  import { getEnvironment } from './context.svelte';
  import CopyTable from './CopyTable.svelte';
  import FigureLinks from './FigureLinks.svelte';
  import KeyEntries from './KeyEntries.svelte';

  interface Props {
    subject: Subject;
    draw: (palette: Palette) => Chart;
    table?: TableData;
    /** Whether it stands under a heading that already names it. */
    untitled?: boolean;
  }

  const { subject, draw, table, untitled = false }: Props = $props();

  const { settings } = getEnvironment();

  const chart = $derived(draw(settings.palette));
</script>

<figure aria-label={chart.title}>
  {#if !untitled}<h3>{chart.title}</h3>{/if}
  <svg role="img" aria-label={chart.title} viewBox="0 0 {chart.width} {chart.height}">
    <!-- eslint-disable-next-line svelte/no-at-html-tags -- charts escape all text -->
    {@html chart.markup}
  </svg>
  <div class="row wrap small">
    {#if chart.key.length > 0}<span class="row wrap key">
        <KeyEntries entries={chart.key} />
      </span>{/if}
    {#if table}<CopyTable name="the chart" {table} />{/if}
    <FigureLinks
      name="the chart"
      stem="{subject.game}-chart"
      figure={() => chartFigure(draw(LIGHT), subject)}
    />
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

  div {
    justify-content: end;
    gap: 2px 14px;
  }

  .key {
    flex: auto;
  }
</style>
