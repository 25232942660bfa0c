import { blank, stacked } from '../figure/graphics';
import { NOTE_FONT, noteWidth } from '../figure/metrics';
import { LIGHT } from '../figure/palette';
import { label, type Graphic, type Label, type TextStyle } from '../figure/shapes';
import { pageName, type Room } from './figure';
import { proseLines } from './prose';

export const CUT_NOTE_HEIGHT = 19;

/** Something that is never cut by the end of a page, such as a line of text or a row of a table. */
export interface Piece extends Graphic {
  /** The space above it, unless it begins a page. */
  gap?: number;
  keepWithNext?: boolean;
  startsPage?: boolean;
  /** What stands above it if it begins a page, such as its table's heading. */
  repeated?: Graphic;
}

export function cutNote(x: number, y: number, text: string, align: TextStyle['align']): Label {
  return label(x, y, text, { size: NOTE_FONT, colour: LIGHT.accent, align });
}

/** Says under a page's drawing where it goes on. */
export function withCutNote(part: Graphic, where: string): Graphic {
  const text = `continues ${where}`;
  const width = Math.max(part.width, noteWidth(text));
  const note = cutNote(width, CUT_NOTE_HEIGHT / 2 + 2, text, 'end');
  return stacked([part, { width, height: CUT_NOTE_HEIGHT, shapes: [note] }]);
}

export function paragraphPieces(
  text: string,
  width: number,
  style: TextStyle,
  gap: number,
): Piece[] {
  const lines = proseLines(text, width, style);
  return lines.map((line, index) => ({
    ...line,
    gap: index === 0 ? gap : 0,
    // A paragraph leaves no line alone at the foot of a page.
    keepWithNext: index === 0 && lines.length > 1,
  }));
}

export function headingPieces(text: string, width: number, size: number, gap: number): Piece[] {
  const style = { size, colour: LIGHT.ink, bold: true };
  return paragraphPieces(text, width, style, gap).map((line) => ({ ...line, keepWithNext: true }));
}

/** The height of the piece at `first`, with all that must stay with it. */
function keptHeight(pieces: readonly Piece[], first: number): number {
  let height = 0;
  for (let index = first; index < pieces.length; index++) {
    height += (pieces[index].gap ?? 0) + pieces[index].height;
    if (!pieces[index].keepWithNext) break;
  }
  return height;
}

/** Pieces one under another, in as many pages of this height as they need. */
export function fillPages(pieces: readonly Piece[], height: number): Graphic[] {
  const pages: Graphic[][] = [[]];
  let used = 0;
  for (const [index, piece] of pieces.entries()) {
    const isKept = index > 0 && pieces[index - 1].keepWithNext === true;
    const needed = isKept ? piece.height + (piece.gap ?? 0) : keptHeight(pieces, index);
    let above = blank(used > 0 ? (piece.gap ?? 0) : 0);
    if (used > 0 && (piece.startsPage === true || used + needed > height + 0.01)) {
      pages.push([]);
      used = 0;
      above = piece.repeated ?? blank(0);
    }
    pages[pages.length - 1].push(above, piece);
    used += above.height + piece.height;
  }
  return pages.map((page) => stacked(page));
}

/** The parts of a figure that is made of pieces. Each says where it continues. */
export function figureParts(pieces: readonly Piece[], room: Room | null): Graphic[] {
  const [whole] = fillPages(pieces, Infinity);
  if (!room || whole.height <= room.height) return [whole];
  const parts = fillPages(pieces, room.height - CUT_NOTE_HEIGHT);
  const width = parts.reduce((max, part) => Math.max(max, part.width), 160);
  return parts
    .map((part) => ({ ...part, width }))
    .map((part, index) =>
      index < parts.length - 1 ? withCutNote(part, `on ${pageName(room, index + 1)}`) : part,
    );
}
