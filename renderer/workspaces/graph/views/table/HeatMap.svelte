<script lang="ts">
  import { capitalise } from '../../../../../shared/core/text';
  import { chartFigure, joinSentences, type Figure } from '../../../../../shared/document/figure';
  import { LIGHT } from '../../../../../shared/figure/palette';
  import { labelsIn } from '../../../../../shared/figure/shapes';
  import {
    FIGURE_SIDE,
    heatCellAt,
    heatCellCentre,
    heatChart,
    heatSide,
    heatTable,
    type HeatMap,
    type SizeGrid,
  } from '../../../../../shared/values/views/heat-map';
  import { figureExport } from '../../../../core/exportable';
  import { getEnvironment, offerExports } from '../../../../ui/context.svelte';
  import CopyTable from '../../../../ui/tables/CopyTable.svelte';
  import { tableExport } from '../../../../ui/export/offers';
  import KeyEntries from '../../../../ui/figures/KeyEntries.svelte';
  import Shapes from '../../../../ui/figures/Shapes.svelte';
  import { rasterise } from './raster';

  const STEPS: Partial<Record<string, [number, number]>> = {
    ArrowUp: [1, 0],
    ArrowDown: [-1, 0],
    ArrowLeft: [0, -1],
    ArrowRight: [0, 1],
  };

  interface Props {
    subject: { game: string; title: string; words: string };
    table: HeatMap['table'];
    byValue: boolean;
    /** What stands under it while no cell is pointed at. */
    about: string;
    grid: SizeGrid | undefined;
    refusal: string | undefined;
    busy: boolean;
    /** A cell's name, and the rest of a sentence about it. */
    describe: (row: number, column: number, value: SizeGrid['values'][number]) => [string, string];
    onpick: (row: number, column: number) => void;
    /** The row and column of the chosen position, if it has a cell. */
    chosen?: number[];
  }

  const {
    subject,
    table,
    byValue,
    about,
    grid,
    refusal,
    busy,
    describe,
    onpick,
    chosen = [],
  }: Props = $props();

  const { settings } = getEnvironment();

  let width = $state(0);
  let height = $state(0);
  let hovered = $state<[number, number] | null>(null);
  /** The arrow keys keep their own place, which a resting pointer does not disturb. */
  let keyed = $state<[number, number] | null>(null);
  const pointed = $derived(keyed ?? hovered);

  const map = $derived(grid && { table, grid, byValue, side: heatSide(width, height) });
  const chart = $derived(
    map && width > 0 ? heatChart(map, settings.palette, rasterise) : undefined,
  );
  const cell = $derived.by(() => {
    if (!map || !pointed || Math.max(...pointed) >= map.grid.size) return null;
    const [row, column] = pointed;
    return {
      words: describe(row, column, map.grid.values[map.grid.cells[row * map.grid.size + column]]),
      pick: () => onpick(row, column),
      centre: heatCellCentre(map, row, column),
      reach: Math.max(4, map.side / map.grid.size / 2),
    };
  });

  function figure(drawn: HeatMap): Figure {
    const chart = heatChart({ ...drawn, side: FIGURE_SIDE }, LIGHT, rasterise);
    const isCut = [...labelsIn(chart.shapes)].some(({ content }) => content.endsWith('…'));
    const words = joinSentences(
      subject.words,
      isCut &&
        'A value that ends in … is too long for its cell, and is whole in the table of values.',
    );
    const { title } = subject;
    // Some tables are named after their game already.
    const named = chart.title.startsWith(title)
      ? { ...chart, title: capitalise(chart.title.slice(title.length).replace(/^: /, '')) }
      : chart;
    return chartFigure(named, { title, words, from: null });
  }

  offerExports('ofView', () => {
    const heat = figureExport(
      'view',
      'This view',
      `${subject.game}-heat-map`,
      () => map && figure(map),
    );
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
    } else if (event.key === 'Enter' && cell) cell.pick();
    else return;
    event.preventDefault();
  }
</script>

<div class="pane" bind:clientWidth={width} bind:clientHeight={height} aria-busy={busy}>
  {#if refusal !== undefined}
    <p class="error">{refusal}</p>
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
      onclick={() => cell?.pick()}
      {onkeydown}
    >
      <Shapes shapes={chart.shapes} />
      {#if chosen.length === 2 && Math.max(...chosen) < map.grid.size}
        {const { x, y } = $derived(heatCellCentre(map, chosen[0], chosen[1]))}
        <circle cx={x} cy={y} r={Math.max(6, (0.62 * map.side) / map.grid.size)} />
      {/if}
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
      <strong>{cell.words[0]}</strong>{cell.words[1]}
    {:else}
      {about}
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

  circle {
    fill: none;
    stroke: var(--walked);
    stroke-width: 3;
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
