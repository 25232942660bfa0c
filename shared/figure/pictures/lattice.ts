import type { Point, Size } from '../geometry';
import type { Palette } from '../palette';
import { rectangle, type Paint, type Shape } from '../shapes';
import { pictureText, type DrawnPicture, type PicturePart, type PictureScale } from './drawing';
import { cellPart } from './picture';

export const MIN_CELL = 2.5;
export const MAX_CELL = 30;

export interface Lattice {
  cell: number;
  /** A cell's centre. Row 0 is at the bottom. */
  at: (row: number, column: number) => { x: number; y: number };
  part: (row: number, column: number, name: string) => PicturePart;
}

/** Null where the cells would be too small to see. */
export function latticeOf(
  { width, height }: Size,
  rows: number,
  columns: number,
  left = 0,
  maxCell = MAX_CELL,
): Lattice | null {
  const cell = Math.min(maxCell, (width - left) / Math.max(1, columns), height / Math.max(1, rows));
  const at: Lattice['at'] = (row, column) => ({
    x: (width + left) / 2 + (column + 0.5 - columns / 2) * cell,
    y: height / 2 - (row + 0.5 - rows / 2) * cell,
  });
  const part: Lattice['part'] = (row, column, name) => ({
    id: cellPart(row, column),
    name,
    ...at(row, column),
    width: cell,
    height: cell,
  });
  return cell < MIN_CELL ? null : { cell, at, part };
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
