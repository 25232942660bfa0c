import type { MarksPicture } from './picture';
import { element } from '../markup';
import type { Palette } from '../palette';
import { frameOf, type Drawing, type Part, type PictureScale } from './drawing';
import { inWords, latticeOf, square } from './lattice';

const MAX_CELL = 43;

export function drawMarks(
  { rows, line }: MarksPicture,
  scale: PictureScale,
  palette: Palette,
): Drawing {
  const frame = frameOf(scale);
  const description = `A board with rows ${rows.join(', ')}, where a dot is a free cell`;
  const max = Math.min(MAX_CELL, (frame.height - 2) / rows.length);
  const lattice = latticeOf(frame, rows.length, rows[0].length, 0, max);
  if (!lattice) return inWords(frame, scale, description, palette);
  const { cell } = lattice;
  const r = cell * 0.26;
  const pen = { fill: 'none', 'stroke-width': cell / 8, 'stroke-linecap': 'round' };
  const parts: Part[] = [];
  let markup = '';
  rows.forEach((marks, row) => {
    Array.from(marks).forEach((mark, column) => {
      const { x, y } = lattice.at(rows.length - 1 - row, column);
      const soft = mark === 'X' ? palette.firstSoft : palette.secondSoft;
      const strong = mark === 'X' ? palette.firstStrong : palette.secondStrong;
      const ground = mark === '.' ? palette.raised : soft;
      const lined = line[row][column] !== '.';
      markup += square(x, y, cell, cell, {
        fill: lined ? strong : ground,
        stroke: palette.branch,
        'stroke-width': cell / 30,
      });
      const ink = { ...pen, stroke: lined ? palette.onStrong : strong };
      const d = `M${x - r},${y - r}l${2 * r},${2 * r}m0,${-2 * r}l${-2 * r},${2 * r}`;
      if (mark === 'X') markup += element('path', { d, ...ink });
      if (mark === 'O') markup += element('circle', { cx: x, cy: y, r, ...ink });
      parts.push({ ...lattice.part(row, column, `Row ${row + 1}, column ${column + 1}`), x, y });
    });
  });
  return { ...frame, markup, parts, description };
}
