import { abridge } from '../../core/text';
import type { Cell, TableData } from '../../document/table';
import { roundStep, type Chart } from '../../figure/chart';
import { textWidth } from '../../figure/font';
import type { Point } from '../../figure/geometry';
import { legendEntry } from '../../figure/legend';
import { rectBetween } from '../../figure/metrics';
import type { Palette } from '../../figure/palette';
import { square } from '../../figure/pictures/lattice';
import { group, label, rectangle, type Shape } from '../../figure/shapes';
import { regionStyle, type NodeStyle } from '../../figure/styles';
import type { OutcomeClass } from '../algebra/value';
import type { SizeTable } from '../model/summand';
import { CLASS_KEY, CLASS_TONES, valueBands } from './colours';
import { CLASS_WORDS } from './sum-words';

const FONT = 12.5;
const LEFT = 52;
const FOOT = 42;
const EDGE = 12;
/** With more cells a side than this, their colours are one image and not a shape each. */
export const MAX_SHAPES = 64;
/** Of the square, in a figure. */
export const FIGURE_SIDE = 579;
/** However small the cells, a lost position is marked at least this large, unless the marks would cover more than this share. */
const MIN_MARK = 2.6;
const MAX_MARKED = 0.05;
/** Smaller cells of a partizan game are joined into blocks of one value, which have room for it. */
const MIN_WRITTEN = 20;

/** A square of a game's values by size. */
export interface SizeGrid {
  size: number;
  /** D is a draw. */
  values: { shown: string; outcome: OutcomeClass | 'D'; heap: number | null }[];
  /** Indices into `values`, row by row from the smallest. */
  cells: number[];
}

export interface HeatMap {
  table: Pick<SizeTable, 'title' | 'axes' | 'first' | 'partizan'>;
  grid: SizeGrid;
  byValue: boolean;
  /** The length of the square's side. */
  side: number;
}

/** Makes an image's address from a square of indices into `colours`, with its first row lowest. */
export type Rasteriser = (grid: SizeGrid, colours: string[]) => string;

const LOST: NodeStyle = { ...regionStyle('loss', true), shape: 'round' };
const DRAWN: NodeStyle = { ...regionStyle('draw', false), shape: 'round' };

function classStyle(outcome: OutcomeClass): NodeStyle {
  return { ...regionStyle(CLASS_TONES[outcome], false), shape: 'round' };
}

function cellText({ table, grid, byValue }: HeatMap, index: number): Cell {
  const { shown, outcome, heap } = grid.values[grid.cells[index]];
  if (!byValue) return outcome;
  return table.partizan ? shown : (heap ?? shown);
}

export function heatTable(map: HeatMap): TableData {
  const { table, grid } = map;
  const places = Array.from({ length: grid.size }, (_, place) => place);
  return {
    columns: [table.axes.join(' / '), ...places.map((place) => String(place + table.first))],
    rows: places.map((row) => [
      row + table.first,
      ...places.map((column) => cellText(map, row * grid.size + column)),
    ]),
  };
}

/** The row and column under a point of the chart, counted from 0. */
export function heatCellAt({ grid, side }: HeatMap, { x, y }: Point): [number, number] | null {
  const [row, column] = [side + EDGE - y, x - LEFT].map((length) =>
    Math.floor((length / side) * grid.size),
  );
  return Math.min(row, column) >= 0 && Math.max(row, column) < grid.size ? [row, column] : null;
}

export function heatCellCentre({ grid, side }: HeatMap, row: number, column: number): Point {
  const cell = side / grid.size;
  return { x: LEFT + (column + 0.5) * cell, y: EDGE + side - (row + 0.5) * cell };
}

export function heatSide(width: number, height: number): number {
  return Math.max(200, Math.min(width - LEFT - EDGE, height - FOOT - EDGE));
}

function blocksOf({ size, cells }: SizeGrid): { index: number; rows: number; columns: number }[] {
  const taken = new Uint8Array(cells.length);
  return cells.flatMap((value, index) => {
    if (taken[index]) return [];
    const fits = (at: number): boolean => cells[at] === value && !taken[at];
    let rows = 1;
    let columns = 1;
    while ((index % size) + columns < size && fits(index + columns)) columns++;
    while (Array.from({ length: columns }, (_, column) => index + rows * size + column).every(fits))
      rows++;
    for (let row = 0; row < rows; row++)
      taken.fill(1, index + row * size, index + row * size + columns);
    return { index, rows, columns };
  });
}

export function heatChart(map: HeatMap, palette: Palette, rasterise: Rasteriser): Chart {
  const { table, grid, byValue, side } = map;
  const cell = side / grid.size;
  const bands = valueBands(grid.values.reduce((max, { heap }) => Math.max(max, heap ?? 0), 0));
  const styles = grid.values.map(({ heap, outcome }): NodeStyle => {
    if (outcome === 'D') return DRAWN;
    if (table.partizan) return classStyle(outcome);
    if (outcome === 'P') return LOST;
    return byValue ? bands.style(heap ?? 0) : classStyle('N');
  });
  const colours = styles.map(({ fill }) => palette[fill]);
  const axisLabel = (x: number, y: number, content: string): Shape =>
    label(x, y, content, { colour: palette.muted, size: FONT });
  const shaped = grid.size <= MAX_SHAPES || table.partizan === true;
  const frame = rectBetween(LEFT, EDGE, LEFT + side, EDGE + side);
  const shapes: Shape[] = shaped
    ? []
    : [{ kind: 'bitmap', ...frame, url: rasterise(grid, colours) }];

  const fontFor = (text: string, length: number): number =>
    Math.min(16, length * 0.6, (length - 3) / textWidth(text, 1));
  const widest = table.partizan
    ? '0'
    : String(Math.max(...grid.values.map(({ heap }) => heap ?? 0)));
  const write = (centre: Point, index: number, length: number): Shape[] => {
    const text = abridge(String(cellText(map, index)), Math.max(4, Math.floor(length / 7)));
    const font = Math.min(...[text, byValue ? widest : 'N'].map((each) => fontFor(each, length)));
    const colour = palette[styles[grid.cells[index]].ink];
    return font < 10 ? [] : [label(centre.x, centre.y, text, { colour, size: font })];
  };
  if (table.partizan && cell < MIN_WRITTEN) {
    for (const { index, rows, columns } of blocksOf(grid)) {
      const centre = heatCellCentre(
        map,
        Math.floor(index / grid.size) + (rows - 1) / 2,
        (index % grid.size) + (columns - 1) / 2,
      );
      const width = columns * cell;
      const height = rows * cell;
      const paint = {
        fill: colours[grid.cells[index]],
        stroke: palette.paper,
        strokeWidth: Math.min(1, width / 8, height / 8),
      };
      shapes.push(rectangle({ ...centre, width, height }, paint));
      shapes.push(...write(centre, index, Math.min(width, height)));
    }
  } else {
    const isLost = (value: number): boolean => grid.values[value].outcome === 'P';
    const areRare = grid.cells.filter(isLost).length * MIN_MARK ** 2 < MAX_MARKED * side ** 2;
    grid.cells.forEach((value, index) => {
      if (!shaped && !(areRare && isLost(value))) return;
      const centre = heatCellCentre(map, Math.floor(index / grid.size), index % grid.size);
      const length = shaped ? cell - Math.min(1.5, cell / 12) : Math.max(cell, MIN_MARK);
      shapes.push(square(centre, length, { fill: colours[value] }));
      shapes.push(...write(centre, index, cell));
    });
  }

  const last = table.first + grid.size - 1;
  const every = roundStep(last, Math.floor(side / (textWidth(String(last), FONT) * 1.2 + 5)));
  for (let size = Math.ceil(table.first / every) * every; size <= last; size += every) {
    const { x, y } = heatCellCentre(map, size - table.first, size - table.first);
    shapes.push(
      axisLabel(x, EDGE + side + 12, String(size)),
      axisLabel(LEFT - 16, y, String(size)),
    );
  }
  shapes.push(axisLabel(LEFT + side / 2, EDGE + side + 32, table.axes[1]));
  shapes.push(group([axisLabel(0, 0, table.axes[0])], { x: 8, y: EDGE + side / 2, degrees: -90 }));
  const lostKey = legendEntry(LOST, byValue ? '0' : CLASS_KEY[1].text);
  const partizanKey = (): Chart['key'] =>
    (['L', 'R', 'P', 'N'] as const)
      .filter((each) => grid.values.some(({ outcome }) => outcome === each))
      .map((each) => legendEntry(classStyle(each), CLASS_WORDS[each]));
  const drawnKey = grid.values.some(({ outcome }) => outcome === 'D')
    ? [legendEntry(DRAWN, 'D: a draw')]
    : [];
  const impartialKey = (): Chart['key'] =>
    byValue
      ? [lostKey, ...bands.key.slice(1)]
      : [legendEntry(classStyle('N'), CLASS_KEY[0].text), lostKey, ...drawnKey];
  return {
    title: `${table.title}: ${byValue ? 'values' : 'outcomes'} up to ${last} by ${last}`,
    width: LEFT + side + EDGE,
    height: EDGE + side + FOOT,
    shapes,
    key: table.partizan ? partizanKey() : impartialKey(),
  };
}
