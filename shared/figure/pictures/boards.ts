import { groovePart, type BarPicture, type HeapsPicture, type QueenPicture } from './picture';
import { formatCount, formatList } from '../../core/text';
import { element } from '../markup';
import type { Palette } from '../palette';
import { frameOf, pictureText, type Drawing, type Part, type PictureScale } from './drawing';
import { inWords, latticeOf, square, type Lattice } from './lattice';

/** A heap whose pieces would be smaller than `ROOMY` goes on in further lines, of one of these lengths. */
const WRAPS = [100, 50, 30, 20, 10];
const ROOMY = 15;
const HEAP_GAP = 0.6;

/** A row for each heap, the first on top. */
export function drawHeaps(
  { heaps, longest, piece }: HeapsPicture,
  scale: PictureScale,
  palette: Palette,
): Drawing {
  const frame = frameOf(scale);
  const description =
    heaps.length > 0 ? `Heaps of ${formatList(heaps.map(formatCount))}` : 'Nothing is left';
  const numbered = scale !== 'small' && heaps.length <= 9;
  const fit = (across: number): { across: number; lines: number; lattice: Lattice | null } => {
    const lines = Math.max(1, Math.ceil(longest / across));
    const rows = heaps.length * lines + (lines > 1 ? (heaps.length - 1) * HEAP_GAP : 0);
    return { across, lines, lattice: latticeOf(frame, rows, across, numbered ? 30 : 0) };
  };
  const { across, lines, lattice } = WRAPS.filter((wrap) => wrap < longest)
    .map(fit)
    .reduce(
      (best, each) =>
        (each.lattice?.cell ?? 0) > 1.2 * (best.lattice?.cell ?? 0) &&
        (best.lattice?.cell ?? 0) < ROOMY
          ? each
          : best,
      fit(Math.max(1, longest)),
    );
  if (!lattice) return inWords(frame, scale, description, palette);
  const { cell } = lattice;
  const pitch =
    lines > 1
      ? (lines + HEAP_GAP) * cell
      : Math.min(Math.max(cell, 16), frame.height / Math.max(1, heaps.length));
  const lineHeight = lines > 1 ? cell : pitch;
  const paint = {
    fill: piece === 'brick' ? palette.brick : palette.moverHand,
    stroke: palette.handLine,
    'stroke-width': Math.min(1.3, cell / 10),
  };
  const [wide, high, round] = {
    counter: [0.84, 0.84, 0.42],
    brick: [0.92, 0.6, 0.06],
    pin: [0.5, 0.9, 0.25],
  }[piece];
  const parts: Part[] = [];
  let markup = '';
  heaps.forEach((size, heap) => {
    const y = frame.height / 2 + (heap + 0.5 - heaps.length / 2) * pitch - ((lines - 1) * cell) / 2;
    if (numbered)
      markup += pictureText(
        lattice.at(0, 0).x - cell / 2 - 14,
        y + 4.5,
        13,
        palette.muted,
        String(size),
      );
    for (let index = 0; index < size; index++) {
      const part = {
        ...lattice.part(heap, index, `Heap ${heap + 1}, ${piece} ${index + 1}`),
        x: lattice.at(0, index % across).x,
        y: y + Math.floor(index / across) * cell,
        height: lineHeight,
      };
      markup += square(part.x, part.y, cell * wide, cell * high, { ...paint, rx: cell * round });
      const rest = Math.min(size - index, across - (index % across));
      const takes = {
        x: part.x + ((rest - 1) * cell) / 2,
        y: part.y,
        width: rest * cell,
        height: lineHeight,
      };
      parts.push(piece === 'pin' ? part : { ...part, takes });
    }
  });
  return { ...frame, markup, parts, description };
}

export function drawBar(
  { lengths, rows, columns, played }: BarPicture,
  scale: PictureScale,
  palette: Palette,
): Drawing {
  const frame = frameOf(scale);
  const description = `A bar with rows of ${formatList(lengths.map(formatCount))}`;
  const lattice = latticeOf(frame, rows, columns);
  if (!lattice) return inWords(frame, scale, description, palette);
  const { cell, at } = lattice;
  const parts: Part[] = [];
  let markup = square(frame.width / 2, frame.height / 2, columns * cell, rows * cell, {
    fill: palette.hand,
    opacity: 0.35,
    rx: 2,
  });
  lengths.forEach((length, row) => {
    for (let column = 0; column < length; column++) {
      const { x, y } = at(row, column);
      const poison = played === 'bites' && row + column === 0;
      const fill = poison ? palette.poison : palette.chocolate;
      markup += square(x, y, cell * 0.9, cell * 0.9, {
        fill,
        stroke: palette.hand,
        'stroke-width': cell / 30,
        rx: cell / 9,
      });
      const arm = cell * 0.22;
      const cross = `M${x - arm},${y - arm}l${2 * arm},${2 * arm}m0,${-2 * arm}l${-2 * arm},${2 * arm}`;
      markup += poison
        ? element('path', {
            d: cross,
            stroke: palette.handLine,
            'stroke-width': cell / 9,
            'stroke-linecap': 'round',
          })
        : square(x, y, cell * 0.56, cell * 0.56, {
            fill: palette.hand,
            opacity: 0.16,
            rx: cell / 14,
          });
      if (played === 'bites')
        parts.push(lattice.part(row, column, `Row ${row + 1}, square ${column + 1}`));
    }
  });
  if (played === 'breaks') {
    const height = lengths.length;
    const width = lengths[0];
    for (let row = 1; row < height; row++) {
      const place = { ...at(row - 0.5, (width - 1) / 2), width: width * cell, height: cell * 0.45 };
      parts.push({ id: groovePart('row', row), name: `The groove above row ${row}`, ...place });
    }
    for (let column = 1; column < width; column++) {
      const place = {
        ...at((height - 1) / 2, column - 0.5),
        width: cell * 0.45,
        height: height * cell,
      };
      parts.push({
        id: groovePart('column', column),
        name: `The groove after column ${column}`,
        ...place,
      });
    }
  }
  return { ...frame, markup, parts, description };
}

const CROWN = 'M-.36,.3L-.42,-.22L-.19,.02L0,-.38L.19,.02L.42,-.22L.36,.3z';

export function drawQueen(queen: QueenPicture, scale: PictureScale, palette: Palette): Drawing {
  const frame = frameOf(scale);
  const description = `The queen is on row ${queen.row}, column ${queen.column}`;
  const lattice = latticeOf(frame, queen.rows, queen.columns);
  if (!lattice) return inWords(frame, scale, description, palette);
  const { cell, at } = lattice;
  const parts: Part[] = [];
  let markup = '';
  for (let row = 0; row < queen.rows; row++) {
    for (let column = 0; column < queen.columns; column++) {
      const { x, y } = at(row, column);
      const chequer = (row + column) % 2 ? palette.hand : palette.moverHand;
      const fill = row + column === 0 ? palette.poison : chequer;
      markup += square(x, y, cell, cell, { fill });
      parts.push(lattice.part(row, column, `Row ${row}, column ${column}`));
    }
  }
  markup += square(frame.width / 2, frame.height / 2, queen.columns * cell, queen.rows * cell, {
    fill: 'none',
    stroke: palette.branch,
  });
  const { x, y } = at(queen.row, queen.column);
  markup += element('path', {
    d: CROWN,
    transform: `translate(${x} ${y}) scale(${Math.max(8, cell)})`,
    fill: palette.handLine,
  });
  return { ...frame, markup, parts, description };
}
