import { Paragraph, Tab, TextRun, type IParagraphOptions } from 'docx';
import { MOVE_ARROW, readsFromRight, RIGHT_TO_LEFT } from '../../figure/direction';
import { allowedInXml } from '../../figure/markup';
import { orderLine } from './bidi';

/** Word measures in twentieths of a point. */
export function twips(points: number): number {
  return Math.round(points * 20);
}

/** Word orders mixed text by which runs are marked as running from the right, and not by their letters. */
function byDirection(line: string): { text: string; fromRight: boolean }[] {
  if (!RIGHT_TO_LEFT.test(line)) return [{ text: line, fromRight: false }];
  const parts: { text: string; fromRight: boolean }[] = [];
  for (const { text, level } of orderLine(line).clusters) {
    const fromRight = level % 2 === 1;
    // U+200E is unseen, and keeps the two ends of a move on their own sides of its arrow.
    const kept = text === MOVE_ARROW ? `\u200e${text}\u200e` : text;
    const last = parts.at(-1);
    if (last?.fromRight === fromRight) last.text += kept;
    else parts.push({ text: kept, fromRight });
  }
  return parts;
}

/** Any text, with its tabs and its line breaks. `style` names a character style. */
export function textRuns(text: string, style?: string): TextRun[] {
  const pieces = allowedInXml(text).split(/(\t|\r\n?|\n)/);
  return pieces.flatMap((piece) => {
    if (piece === '') return [];
    if (piece === '\t') return new TextRun({ children: [new Tab()] });
    if (/^[\r\n]/.test(piece)) return new TextRun({ break: 1 });
    return byDirection(piece).map(
      (part) => new TextRun({ text: part.text, style, rightToLeft: part.fromRight || undefined }),
    );
  });
}

export function textParagraph(text: string, options: IParagraphOptions): Paragraph {
  const bidirectional = readsFromRight(text) || undefined;
  return new Paragraph({ ...options, bidirectional, children: textRuns(text) });
}
