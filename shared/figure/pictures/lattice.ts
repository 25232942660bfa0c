import { bottomOf, leftOf, rightOf, topOf, type Point, type Rect, type Size } from '../geometry';
import type { Palette } from '../palette';
import { pathShape, rectangle, stepsThrough, type Paint, type Shape } from '../shapes';
import { pictureText, type DrawnPicture, type PicturePart, type PictureScale } from './drawing';
import { cellPart } from './picture';

export const MIN_CELL = 2.5;
export const MAX_CELL = 30;

/** Room round a board for its outline. */
const RIM = 1;

export interface Lattice {
  cell: number;
  /** Of the board, with its rim and the room on its left. */
  size: Size;
  /** Where its cells are, all together. */
  board: Rect;
  /** A cell's centre. Row 0 is at the bottom. */
  at: (row: number, column: number) => { x: number; y: number };
  part: (row: number, column: number, name: string) => PicturePart;
}

/** The largest board that fits in `room`. Null where the cells would be too small to see. */
export function latticeOf(
  room: Size,
  rows: number,
  columns: number,
  left = 0,
  maxCell = MAX_CELL,
): Lattice | null {
  const across = Math.max(1, columns);
  const down = Math.max(1, rows);
  const cell = Math.min(
    maxCell,
    (room.width - left - 2 * RIM) / across,
    (room.height - 2 * RIM) / down,
  );
  const size = { width: left + across * cell + 2 * RIM, height: down * cell + 2 * RIM };
  const at: Lattice['at'] = (row, column) => ({
    x: left + RIM + (column + 0.5) * cell,
    y: size.height - RIM - (row + 0.5) * cell,
  });
  const part: Lattice['part'] = (row, column, name) => ({
    id: cellPart(row, column),
    name,
    ...at(row, column),
    width: cell,
    height: cell,
  });
  const board = {
    ...at((down - 1) / 2, (across - 1) / 2),
    width: across * cell,
    height: down * cell,
  };
  return cell < MIN_CELL ? null : { cell, size, board, at, part };
}

export function square({ x, y }: Point, side: number, paint: Paint, radius = 0): Shape {
  return rectangle({ x, y, width: side, height: side }, paint, radius);
}

/** An empty board. All its rulings are one shape, since a page may hold dozens of boards. */
export function ruledBoard(
  { cell, board }: Pick<Lattice, 'cell' | 'board'>,
  scale: PictureScale,
  palette: Palette,
): Shape[] {
  const rulings: Point[][] = [];
  for (let x = leftOf(board) + cell; x < rightOf(board) - cell / 2; x += cell)
    rulings.push([
      { x, y: topOf(board) },
      { x, y: bottomOf(board) },
    ]);
  for (let y = topOf(board) + cell; y < bottomOf(board) - cell / 2; y += cell)
    rulings.push([
      { x: leftOf(board), y },
      { x: rightOf(board), y },
    ]);
  const pen =
    scale === 'small'
      ? { stroke: palette.muted, strokeWidth: cell / 20 }
      : { stroke: palette.branch, strokeWidth: cell / 40 };
  const ground = rectangle(board, { ...pen, fill: palette.raised });
  if (rulings.length === 0) return [ground];
  return [
    ground,
    pathShape(
      rulings.flatMap((ends) => stepsThrough(ends)),
      pen,
    ),
  ];
}

export function inWords(
  frame: Size,
  scale: PictureScale,
  description: string,
  palette: Palette,
): DrawnPicture {
  const words = pictureText(
    frame.width / 2,
    frame.height / 2,
    13,
    palette.muted,
    'Too large to draw',
  );
  const shapes = scale === 'small' ? [] : [words];
  return { ...frame, shapes, parts: [], description, isTooLarge: true };
}
