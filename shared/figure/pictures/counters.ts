import type { Palette } from '../palette';
import { circle, type Shape } from '../shapes';
import {
  frameOf,
  pictureText,
  type DrawnPicture,
  type PicturePart,
  type PictureScale,
} from './drawing';
import { inWords, latticeOf, square } from './lattice';
import type { CountersPicture, Marked } from './picture';

const MAX_CELL = 40;
/** A smaller cell has no room for its counter's letter. */
const MIN_LETTERED = 20;

/** Left's counters are round and Right's are square, so that they differ without colour too. */
export function drawCounters(
  { rows, letters, lastMove }: Marked<CountersPicture>,
  scale: PictureScale,
  palette: Palette,
): DrawnPicture {
  const frame = frameOf(scale);
  const description = `A board with rows ${rows.join(', ')}, where ${letters[0]} is Left’s and ${letters[1]} is Right’s`;
  const lattice = latticeOf(frame, rows.length, rows[0].length, 0, MAX_CELL);
  if (!lattice) return inWords(frame, scale, description, palette);
  const { cell } = lattice;
  const parts: PicturePart[] = [];
  const shapes: Shape[] = [];
  for (const [row, cells] of rows.entries()) {
    for (const [column, letter] of Array.from(cells).entries()) {
      const centre = lattice.at(rows.length - 1 - row, column);
      const ground = { fill: palette.raised, stroke: palette.branch, strokeWidth: cell / 30 };
      shapes.push(square(centre, cell, ground));
      if (letter === letters[0])
        shapes.push(circle(centre, 0.39 * cell, { fill: palette.firstStrong }));
      if (letter === letters[1])
        shapes.push(square(centre, 0.72 * cell, { fill: palette.secondStrong }, 0.12 * cell));
      if (letter !== '.' && cell >= MIN_LETTERED && scale !== 'small')
        shapes.push(
          pictureText(
            centre.x,
            centre.y,
            Math.max(12.5, 0.45 * cell),
            palette.onStrong,
            letter.toUpperCase(),
          ),
        );
      const name =
        rows.length > 1 ? `Row ${row + 1}, column ${column + 1}` : `Square ${column + 1}`;
      parts.push({ ...lattice.part(row, column, name), ...centre });
    }
  }
  const ghosts = parts
    .filter(({ id }) => id === lastMove?.[0])
    .map(({ x, y }) => ({ x, y, width: 0.6 * cell, height: 0.6 * cell, radius: cell }));
  const changed = parts.filter(({ id }) => id === lastMove?.at(-1));
  return { ...lattice.size, shapes, parts, description, ghosts, changed };
}
