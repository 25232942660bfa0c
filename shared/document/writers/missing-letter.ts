import { badInput, quote, type PlyscopeError } from '../../core/errors';
import { labelsIn, type Graphic } from '../../figure/shapes';

/** A message quotes so many characters on each side of the one that it is about. */
const CONTEXT = 15;

export function hexCode(character: string): string {
  return (character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0');
}

/** Where a character was met, and the formats that would keep it. */
interface Circumstances {
  format: string;
  text: string;
  page?: number;
  instead: string;
}

export function missingLetter(
  character: string,
  { format, text, page, instead }: Circumstances,
): PlyscopeError {
  const characters = Array.from(text.normalize('NFC'));
  const index = characters.indexOf(character);
  const start = Math.max(0, index - CONTEXT);
  const end = index + CONTEXT + 1;
  const near = characters.slice(start, end).join('');
  const excerpt = `${start > 0 ? '…' : ''}${near}${end < characters.length ? '…' : ''}`;
  const where = page === undefined ? '' : ` on page ${page}`;
  return badInput(
    `${format} has no letter for ${quote(character)} (U+${hexCode(character)}), which is in “${excerpt}”${where}. ` +
      `Change that text, or use a format that keeps it: ${instead}.`,
  );
}

/** Refuses pages that have a character which a format cannot draw. `missingIn` finds one in a label. */
export function checkLetters(
  pages: readonly Graphic[],
  format: string,
  missingIn: (text: string) => string | undefined,
): void {
  for (const [index, { shapes }] of pages.entries()) {
    for (const { content: text } of labelsIn(shapes)) {
      const character = missingIn(text);
      if (character === undefined) continue;
      const page = pages.length > 1 ? index + 1 : undefined;
      const instead = 'SVG for a figure, or HTML for a document';
      throw missingLetter(character, { format, text, page, instead });
    }
  }
}
