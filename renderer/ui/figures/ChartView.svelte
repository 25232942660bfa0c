<script lang="ts">
  import { chartFigure, type Figure, type Subject } from '../../../shared/document/figure';
  import type { TableData } from '../../../shared/document/table';
  import type { Chart } from '../../../shared/figure/chart';
  import { LIGHT, type Palette } from '../../../shared/figure/palette';
  import { stemOf, type Exportable } from '../../core/exportable';
  import { getEnvironment } from '../context.svelte';
  import CopyTable from '../tables/CopyTable.svelte';
  import ChartPoints from './ChartPoints.svelte';
  import FigureLinks from './FigureLinks.svelte';
  import KeyEntries from './KeyEntries.svelte';
  import Shapes from './Shapes.svelte';

  interface Props {
    subject: Subject;
    draw: (palette: Palette) => Chart;
    table?: TableData;
    /** Whether it stands under a heading that already names it. */
    untitled?: boolean;
    /** All the frames of the replay that it is one step of. */
    steps?: () => Figure[];
    /** The point that is chosen, if its points can be. */
    current?: number;
    onpoint?: (index: number) => void;
  }

  const LARGEST_SCALE = 1.5;

  const { subject, draw, table, untitled = false, steps, current, onpoint }: Props = $props();

  const { settings } = getEnvironment();

  let room = $state(Infinity);
  const chart = $derived(draw(settings.palette));

  function exportables(): Exportable[] {
    const stem = `${subject.game}-${stemOf(chart.title, 'chart')}`;
    const figure = chartFigure(draw(LIGHT), subject);
    const all: Exportable[] = [
      {
        id: 'chart',
        label: steps ? 'This step' : 'The chart',
        stem,
        table,
        figures: () => [figure],
      },
    ];
    if (steps)
      all.push({ id: 'steps', label: 'Every step', stem: `${stem}-steps`, figures: steps });
    return all;
  }
</script>

<figure aria-label={chart.title}>
  {#if !untitled}<h3>{chart.title}</h3>{/if}
  <!-- A chart is never reduced, since its words would be too small. It scrolls instead. -->
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <section tabindex={room < chart.width ? 0 : undefined} bind:clientWidth={room}>
    <svg
      style:min-width="{chart.width}px"
      style:max-width="{chart.width * LARGEST_SCALE}px"
      role={onpoint ? 'group' : 'img'}
      aria-label={chart.title}
      viewBox="0 0 {chart.width} {chart.height}"
    >
      <Shapes shapes={chart.shapes} />
      {#if onpoint && chart.points}<ChartPoints points={chart.points} {current} {onpoint} />{/if}
    </svg>
  </section>

  <div class="row wrap small">
    {#if chart.key.length > 0}<span class="row wrap key">
        <KeyEntries entries={chart.key} />
      </span>{/if}
    {#if table}<CopyTable name="the chart" {table} />{/if}
    <FigureLinks name="the chart" {exportables} />
  </div>
</figure>

<style>
  figure {
    display: grid;
    gap: 3px;
  }

  section {
    overflow-x: auto;
  }

  svg {
    display: block;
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
