import {
  cellPart,
  groovePart,
  type BarPicture,
  type HeapsPicture,
  type QueenPicture,
} from '../../model/picture';
import { grouped, listed } from '../../model/words';
import { element } from '../markup';
import type { Palette } from '../palette';
import {
  frameOf,
  pictureText,
  type Drawing,
  type Part,
  type PictureScale,
  type Size,
} from './drawing';

const LEAST_CELL = 2.5;
const MOST_CELL = 30;

interface Lattice {
  cell: number;
  /** A cell's centre. Row 0 is at the bottom. */
  at: (row: number, column: number) => { x: number; y: number };
  part: (row: number, column: number, name: string) => Part;
}

/** Null where the cells would be too small to see. */
function latticeOf(
  { width, height }: Size,
  rows: number,
  columns: number,
  left = 0,
): Lattice | null {
  const cell = Math.min(
    MOST_CELL,
    (width - left) / Math.max(1, columns),
    height / Math.max(1, rows),
  );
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
  return cell < LEAST_CELL ? null : { cell, at, part };
}

function square(
  x: number,
  y: number,
  width: number,
  height: number,
  paint: Record<string, string | number>,
): string {
  return element('rect', { x: x - width / 2, y: y - height / 2, width, height, ...paint });
}

function inWords(frame: Size, scale: PictureScale, description: string, palette: Palette): Drawing {
  const markup =
    scale === 'small'
      ? ''
      : pictureText(frame.width / 2, frame.height / 2, 13, palette.muted, 'Too large to draw');
  return { ...frame, markup, parts: [], description };
}

/** A row for each heap, the first on top. */
export function drawHeaps(
  { heaps, longest, piece }: HeapsPicture,
  scale: PictureScale,
  palette: Palette,
): Drawing {
  const frame = frameOf(scale);
  const description =
    heaps.length > 0 ? `Heaps of ${listed(heaps.map(grouped))}` : 'Nothing is left';
  const numbered = scale !== 'small' && heaps.length <= 9;
  const lattice = latticeOf(frame, heaps.length, longest, numbered ? 26 : 0);
  if (!lattice) return inWords(frame, scale, description, palette);
  const { cell } = lattice;
  const pitch = Math.min(Math.max(cell, 16), frame.height / Math.max(1, heaps.length));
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
    const y = frame.height / 2 + (heap + 0.5 - heaps.length / 2) * pitch;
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
        y,
        height: pitch,
      };
      markup += square(part.x, y, cell * wide, cell * high, { ...paint, rx: cell * round });
      const rest = size - index;
      const takes = { x: part.x + ((rest - 1) * cell) / 2, y, width: rest * cell, height: pitch };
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
  const description = `A bar with rows of ${listed(lengths.map(grouped))}`;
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
    const [height, width] = [lengths.length, lengths[0]];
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
      const fill =
        row + column === 0 ? palette.poison : (row + column) % 2 ? palette.hand : palette.moverHand;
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
