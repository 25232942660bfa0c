import WIDTHS from './font-widths.json' with { type: 'json' };

export const FONT_FAMILY = 'Inter, Helvetica, Arial, sans-serif';

/** Of a character that Inter lacks, as a share of the font's size. Few fonts make one wider. */
const UNKNOWN_WIDTH = 1;

/** By code point. The table is written by build/font-widths.js, which describes its form. */
function readWidths(runs: number[][]): Map<number, number> {
  const widths = new Map<number, number>();
  for (const [first, ...run] of runs) {
    for (const [index, width] of run.entries()) widths.set(first + index, width / 1000);
  }
  return widths;
}

const REGULAR_WIDTHS = readWidths(WIDTHS.regular);
const BOLD_WIDTHS = readWidths(WIDTHS.bold);

/** The width of a line of text in Inter, before kerning. */
export function textWidth(text: string, fontSize: number, bold = false): number {
  const widths = bold ? BOLD_WIDTHS : REGULAR_WIDTHS;
  let ems = 0;
  for (const character of text) ems += widths.get(character.codePointAt(0) ?? 0) ?? UNKNOWN_WIDTH;
  return ems * fontSize;
}

export function isInInter(character: string): boolean {
  return REGULAR_WIDTHS.has(character.codePointAt(0) ?? 0);
}
