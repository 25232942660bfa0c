import fs from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fontFiles } from '../../../build/setup.js';
import { PICTURE_FORMATS } from '../../../shared/document/writers';
import { Lettering } from '../../../shared/document/writers/lettering';
import { textWidth } from '../../../shared/figure/font';
import { label, labelsIn } from '../../../shared/figure/shapes';

const readFont = (name) => fs.promises.readFile(fontFiles()[name]);
const labelOf = (text, bold = false) => label(0, 0, text, { size: 100, colour: '#000000', bold });
const pageOf = (...texts) => ({
  width: 99,
  height: 99,
  margin: 0,
  pointsPerUnit: 1,
  shapes: texts.map((text) => labelOf(text)),
});
const letteringOf = (...texts) => Lettering.of([pageOf(...texts)], readFont);

/** The characters of a label's glyphs, from left to right. */
async function drawn(text) {
  const lettering = await letteringOf(text);
  const glyphs = lettering
    .runsOf(labelOf(text))
    .flatMap((run) => lettering.glyphsOf(run).glyphs.glyphs);
  return String.fromCodePoint(...glyphs.flatMap(({ codePoints }) => codePoints));
}

const backwards = (word) => [...word].reverse().join('');
const [peace, world, hello] = ['שלום', 'עולם', 'مرحبا'];

test.each([
  [`${peace} ${world}`, `${backwards(world)} ${backwards(peace)}`],
  [`${peace} (12) ab!`, `!ab (12) ${backwards(peace)}`],
  [`Move to ${hello} 12, then`, `Move to 12 ${backwards(hello)}, then`],
  [`${peace} wins at once.`, `${backwards(peace)} wins at once.`],
  [`${hello} ٣٤٥`, `٣٤٥ ${backwards(hello)}`],
  [`${peace} → ${world}`, `${backwards(peace)} → ${backwards(world)}`],
  ['Vie\u0323\u0302t\u200e 筷子', 'Việt 筷子'],
])('%s is drawn in its order', async (text, expected) => {
  expect(await drawn(text)).toBe(expected);
});

test('an Arabic letter has one shape alone, and three others in a word', async () => {
  const lettering = await letteringOf('ععع ع');
  const runs = lettering.runsOf(labelOf('ععع ع')).filter(({ font }) => font === 'arabic');
  const ids = runs.flatMap((run) => lettering.glyphsOf(run).glyphs.glyphs.map(({ id }) => id));
  expect(new Set(ids).size).toBe(4);
});

test.each([
  ['Việt Жук', []],
  ['筷子', ['chinese']],
  ['じゃんけん 拳', ['japanese']],
  [peace, ['hebrew', 'hebrew-bold']],
  ['♞', ['spare']],
])('%s loads only its own fonts', async (text, fonts) => {
  expect([...(await letteringOf(text)).files.keys()]).toEqual(['regular', 'bold', ...fonts]);
});

test('a layout measures text within a few hundredths of how it is drawn', async () => {
  const words =
    'שלום שָׁלוֹם مرحبا بالعالم السلام مُحَمَّد ينتهي می‌خواهم ٣٤٥ 筷子，じゃんけん Việt Жук ♞ (12)'.split(
      ' ',
    );
  const lettering = await letteringOf(...words);
  fc.assert(
    fc.property(fc.shuffledSubarray(words, { minLength: 1 }), fc.boolean(), (chosen, bold) => {
      const text = chosen.join(' ');
      // A centred label begins half its width to the left.
      const width = -2 * lettering.runsOf(labelOf(text, bold))[0].x;
      expect(Math.abs(textWidth(text, 100, bold) / width - 1)).toBeLessThan(0.06);
    }),
    { seed: 1 },
  );
});

const write = (name, pages, more = {}) =>
  PICTURE_FORMATS.find((format) => format.name === name).write(pages, {
    title: '',
    dpi: 72,
    readFont,
    turnPage: () => Promise.resolve(),
    ...more,
  });

test.each(['pdf', 'png', 'tikz'])(
  '%s refuses a character that it lacks, with its place',
  async (name) => {
    const pages = [pageOf('a'), pageOf('b', 'one 한 two')];
    await expect(write(name, pages)).rejects.toThrow(/“한”.* in “one 한 two” on page 2\..*SVG/);
    expect((await write('svg', pages))[1]).toContain('one 한 two');
  },
);

test('a PNG leaves to its renderer only Inter, and what only the system has', async () => {
  let left;
  const renderPng = ({ shapes }) => {
    left = Array.from(labelsIn(shapes), ({ content }) => content);
    return Promise.resolve(new Uint8Array(40));
  };
  await write('png', [pageOf('Жук', peace, '筷子', '한')], { renderPng, systemHas: () => true });
  expect(left).toEqual(['Жук', '한']);
});
