import { stacked } from '../figure/graphics';
import { NOTE_FONT, noteWidth } from '../figure/metrics';
import { LIGHT } from '../figure/palette';
import { label, type Graphic, type Label, type TextStyle } from '../figure/shapes';
import { pageName, type Room } from './figure';
import { fillPages, type Piece } from './pagination';
import { lineGraphic, wrapText } from './prose';

export const CUT_NOTE_HEIGHT = 19;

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

/** The lines of a paragraph. It leaves none alone at the foot of a page, or at the top. */
export function linePieces(lines: string[], style: TextStyle, gap: number): Piece[] {
  return lines.map((line, index) => ({
    ...lineGraphic(line, style),
    gap: index === 0 ? gap : 0,
    keepWithNext: lines.length > 1 && (index === 0 || index === lines.length - 2),
  }));
}

export function paragraphPieces(
  text: string,
  width: number,
  style: TextStyle,
  gap: number,
): Piece[] {
  return text === '' ? [] : linePieces(wrapText(text, width, style.size, style.bold), style, gap);
}

export function headingPieces(text: string, width: number, size: number, gap: number): Piece[] {
  const style = { size, colour: LIGHT.ink, bold: true };
  return paragraphPieces(text, width, style, gap).map((line) => ({
    ...line,
    keepWithNext: true,
    isHeading: true,
  }));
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
