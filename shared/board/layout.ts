import { quote } from '../core/errors';
import { RulesFault } from './fault';
import type { BoardData, Direction } from './schema';

// Each shape of board as points and the lines through them. `geometry.ts` makes sites of these.

/** `x` grows to the right and `y` downward. On a grid, neighbours are 1 apart. */
export interface Point {
  name: string;
  x: number;
  y: number;
  /** On a grid, from 0. */
  cell?: { row: number; column: number };
}

export interface Line {
  /** Each is joined to the next. */
  points: number[];
  /** Whether its points touch only at a corner, as along the diagonal of a square grid. */
  isCorner?: boolean;
  /** Its direction and the reverse, where these are not read from the coordinates. */
  directions?: [Direction, Direction];
}

export interface Layout {
  points: Point[];
  lines: Line[];
}

type Shaped<S> = Extract<BoardData, { shape: S }>;

/** Rows down and columns across, to the next cell of a line. */
const GRID_STEPS = {
  square: [
    [0, 1],
    [1, 0],
    [1, 1],
    [1, -1],
  ],
  hexagonal: [
    [0, 1],
    [1, 0],
    [1, -1],
  ],
};

function gridPoints(board: Shaped<'square' | 'hexagonal'>): Point[] {
  const isSquare = board.shape === 'square';
  const points: Point[] = [];
  for (let row = 0; row < board.rows; row++) {
    for (let column = 0; column < board.columns; column++) {
      if (isSquare && board.darkOnly && (row + column) % 2 === 0) continue;
      const x = isSquare ? column : column + row / 2;
      const y = isSquare ? row : (row * Math.sqrt(3)) / 2;
      points.push({ name: `r${row + 1}c${column + 1}`, x, y, cell: { row, column } });
    }
  }
  const without = (board.without ?? []).map((name) => name.toLowerCase());
  without.forEach((name, index) => {
    if (points.some((point) => point.name === name)) return;
    const cure = 'Name a cell by its row and column, as in r1c2.';
    throw new RulesFault(['board', 'without', index], `There is no cell ${quote(name)}.`, cure);
  });
  return points.filter(({ name }) => !without.includes(name));
}

function gridLayout(board: Shaped<'square' | 'hexagonal'>): Layout {
  const points = gridPoints(board);
  const numbers = new Map(points.map(({ name }, index) => [name, index]));
  const hasCorners = board.shape === 'square' && !board.darkOnly;
  const lines: Line[] = [];
  for (const [down, across] of GRID_STEPS[board.shape]) {
    points.forEach(({ cell = { row: 0, column: 0 } }, from) => {
      const to = numbers.get(`r${cell.row + down + 1}c${cell.column + across + 1}`);
      const isCorner = hasCorners && down !== 0 && across !== 0;
      if (to !== undefined) lines.push({ points: [from, to], isCorner });
    });
  }
  return { points, lines };
}

function ringLayout({ points: count, centre, joinAll }: Shaped<'ring'>): Layout {
  const radius = Math.max(1, 0.5 / Math.sin(Math.PI / count));
  const around = Array.from({ length: count }, (_, index) => index);
  const points = around.map((index): Point => {
    // The top of the ring lies between the last point and the first.
    const angle = (2 * Math.PI * (index + 0.5)) / count;
    const x = 1 + Math.sin(angle);
    const y = 1 - Math.cos(angle);
    return { name: `${index + 1}`, x: radius * x, y: radius * y };
  });
  // It passes its beginning, so that every link has one that follows it.
  const lines: Line[] = [{ points: [...around, 0, 1], directions: ['clockwise', 'anticlockwise'] }];
  if (joinAll)
    for (const from of around)
      for (const to of around.slice(from + 2)) lines.push({ points: [from, to] });
  if (centre) {
    points.push({ name: 'centre', x: radius, y: radius });
    for (const from of around)
      lines.push({ points: [from, count], directions: ['inward', 'outward'] });
  }
  return { points, lines };
}

function drawnLayout({ points, lines }: Shaped<'points'>): Layout {
  const numberOf = (name: string): number =>
    points.findIndex((point) => point.name.toLowerCase() === name.toLowerCase());
  points.forEach(({ name, x, y }, index) => {
    const path = ['board', 'points', index];
    if (numberOf(name) < index)
      throw new RulesFault(path, `Two points are called ${quote(name)}.`, 'Rename one.');
    if (points.findIndex((point) => point.x === x && point.y === y) < index)
      throw new RulesFault(path, `${quote(name)} stands on another point.`, 'Move it.');
  });
  const lineOf = (names: string[], line: number): Line => ({
    points: names.map((name, index) => {
      const path = ['board', 'lines', line, index];
      const point = numberOf(name);
      if (point < 0)
        throw new RulesFault(path, `There is no point ${quote(name)}.`, 'Add it to the points.');
      if (index > 0 && point === numberOf(names[index - 1]))
        throw new RulesFault(path, `${quote(name)} is joined to itself.`, 'Name it once.');
      return point;
    }),
  });
  return { points, lines: lines.map(lineOf) };
}

export function layoutOf(board: BoardData): Layout {
  if (board.shape === 'ring') return ringLayout(board);
  return board.shape === 'points' ? drawnLayout(board) : gridLayout(board);
}
