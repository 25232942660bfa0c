// Writes the table of characters' widths that layouts use. Run it after changing a font.
import fs from 'node:fs';
import path from 'node:path';
import { create } from 'fontkit';
import { fontFiles } from './setup.js';
import { ROOT } from './stale.js';

/** @typedef {import('fontkit').Font} Font */

/** Here a font has only characters of its own invention. */
const PRIVATE = /\p{Private_Use}/u;
const HEBREW = /[\u0590-\u05ff\ufb1d-\ufb4f]/u;
const ARABIC = /[\u0600-\u06ff\u0750-\u077f\u0870-\u08ff\ufb50-\ufdff\ufe70-\ufefc]/u;
/** It joins a letter to nothing, and so shows the letter's joined shape. */
const JOINER = '\u200d';

/** @param {string} name */
function open(name) {
  const font = create(fs.readFileSync(fontFiles()[name]));
  if (!('characterSet' in font)) throw new Error(`${name} is a collection of fonts.`);
  return font;
}

/**
 * @param {Font} font
 * @param {number} length In the font's own units.
 */
function thousandths(font, length) {
  return Math.round((1000 * length) / font.unitsPerEm);
}

/**
 * @param {Font} font
 * @param {RegExp} wanted
 */
function charactersOf(font, wanted) {
  return font.characterSet
    .filter((code) => code >= 0x20 && font.hasGlyphForCodePoint(code))
    .sort((a, b) => a - b)
    .map((code) => String.fromCodePoint(code))
    .filter((character) => wanted.test(character) && !PRIVATE.test(character));
}

/**
 * Each run of consecutive characters: its first code point, and then their widths in thousandths
 * of the font's size.
 * @param {string} name
 */
function widthsOf(name, wanted = /./u) {
  const font = open(name);
  /** @type {number[][]} */
  const runs = [];
  let previous = 0;
  for (const character of charactersOf(font, wanted)) {
    const code = character.codePointAt(0) ?? 0;
    if (code !== previous + 1) runs.push([code]);
    runs[runs.length - 1].push(thousandths(font, font.glyphForCodePoint(code).advanceWidth));
    previous = code;
  }
  return runs;
}

/**
 * The widths of each Arabic letter that joins: joined to the letter before and then, if it can be,
 * to the letter after and to both.
 * @param {string} name
 */
function joinedWidthsOf(name) {
  const font = open(name);
  /** @type {Record<string, number[]>} */
  const widths = {};
  for (const letter of charactersOf(font, /(?=\p{Lo})[\u0600-\u08ff]/u)) {
    const alone = font.layout(letter).glyphs.map(({ id }) => id);
    const contexts = [JOINER + letter, letter + JOINER, JOINER + letter + JOINER];
    const runs = contexts.map((text) => font.layout(text));
    const [joinsBefore, joinsAfter] = runs.map(({ glyphs }) =>
      alone.some((id) => !glyphs.some((glyph) => glyph.id === id)),
    );
    const forms = runs.map(({ advanceWidth }) => thousandths(font, advanceWidth));
    if (joinsBefore) widths[letter] = joinsAfter ? forms : forms.slice(0, 1);
  }
  // The stroke that lengthens a word joins on both sides, and never changes its shape.
  const stroke = thousandths(font, font.glyphForCodePoint(0x640).advanceWidth);
  return { ...widths, '\u0640': [stroke, stroke, stroke] };
}

const table = {
  regular: widthsOf('regular'),
  bold: widthsOf('bold'),
  hebrew: widthsOf('hebrew', HEBREW),
  'hebrew-bold': widthsOf('hebrew-bold', HEBREW),
  arabic: widthsOf('arabic', ARABIC),
  'arabic-bold': widthsOf('arabic-bold', ARABIC),
  spare: widthsOf('spare'),
  joined: { regular: joinedWidthsOf('arabic'), bold: joinedWidthsOf('arabic-bold') },
};
fs.writeFileSync(path.join(ROOT, 'shared/figure/font-widths.json'), `${JSON.stringify(table)}\n`);
