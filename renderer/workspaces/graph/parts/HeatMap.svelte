<script lang="ts">
  import { capitalise } from '../../../../shared/core/text';
  import { chartFigure, joinSentences, type Figure } from '../../../../shared/document/figure';
  import { LIGHT } from '../../../../shared/figure/palette';
  import { labelsIn } from '../../../../shared/figure/shapes';
  import type { GameListing } from '../../../../shared/graph/model/definition';
  import {
    heatCellAt,
    heatCellCentre,
    heatChart,
    heatSide,
    heatTable,
    type HeatMap,
  } from '../../../../shared/values/views/heat-map';
  import { figureExport } from '../../../core/exportable';
  import { getStudy } from '../../../study/context';
  import { getEnvironment, offerExports } from '../../../ui/context.svelte';
  import CopyTable from '../../../ui/CopyTable.svelte';
  import { tableExport } from '../../../ui/export/offers';
  import { watchJob } from '../../../ui/jobs.svelte';
  import KeyEntries from '../../../ui/KeyEntries.svelte';
  import Shapes from '../../../ui/Shapes.svelte';
  import { rasterise } from './raster';

  const FIGURE_SIDE = 579;
  const STEPS: Partial<Record<string, [number, number]>> = {
    ArrowUp: [1, 0],
    ArrowDown: [-1, 0],
    ArrowLeft: [0, -1],
    ArrowRight: [0, 1],
  };

  interface Props {
    game: string;
    table: NonNullable<GameListing['sizeTable']>;
    largest: number;
    byValue: boolean;
  }

  const { game, table, largest, byValue }: Props = $props();

  const { catalogue, settings } = getEnvironment();
  const study = getStudy();

  let width = $state(0);
  let height = $state(0);
  let hovered = $state<[number, number] | null>(null);
  /** The arrow keys keep their own place, which a resting pointer does not disturb. */
  let keyed = $state<[number, number] | null>(null);
  const pointed = $derived(keyed ?? hovered);

  const answer = watchJob('sizeTable', () => ({ game, largest }));
  const map = $derived(
    answer.value && { table, grid: answer.value, byValue, side: heatSide(width, height) },
  );
  const chart = $derived(
    map && width > 0 ? heatChart(map, settings.palette, rasterise) : undefined,
  );
  const cell = $derived.by(() => {
    if (!map || !pointed || Math.max(...pointed) >= map.grid.size) return null;
    const [row, column] = pointed;
    return {
      expression: `${table.notation}(${(table.columnFirst ? [column, row] : [row, column]).map((place) => place + table.first).join(',')})`,
      value: map.grid.values[map.grid.cells[row * map.grid.size + column]],
      centre: heatCellCentre(map, row, column),
      reach: Math.max(4, map.side / map.grid.size / 2),
    };
  });

  function figure(drawn: HeatMap): Figure {
    const chart = heatChart({ ...drawn, side: FIGURE_SIDE }, LIGHT, rasterise);
    const isCut = [...labelsIn(chart.shapes)].some(({ content }) => content.endsWith('…'));
    const words = joinSentences(
      'Normal play.',
      table.about,
      isCut &&
        'A value that ends in … is too long for its cell, and is whole in the table of values.',
    );
    const { title } = catalogue.game(game);
    // Some tables are named after their game already.
    const named = chart.title.startsWith(title)
      ? { ...chart, title: capitalise(chart.title.slice(title.length).replace(/^: /, '')) }
      : chart;
    return chartFigure(named, { title, words, from: null });
  }

  offerExports('ofView', () => {
    const heat = figureExport('view', 'This view', `${game}-heat-map`, () => map && figure(map));
    return map ? [heat, tableExport('the table of values', heatTable(map))] : [heat];
  });

  function onkeydown(event: KeyboardEvent): void {
    const step = STEPS[event.key];
    if (step && map) {
      const last = map.grid.size - 1;
      const [row, column] = step.map((by, axis) =>
        Math.max(0, Math.min(last, (keyed?.[axis] ?? -by) + by)),
      );
      keyed = [row, column];
    } else if (event.key === 'Enter' && cell) study.showSum(cell.expression);
    else return;
    event.preventDefault();
  }
</script>

<div class="pane" bind:clientWidth={width} bind:clientHeight={height} aria-busy={!answer.fresh}>
  {#if answer.refusal !== undefined}
    <p class="error">{answer.refusal}</p>
  {:else if chart && map}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions -->
    <svg
      role="application"
      tabindex="0"
      aria-label={chart.title}
      width={chart.width}
      height={chart.height}
      onpointermove={({ offsetX: x, offsetY: y }) => {
        const next = heatCellAt(map, { x, y });
        if (hovered && String(next) !== String(hovered)) keyed = null;
        hovered = next;
      }}
      onpointerdown={() => (keyed = null)}
      onpointerleave={() => (hovered = null)}
      onclick={() => cell && study.showSum(cell.expression)}
      {onkeydown}
    >
      <Shapes shapes={chart.shapes} />
      {#if cell}
        <rect
          x={cell.centre.x - cell.reach}
          y={cell.centre.y - cell.reach}
          width={2 * cell.reach}
          height={2 * cell.reach}
        />
      {/if}
    </svg>
  {/if}
</div>
<footer class="small">
  <p role="status">
    {#if cell}
      <strong>{cell.expression} = {cell.value.shown}</strong>, which is {cell.value.outcome}. Choose
      it to open it in Sums.
    {:else}
      {table.about}
    {/if}
  </p>
  <div class="row wrap">
    <KeyEntries entries={chart?.key ?? []} />
    <span class="grow"></span>
    {#if map}<CopyTable name="the table" table={heatTable(map)} />{/if}
  </div>
</footer>

<style>
  svg {
    position: absolute;
    inset: 0;
    margin: auto;
    cursor: crosshair;
  }

  svg :global(*) {
    pointer-events: none;
  }

  rect {
    fill: none;
    stroke: var(--ink);
    stroke-width: 2;
  }

  .error {
    margin: 14px;
  }

  footer {
    padding: 5px 14px;
    border-top: 1px solid var(--border);
  }

  footer p {
    height: 18px;
    overflow: hidden;
    white-space: nowrap;
    text-overflow: ellipsis;
  }

  footer div {
    min-height: 20px;
  }
</style>
