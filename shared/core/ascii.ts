import { SUPERSCRIPTS } from './text';

/** Typeset signs, each with the way that it is typed. */
const SIGNS: Partial<Record<string, string>> = {
  '‘': "'",
  '’': "'",
  '′': "'",
  '“': '"',
  '”': '"',
  '‹': '<',
  '›': '>',
  '‐': '-',
  '‑': '-',
  '–': '-',
  '—': '-',
  '−': '-',
  '…': '...',
  '×': 'x',
  '·': '.',
  '⁄': '/',
  '⧵': '\\',
  '±': '+-',
  '∗': '*',
  '≤': '<=',
  '≥': '>=',
  '≠': '!=',
  '∅': '{}',
  '→': '->',
  '←': '<-',
  '↑': '^',
  '↓': 'v',
  '↙': '/',
  '▮': '|',
  '▬': '=',
};

/** Lower-case letters that are not a plain letter with an accent. */
const LETTERS: Partial<Record<string, string>> = {
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  ø: 'o',
  đ: 'd',
  ð: 'd',
  þ: 'th',
  ł: 'l',
  ı: 'i',
};

const RAISED_NUMBER = new RegExp(`[${SUPERSCRIPTS}]+`, 'g');
const NOT_ASCII = /\P{ASCII}/gu;

/** Spells typeset signs as they are typed, and leaves every letter alone. */
export function typeSigns(text: string): string {
  return text
    .replace(RAISED_NUMBER, (digits) => `^(${digits.normalize('NFKC')})`)
    .replace(NOT_ASCII, (character) => SIGNS[character] ?? character);
}

function spellCharacter(character: string): string {
  const lower = character.toLowerCase();
  const letters = LETTERS[lower];
  if (letters !== undefined) return character === lower ? letters : letters.toUpperCase();
  const bare = typeSigns(character.normalize('NFKD').replace(/[\p{M}\p{Cf}]/gu, ''));
  if (bare.search(NOT_ASCII) < 0) return bare;
  const code = (character.codePointAt(0) ?? 0).toString(16).toUpperCase();
  return `[U+${code.padStart(4, '0')}]`;
}

/** Letters lose their accents. A character with no spelling in ASCII is given by its code. */
export function toAscii(text: string): string {
  return typeSigns(text.normalize('NFC')).replace(NOT_ASCII, spellCharacter);
}
