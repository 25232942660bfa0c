import { formatCount, formatList } from '../../core/text';
import type { Point, Rect, Size } from '../geometry';
import type { Palette } from '../palette';
import { rectangle, type Shape } from '../shapes';
import {
  frameOf,
  pictureText,
  type DrawnPicture,
  type Outline,
  type PicturePart,
  type PictureScale,
} from './drawing';
import { inWords, latticeOf, type Lattice } from './lattice';
import { cellOf, runsOf, type HeapsPicture, type Marked } from './picture';

/** A heap whose pieces would be smaller than `ROOMY` goes on in further lines, of one of these lengths. */
const WRAPS = [100, 50, 30, 20, 10];
const ROOMY = 15;
const HEAP_GAP = 0.6;
const NUMBER_WIDTH = 30;
/** The least height of a row that has its number beside it. */
const NUMBER_HEIGHT = 14;

/** A piece's width, height and corner, in cells. */
const PIECES = { counter: [0.84, 0.84, 0.42], brick: [0.92, 0.6, 0.06], pin: [0.5, 0.9, 0.25] };

interface Wrapping {
  across: number;
  /** Of each heap. */
  lines: number;
  lattice: Lattice | null;
}

function wrap(room: Size, heaps: number, longest: number, left: number): Wrapping {
  const fit = (across: number): Wrapping => {
    const lines = Math.max(1, Math.ceil(longest / across));
    const rows = heaps * lines + (lines > 1 ? (heaps - 1) * HEAP_GAP : 0);
    return { across, lines, lattice: latticeOf(room, rows, across, left) };
  };
  const cellIn = ({ lattice }: Wrapping): number => lattice?.cell ?? 0;
  return WRAPS.filter((across) => across < longest)
    .map(fit)
    .reduce(
      (best, each) => (cellIn(each) > 1.2 * cellIn(best) && cellIn(best) < ROOMY ? each : best),
      fit(Math.max(1, longest)),
    );
}

/** The heap that the last move took from, wherever sorting has put it, and how many went. */
function lastTaken({
  heaps,
  lastMove,
  before,
}: Marked<HeapsPicture>): [heap: number, count: number] {
  if (!lastMove?.length) return [-1, 0];
  const [heap, first] = cellOf(lastMove[0]);
  const [, last] = cellOf(lastMove[lastMove.length - 1]);
  const old = before?.kind === 'heaps' ? before.heaps : undefined;
  const total = (sizes: readonly number[]): number => sizes.reduce((all, size) => all + size, 0);
  const count = old ? total(old) - total(heaps) : Math.abs(last - first) + 1;
  const left = first === 0 && old ? old[heap] - count : first;
  return [heaps[heap] === left ? heap : heaps.indexOf(left), count];
}

/** A row for each heap, the first on top. */
export function drawHeaps(
  picture: Marked<HeapsPicture>,
  scale: PictureScale,
  palette: Palette,
): DrawnPicture {
  const { heaps, longest, piece, rows = heaps.length } = picture;
  const frame = frameOf(scale);
  const runs = runsOf(picture);
  const fallen = new Set(picture.fallen);
  const sizes = runs.map(({ size }) => formatCount(size));
  const description = runs.length > 0 ? `Heaps of ${formatList(sizes)}` : 'Nothing is left';
  const left = scale !== 'small' && rows <= 9 ? NUMBER_WIDTH : 0;
  const usual = wrap(frame, rows, longest, left);
  if (!usual.lattice) return inWords(frame, scale, description, palette);
  const { width } = usual.lattice.size;
  const height = Math.max(usual.lattice.size.height, left > 0 ? rows * NUMBER_HEIGHT : 0);
  const { across, lines, lattice } =
    heaps.length > rows ? wrap({ width, height }, heaps.length, longest, left) : usual;
  if (!lattice) return inWords({ width, height }, scale, description, palette);
  const { cell } = lattice;
  const pitch = Math.max(
    (lines > 1 ? lines + HEAP_GAP : 1) * cell,
    left > 0 ? Math.min(NUMBER_HEIGHT, height / heaps.length) : 0,
  );
  const lineHeight = lines > 1 ? cell : pitch;
  const paint = {
    fill: palette.piece,
    stroke: palette.handLine,
    strokeWidth: Math.min(scale === 'board' ? 0.6 : 1.3, cell / 10),
  };
  const [wide, high, round] = PIECES[piece].map((share) => share * cell);
  const numberSize = scale === 'board' ? 9 : 13;
  const [takenFrom, taken] = lastTaken(picture);
  const fallenBefore = new Set(picture.before?.kind === 'heaps' ? picture.before.fallen : []);
  const parts: PicturePart[] = [];
  const shapes: Shape[] = [];
  const ghosts: Outline[] = [];
  for (const [heap, size] of heaps.entries()) {
    const y = height / 2 + (heap + 0.5 - heaps.length / 2) * pitch - ((lines - 1) * cell) / 2;
    // A row that gaps have cut into several heaps has no one size.
    const inRow = picture.fallen ? runs.filter(({ row }) => row === heap) : [{ size }];
    if (left > 0 && pitch >= NUMBER_HEIGHT - 1 && inRow.length <= 1)
      shapes.push(
        pictureText(left / 2, y, numberSize, palette.muted, String(inRow.at(0)?.size ?? 0)),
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

    const pieceAt = (index: number): Outline => ({
      ...centreOf(index),
      width: wide,
      height: high,
      radius: round,
    });

    for (let index = 0; index < size; index++) {
      const part = {
        ...lattice.part(heap, index, `Heap ${heap + 1}, ${piece} ${index + 1}`),
        ...centreOf(index),
        height: lineHeight,
      };
      if (fallen.has(part.id)) {
        if (picture.lastMove && !fallenBefore.has(part.id)) ghosts.push(pieceAt(index));
        continue;
      }
      shapes.push(rectangle(pieceAt(index), paint, round));
      parts.push(piece === 'pin' ? part : { ...part, takes: restFrom(index) });
    }
    if (heap !== takenFrom) continue;
    for (let index = size; index < Math.min(longest, size + taken); index++)
      ghosts.push(pieceAt(index));
  }
  return { width, height, shapes, parts, description, ghosts, changed: [] };
}
