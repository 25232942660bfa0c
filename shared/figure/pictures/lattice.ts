import type { Point, Size } from '../geometry';
import type { Palette } from '../palette';
import { rectangle, type Paint, type Shape } from '../shapes';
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
  return cell < MIN_CELL ? null : { cell, size, at, part };
}

export function square({ x, y }: Point, side: number, paint: Paint, radius = 0): Shape {
  return rectangle({ x, y, width: side, height: side }, paint, radius);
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
  return { ...frame, shapes: scale === 'small' ? [] : [words], parts: [], description };
}
