import { formatCount, formatList } from '../../core/text';
import type { Point, Rect } from '../geometry';
import type { Palette } from '../palette';
import { group, polygon, rectangle, type Shape } from '../shapes';
import {
  cross,
  frameOf,
  pictureText,
  type DrawnPicture,
  type PicturePart,
  type PictureScale,
} from './drawing';
import { inWords, latticeOf, square, type Lattice } from './lattice';
import { groovePart, type BarPicture, type HeapsPicture, type QueenPicture } from './picture';

/** A heap whose pieces would be smaller than `ROOMY` goes on in further lines, of one of these lengths. */
const WRAPS = [100, 50, 30, 20, 10];
const ROOMY = 15;
const HEAP_GAP = 0.6;

/** A row for each heap, the first on top. */
export function drawHeaps(
  { heaps, longest, piece }: HeapsPicture,
  scale: PictureScale,
  palette: Palette,
): DrawnPicture {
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
    strokeWidth: Math.min(1.3, cell / 10),
  };
  const [wide, high, round] = {
    counter: [0.84, 0.84, 0.42],
    brick: [0.92, 0.6, 0.06],
    pin: [0.5, 0.9, 0.25],
  }[piece];
  const parts: PicturePart[] = [];
  const shapes: Shape[] = [];
  for (const [heap, size] of heaps.entries()) {
    const y = frame.height / 2 + (heap + 0.5 - heaps.length / 2) * pitch - ((lines - 1) * cell) / 2;
    if (numbered)
      shapes.push(
        pictureText(lattice.at(0, 0).x - cell / 2 - 14, y, 13, palette.muted, String(size)),
      );
    const centreOf = (index: number): Point => ({
      x: lattice.at(0, index % across).x,
      y: y + Math.floor(index / across) * cell,
    });

    /** The pieces from this one to the heap's end, as a rectangle on each line that has any. */
    const restFrom = (first: number): Rect[] => {
      const rects: Rect[] = [];
      let index = first;
      while (index < size) {
        const count = Math.min(size - index, across - (index % across));
        const centre = centreOf(index);
        rects.push({
          x: centre.x + ((count - 1) * cell) / 2,
          y: centre.y,
          width: count * cell,
          height: lineHeight,
        });
        index += count;
      }
      return rects;
    };

    for (let index = 0; index < size; index++) {
      const centre = centreOf(index);
      const part = {
        ...lattice.part(heap, index, `Heap ${heap + 1}, ${piece} ${index + 1}`),
        ...centre,
        height: lineHeight,
      };
      shapes.push(
        rectangle({ ...centre, width: cell * wide, height: cell * high }, paint, cell * round),
      );
      parts.push(piece === 'pin' ? part : { ...part, takes: restFrom(index) });
    }
  }
  return { ...frame, shapes, parts, description };
}

export function drawBar(
  { lengths, rows, columns, played }: BarPicture,
  scale: PictureScale,
  palette: Palette,
): DrawnPicture {
  const frame = frameOf(scale);
  const description = `A bar with rows of ${formatList(lengths.map(formatCount))}`;
  const lattice = latticeOf(frame, rows, columns);
  if (!lattice) return inWords(frame, scale, description, palette);
  const { cell, at } = lattice;
  const parts: PicturePart[] = [];
  const tray = {
    x: frame.width / 2,
    y: frame.height / 2,
    width: columns * cell,
    height: rows * cell,
  };
  const shapes: Shape[] = [rectangle(tray, { fill: palette.hand, opacity: 0.35 }, 2)];
  lengths.forEach((length, row) => {
    for (let column = 0; column < length; column++) {
      const centre = at(row, column);
      const poison = played === 'bites' && row + column === 0;
      const fill = poison ? palette.poison : palette.chocolate;
      shapes.push(
        square(
          centre,
          cell * 0.9,
          { fill, stroke: palette.hand, strokeWidth: cell / 30 },
          cell / 9,
        ),
      );
      const pen = { stroke: palette.handLine, strokeWidth: cell / 9, roundEnds: true };
      if (poison) shapes.push(...cross(centre, cell * 0.22, pen));
      else
        shapes.push(square(centre, cell * 0.56, { fill: palette.hand, opacity: 0.16 }, cell / 14));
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
  return { ...frame, shapes, parts, description };
}

const CROWN: Point[] = [
  { x: -0.36, y: 0.3 },
  { x: -0.42, y: -0.22 },
  { x: -0.19, y: 0.02 },
  { x: 0, y: -0.38 },
  { x: 0.19, y: 0.02 },
  { x: 0.42, y: -0.22 },
  { x: 0.36, y: 0.3 },
];

export function drawQueen(
  queen: QueenPicture,
  scale: PictureScale,
  palette: Palette,
): DrawnPicture {
  const frame = frameOf(scale);
  const description = `The queen is on row ${queen.row}, column ${queen.column}`;
  const lattice = latticeOf(frame, queen.rows, queen.columns);
  if (!lattice) return inWords(frame, scale, description, palette);
  const { cell, at } = lattice;
  const parts: PicturePart[] = [];
  const shapes: Shape[] = [];
  for (let row = 0; row < queen.rows; row++) {
    for (let column = 0; column < queen.columns; column++) {
      const chequer = (row + column) % 2 ? palette.hand : palette.moverHand;
      const fill = row + column === 0 ? palette.poison : chequer;
      shapes.push(square(at(row, column), cell, { fill }));
      parts.push(lattice.part(row, column, `Row ${row}, column ${column}`));
    }
  }
  const rim = {
    x: frame.width / 2,
    y: frame.height / 2,
    width: queen.columns * cell,
    height: queen.rows * cell,
  };
  const crown = polygon(CROWN, { fill: palette.handLine });
  shapes.push(rectangle(rim, { stroke: palette.branch }));
  shapes.push(group([crown], { ...at(queen.row, queen.column), scale: Math.max(8, cell) }));
  return { ...frame, shapes, parts, description };
}
