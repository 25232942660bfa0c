import { formatList } from '../../core/text';
import type { Size } from '../geometry';
import { boundsOf } from '../metrics';
import type { Palette } from '../palette';
import { rectangle, segment, type Shape } from '../shapes';
import {
  frameOf,
  pictureText,
  type DrawnPicture,
  type Outline,
  type PicturePart,
  type PictureScale,
} from './drawing';
import { inWords, latticeOf, MAX_CELL, MIN_CELL, ruledBoard, square } from './lattice';
import {
  groovePart,
  partOfSum,
  type CakePicture,
  type DominoPicture,
  type Marked,
} from './picture';

const KEY_HEIGHT = 19;
const PIECE_GAP = 0.5;

/** The frame, less the room for saying which way each player goes. */
function boardFrame(scale: PictureScale): Size {
  const { width, height } = frameOf(scale);
  return { width, height: height - (scale === 'small' ? 0 : KEY_HEIGHT) };
}

/** Says which way each player cuts, along the foot. A board is enlarged, so there it is written smaller. */
function directions(scale: PictureScale, palette: Palette): Shape[] {
  if (scale === 'small') return [];
  const { width, height } = frameOf(scale);
  const size = scale === 'board' ? 8 : 13;
  return [
    pictureText(width / 4, height - 7.5, size, palette.firstStrong, 'Left: horizontal'),
    pictureText((3 * width) / 4, height - 7.5, size, palette.secondStrong, 'Right: vertical'),
  ];
}

/** Each piece's top left corner when they are set in rows this many cells long, and the size of all. */
function packInRows(pieces: CakePicture['pieces'], length: number): Size & { corners: number[][] } {
  let x = 0;
  let y = 0;
  let width = 0;
  let height = 0;
  const corners = pieces.map(([wide, high]) => {
    if (x > 0 && x + wide > length) {
      x = 0;
      y = height + PIECE_GAP;
    }
    const corner = [x, y];
    width = Math.max(width, x + wide);
    height = Math.max(height, y + high);
    x += wide + PIECE_GAP;
    return corner;
  });
  return { width, height, corners };
}

export function drawCake(
  { pieces, before }: Marked<CakePicture>,
  scale: PictureScale,
  palette: Palette,
): DrawnPicture {
  const frame = frameOf(scale);
  const room = boardFrame(scale);
  const description =
    pieces.length > 0
      ? `Pieces of ${formatList(pieces.map((piece) => piece.join(' by ')))}`
      : 'Only single squares are left';
  const cellOf = ({ width, height }: Size): number =>
    Math.min(MAX_CELL, (room.width - 2) / width, (room.height - 2) / height);
  const layout = [Infinity, 6, 9, 13, 19, 28, 42, 63, 95]
    .map((length) => packInRows(pieces, length))
    .reduce((best, each) => (cellOf(each) > cellOf(best) ? each : best));
  const cell = cellOf(layout);
  if (cell < MIN_CELL) return inWords(frame, scale, description, palette);
  const parts: PicturePart[] = [];
  const shapes = directions(scale, palette);
  const changed: Outline[] = [];
  const uncut = before?.kind === 'cake' ? before.pieces.map(String) : undefined;
  if (pieces.length === 0 && scale !== 'small')
    shapes.push(pictureText(room.width / 2, room.height / 2, 13, palette.muted, description));
  pieces.forEach(([wide, high], index) => {
    const width = wide * cell;
    const height = high * cell;
    const left = (room.width - layout.width * cell) / 2 + layout.corners[index][0] * cell;
    const top = (room.height - layout.height * cell) / 2 + layout.corners[index][1] * cell;
    const x = left + width / 2;
    const y = top + height / 2;
    shapes.push(
      rectangle({ x, y, width, height }, { fill: palette.cake, stroke: palette.branch }, cell / 8),
    );
    const old = uncut?.indexOf(String([wide, high]));
    if (old === -1) changed.push({ x, y, width, height });
    else if (old !== undefined) uncut?.splice(old, 1);
    const strokeWidth = Math.min(2, cell / 7);
    for (let row = 1; row < high; row++) {
      const level = top + row * cell;
      shapes.push(
        segment(left, level, left + width, level, { stroke: palette.firstStrong, strokeWidth }),
      );
      parts.push({
        id: partOfSum(index, groovePart('row', row)),
        name: `Piece ${index + 1}, below row ${row}`,
        x,
        y: top + row * cell,
        width,
        height: cell * 0.8,
      });
    }
    for (let column = 1; column < wide; column++) {
      const along = left + column * cell;
      const pen = { stroke: palette.secondStrong, strokeWidth, dash: [cell / 6, cell / 10] };
      shapes.push(segment(along, top, along, top + height, pen));
      parts.push({
        id: partOfSum(index, groovePart('column', column)),
        name: `Piece ${index + 1}, after column ${column}`,
        x: left + column * cell,
        y,
        width: cell * 0.8,
        height,
      });
    }
  });
  return { ...frame, shapes, parts, description, changed };
}

export function drawDominoes(
  { rows, laid = [], lastMove = [] }: Marked<DominoPicture>,
  scale: PictureScale,
  palette: Palette,
): DrawnPicture {
  const frame = frameOf(scale);
  const description = `A board with rows ${rows.join(', ')}, where x is covered`;
  const lattice = latticeOf(frame, rows.length, rows[0].length);
  if (!lattice) return inWords(frame, scale, description, palette);
  const { cell, size } = lattice;
  const parts: PicturePart[] = [];
  const shapes = ruledBoard(lattice, scale, palette);
  const dominoes = new Map([...laid, lastMove].map((ids) => [[...ids].sort().join(), ids]));
  const underDominoes = new Set([...dominoes.values()].flat());
  rows.forEach((squares, row) => {
    Array.from(squares).forEach((mark, column) => {
      const part = {
        ...lattice.part(row, column, `Row ${row + 1}, column ${column + 1}`),
        ...lattice.at(rows.length - 1 - row, column),
      };
      if (mark !== 'o' && !underDominoes.has(part.id))
        shapes.push(square(part, cell, { fill: palette.branch }));
      parts.push(part);
    });
  });
  const squaresOf = (ids: string[]): PicturePart[] => parts.filter(({ id }) => ids.includes(id));
  for (const squares of [...dominoes.values()].map(squaresOf)) {
    if (squares.length === 0) continue;
    const domino = boundsOf(squares, -cell / 8);
    const fill = domino.height > domino.width ? palette.firstStrong : palette.secondStrong;
    shapes.push(rectangle(domino, { fill }, cell / 6));
  }
  const last = squaresOf(lastMove);
  const changed = last.length > 0 ? [boundsOf(last, 0)] : [];
  return { ...size, shapes, parts, description, changed };
}
