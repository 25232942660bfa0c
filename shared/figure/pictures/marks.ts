import type { Palette } from '../palette';
import { circle } from '../shapes';
import { cross, frameOf, type DrawnPicture, type PicturePart, type PictureScale } from './drawing';
import { inWords, latticeOf, ruledBoard, square } from './lattice';
import type { MarksPicture } from './picture';

const MAX_CELL = 43;

export function drawMarks(
  { rows, line }: MarksPicture,
  scale: PictureScale,
  palette: Palette,
): DrawnPicture {
  const frame = frameOf(scale);
  const description = `A board with rows ${rows.join(', ')}, where a dot is a free cell`;
  const lattice = latticeOf(frame, rows.length, rows[0].length, 0, MAX_CELL);
  if (!lattice) return inWords(frame, scale, description, palette);
  const { cell } = lattice;
  const r = cell * 0.24;
  const pen = { strokeWidth: cell / (scale === 'small' ? 6 : 7), roundEnds: true };
  const parts: PicturePart[] = [];
  const shapes = ruledBoard(lattice, scale, palette);
  rows.forEach((marks, row) => {
    Array.from(marks).forEach((mark, column) => {
      const { x, y } = lattice.at(rows.length - 1 - row, column);
      const strong = mark === 'X' ? palette.firstStrong : palette.secondStrong;
      const lined = line[row][column] !== '.';
      if (lined) shapes.push(square({ x, y }, 0.95 * cell, { fill: strong }));
      const ink = { ...pen, stroke: lined ? palette.onStrong : strong };
      if (mark === 'X') shapes.push(...cross({ x, y }, r, ink));
      if (mark === 'O') shapes.push(circle({ x, y }, r, ink));
      parts.push({ ...lattice.part(row, column, `Row ${row + 1}, column ${column + 1}`), x, y });
    });
  });
  return { ...lattice.size, shapes, parts, description };
}
