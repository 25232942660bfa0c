// Writes the table of characters' widths that layouts use. Run it after changing the font.
import fs from 'node:fs';
import path from 'node:path';
import { create } from 'fontkit';
import { ROOT } from './setup.js';

const FONTS = {
  regular: '400Regular/Inter_400Regular.ttf',
  bold: '600SemiBold/Inter_600SemiBold.ttf',
};
/** Past this, the font has only characters of its own invention. */
const LAST_CODE_POINT = 0xdfff;

/**
 * Each run of consecutive characters: its first code point, and then their widths in thousandths
 * of the font's size.
 * @param {string} file
 */
function widthsOf(file) {
  const font = create(
    fs.readFileSync(path.join(ROOT, 'node_modules/@expo-google-fonts/inter', file)),
  );
  if (!('characterSet' in font)) throw new Error(`${file} is a collection of fonts.`);
  /** @type {number[][]} */
  const runs = [];
  for (let code = 0x20; code <= LAST_CODE_POINT; code++) {
    if (!font.hasGlyphForCodePoint(code)) continue;
    if (!font.hasGlyphForCodePoint(code - 1) || runs.length === 0) runs.push([code]);
    const { advanceWidth } = font.glyphForCodePoint(code);
    runs[runs.length - 1].push(Math.round((1000 * advanceWidth) / font.unitsPerEm));
  }
  return runs;
}

const table = { regular: widthsOf(FONTS.regular), bold: widthsOf(FONTS.bold) };
fs.writeFileSync(path.join(ROOT, 'shared/figure/font-widths.json'), `${JSON.stringify(table)}\n`);
