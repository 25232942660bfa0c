import type FILES from './font-files.json';
import WIDTHS from './font-widths.json' with { type: 'json' };

export const FONT_FAMILY = 'Inter, Helvetica, Arial, sans-serif';

/** `regular` and `bold` are Inter. `spare` is DejaVu Sans, for what no other has. */
export type FontName = keyof typeof FILES;

/** Chinese and Japanese characters are all one em wide, so their fonts need no table. */
type MeasuredFont = Exclude<FontName, 'chinese' | 'japanese'>;

/** Of any other character, as a share of the font's size. Few fonts make one wider. */
const UNKNOWN_WIDTH = 1;

/** The characters of Chinese and Japanese, with their punctuation. */
export const EAST_ASIAN =
  /[\p{Script=Han}\u3000-\u312f\u31f0-\u33ff\ufe30-\ufe4f\uff01-\uff9f\uffe0-\uffe6]/u;
export const KANA = /[\p{Script=Hiragana}\p{Script=Katakana}]/u;
/** Such as a mark of direction, or one that keeps two letters from joining. */
export const INVISIBLE = /\p{Default_Ignorable_Code_Point}/u;

const tables: Partial<Record<MeasuredFont, Map<string, number>>> = {};

/** By character. The table is written by build/font-widths.js, which describes its form. */
function readWidths(runs: number[][]): Map<string, number> {
  const widths = new Map<string, number>();
  for (const [first, ...run] of runs) {
    for (const [index, width] of run.entries())
      widths.set(String.fromCodePoint(first + index), width / 1000);
  }
  return widths;
}

function widthsOf(font: MeasuredFont): Map<string, number> {
  return (tables[font] ??= readWidths(WIDTHS[font]));
}

export function hasCharacter(font: MeasuredFont, character: string): boolean {
  return widthsOf(font).has(character);
}

const REGULAR_FONTS = ['regular', 'hebrew', 'arabic', 'spare'] as const;
const BOLD_FONTS = ['bold', 'hebrew-bold', 'arabic-bold', 'spare'] as const;

/** The first font that has a character, leaving aside those for Chinese and Japanese. */
export function measuredFontOf(character: string, bold: boolean): MeasuredFont | undefined {
  return (bold ? BOLD_FONTS : REGULAR_FONTS).find((font) => hasCharacter(font, character));
}

function characterWidth(character: string, bold: boolean): number {
  if (INVISIBLE.test(character)) return 0;
  const font = measuredFontOf(character, bold);
  return (font && widthsOf(font).get(character)) ?? UNKNOWN_WIDTH;
}

/** An Arabic letter's width depends on whether it is joined to its neighbours. */
function shapedWidth(text: string, bold: boolean): number {
  const joined: Partial<Record<string, number[]>> = WIDTHS.joined[bold ? 'bold' : 'regular'];
  // A mark stands over or under its letter, and does not part it from the next.
  const letters = Array.from(text.normalize('NFC').replace(/\p{Mn}/gu, ''));
  const joinsNext = (index: number): boolean =>
    joined[letters[index]]?.length === 3 && joined[letters[index + 1]] !== undefined;

  let ems = 0;
  for (const [index, letter] of letters.entries()) {
    const [final, initial, medial] = joined[letter] ?? [];
    const before = index > 0 && joinsNext(index - 1);
    if (joinsNext(index)) ems += (before ? medial : initial) / 1000;
    else ems += before ? final / 1000 : characterWidth(letter, bold);
  }
  return ems;
}

/** The width of a line of text, before kerning. */
export function textWidth(text: string, fontSize: number, bold = false): number {
  const widths = widthsOf(bold ? 'bold' : 'regular');
  let ems = 0;
  for (const character of text) {
    const width = widths.get(character);
    if (width === undefined) return shapedWidth(text, bold) * fontSize;
    ems += width;
  }
  return ems * fontSize;
}
