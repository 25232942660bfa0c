// Changing a board's shape and size.
import { distance } from '../../figure/routing/curves';
import { layoutOf, type Point } from '../layout';
import { MAX_SITES, type BoardData, type BoardGameData } from '../schema';
import { carry, SAME_NAMES, type Correspondence } from './carry';
import {
  cellName,
  draftGeometry,
  isGridBoard,
  mended,
  sitesAmong,
  type DrawnBoard,
  type Edit,
  type GridBoard,
  type RingBoard,
} from './draft';

/** The side of the largest square grid that can be played on. */
const MAX_SIDE = Math.floor(Math.sqrt(MAX_SITES));

/** Where a row goes when their number changes. Rows come and go in the middle, so both edges stay as they were. */
function indexAfter(index: number, before: number, after: number): number | undefined {
  const kept = Math.min(before, after);
  const half = Math.floor(kept / 2);
  if (index < half) return index;
  if (index >= before - half) return index + after - before;
  const middleOf = (count: number): number => Math.floor((count - 1) / 2);
  return kept % 2 === 1 && index === middleOf(before) ? middleOf(after) : undefined;
}

/** The cells that are cut out go with the rest. */
export function changeGrid(data: BoardGameData, before: GridBoard, wanted: GridBoard): Edit {
  const rowAfter = (row: number): number | undefined => indexAfter(row, before.rows, wanted.rows);
  const columnAfter = (column: number): number | undefined =>
    indexAfter(column, before.columns, wanted.columns);
  const isDark = wanted.shape === 'square' && wanted.darkOnly === true;

  function point({ cell }: Point): string | undefined {
    const row = cell && rowAfter(cell.row);
    const column = cell && columnAfter(cell.column);
    if (row === undefined || column === undefined) return undefined;
    if (!isDark || (row + column) % 2 === 1) return cellName(row, column);
    // Columns go in pairs. What comes to a light square takes the dark one of its pair.
    const isFirstOfPair = column % 2 === 0 && column + 1 < wanted.columns;
    return cellName(row, isFirstOfPair ? column + 1 : column - 1);
  }

  function region(key: string): string | undefined {
    const line = /^(row|column)(\d+)$/.exec(key);
    if (!line) return key;
    const index = (line[1] === 'row' ? rowAfter : columnAfter)(Number(line[2]) - 1);
    return index === undefined ? undefined : `${line[1]}${index + 1}`;
  }

  const remaining = new Set(draftGeometry(before).points.map(({ name }) => name));
  const cells = layoutOf({ ...before, without: [] }).points;
  const without = cells.flatMap((cell) => (remaining.has(cell.name) ? [] : (point(cell) ?? [])));
  const stretches = wanted.rows !== before.rows || wanted.columns !== before.columns;
  return carry(data, mended({ ...wanted, without }), { point, region, stretches });
}

export function changeRing(data: BoardGameData, before: RingBoard, wanted: RingBoard): Edit {
  function point({ name }: Point): string | undefined {
    if (name === 'centre') return name;
    const index = indexAfter(Number(name) - 1, before.points, wanted.points);
    return index === undefined ? undefined : String(index + 1);
  }
  return carry(data, wanted, { ...SAME_NAMES, point });
}

/** Cuts cells out of a grid, or puts them back. */
export function cutCells(
  data: BoardGameData,
  board: GridBoard,
  cells: readonly string[],
  isCut: boolean,
): Edit {
  const others = (board.without ?? []).filter((name) => !cells.includes(name.toLowerCase()));
  const without = isCut ? [...others, ...cells] : others;
  return carry(data, mended({ ...board, without }), SAME_NAMES);
}

export function playOn(data: BoardGameData, sites: BoardData['playOn']): Edit {
  return carry(data, { ...mended(data.board), playOn: sites }, SAME_NAMES);
}

/** The points, moved and stretched to fill a square of side 1. */
function normalised(points: readonly Point[]): Point[] {
  const [shareOfX, shareOfY] = (['x', 'y'] as const).map((axis) => {
    const values = points.map((point) => point[axis]);
    const least = Math.min(...values);
    const span = Math.max(...values) - least;
    return (value: number): number => (span > 0 ? (value - least) / span : 0.5);
  });
  return points.map(({ name, x, y }) => ({ name, x: shareOfX(x), y: shareOfY(y) }));
}

/** Puts a game on an unrelated board. Points are paired off by where they lie, the nearest first. */
export function replaceBoard(data: BoardGameData, board: BoardData): Edit {
  const [before, after] = [data.board, board].map((each) => normalised(draftGeometry(each).points));
  const pairs = before.flatMap((from) =>
    after.map((to) => ({ from, to, gap: distance(from, to) })),
  );
  const partners = new Map<string, string>();
  const taken = new Set<string>();
  for (const { from, to } of pairs.sort((a, b) => a.gap - b.gap)) {
    if (partners.has(from.name) || taken.has(to.name)) continue;
    partners.set(from.name, to.name);
    taken.add(to.name);
  }
  return carry(data, board, { ...SAME_NAMES, point: ({ name }) => partners.get(name) });
}

/** A square grid of points, joined along its rows and columns. They are numbered in reading order. */
export function gridOfPoints(side: number, hasDiagonals: boolean): Omit<DrawnBoard, 'playOn'> {
  const range = Array.from({ length: side }, (_, index) => index);
  const nameAt = (x: number, y: number): string => String(y * side + x + 1);
  const lines = [
    ...range.map((y) => range.map((x) => nameAt(x, y))),
    ...range.map((x) => range.map((y) => nameAt(x, y))),
  ];
  if (hasDiagonals)
    lines.push(
      range.map((x) => nameAt(x, x)),
      range.map((x) => nameAt(x, side - 1 - x)),
    );
  const points = range.flatMap((y) => range.map((x) => ({ name: nameAt(x, y), x, y })));
  return { shape: 'points', points, lines: lines.filter((line) => line.length > 1) };
}

/** The same points and lines, to be drawn on. Squares that touch only at a corner are not joined. */
function asDrawing(data: BoardGameData): Edit {
  const layout = layoutOf(mended(data.board));
  const points = layout.points.map(({ name, x, y }) => ({ name, x, y }));
  const lines = layout.lines
    .filter(({ isCorner }) => !isCorner)
    .map((line) => line.points.map((point) => points[point].name));
  const drawn = points.length > 0 ? { points, lines } : gridOfPoints(1, false);
  const board: DrawnBoard = { shape: 'points', ...drawn, playOn: data.board.playOn };
  // The slanting edge of a board of hexagons is no longer its `left`, and is named site by site.
  const region: Correspondence['region'] = (key) => {
    const [before, after] = [data.board, board].map((each) =>
      sitesAmong(draftGeometry(each), [key]),
    );
    return before.join() === after.join() ? key : undefined;
  };
  return carry(data, board, { ...SAME_NAMES, region });
}

/** Rows and columns with a cell for each point, as far as a playable grid has. */
function gridSizeFor(points: readonly Point[]): { rows: number; columns: number } {
  const [columns, rows] = (['x', 'y'] as const).map(
    (axis) => new Set(points.map((point) => point[axis].toFixed(3))).size,
  );
  const side = Math.min(MAX_SIDE, Math.ceil(Math.sqrt(points.length)));
  const isGridLike = rows * columns <= Math.min(MAX_SITES, 1.5 * points.length);
  return isGridLike ? { rows, columns } : { rows: side, columns: side };
}

export function changeShape(data: BoardGameData, shape: BoardData['shape']): Edit {
  const { board } = data;
  if (shape === 'points') return asDrawing(data);
  const { points } = draftGeometry(board);
  if (shape === 'ring') {
    const count = Math.min(MAX_SITES, Math.max(3, points.length));
    const ring =
      count > 3 && count % 2 === 1 ? { points: count - 1, centre: true } : { points: count };
    return replaceBoard(data, { shape, ...ring, playOn: board.playOn });
  }
  if (!isGridBoard(board))
    return replaceBoard(data, { shape, ...gridSizeFor(points), playOn: board.playOn });
  const { rows, columns } = board;
  return changeGrid(data, board, { shape, rows, columns, playOn: board.playOn });
}
