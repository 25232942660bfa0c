// Reports in the formats whose pages another program lays out.
import fs from 'node:fs';
import path from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { fontFiles } from '../../build/setup.js';
import { articleDocx } from '../../shared/document/writers/docx';
import { articleLatex } from '../../shared/document/writers/latex';
import { tableParts } from '../../shared/document/writers/table-parts';
import { temporaryFolder } from '../support/files';
import { compileLatex, withoutLatex } from '../support/printing';
import { plyscope } from '../support/process';
import { openInWriter, readDocx, withoutWriter } from '../support/word';

const folder = temporaryFolder();
afterAll(() => fs.rmSync(folder, { recursive: true }));

/** Letter is the shorter paper, so the harder to fit. */
const EXPANDED = ['chopsticks', '--preset', 'expanded', '--page', 'letter'];
const AUTHOR = 'Zoë <b>&amp; "Li"';
const WIDE = Array.from({ length: 40 }, (_, column) => `head${column}`);
const TYPED = {
  title: 'Title',
  author: AUTHOR,
  opening: 'Жук 筷子 한글 😀 </w:t> {{x}} a  b\nbell\u0007\ttab\nשלום עולם',
  blocks: [
    { columns: ['Empty'], rows: [] },
    { columns: WIDE, rows: [WIDE.map((_, column) => column)] },
    { columns: ['Note'], rows: [[`${'A note longer than a page. '.repeat(400)}Finis`]] },
  ].map((table) => ({ kind: 'table', table })),
};

function write(name, ...args) {
  const file = path.join(folder, name);
  const { status, stderr } = plyscope('report', ...args, '--output', file);
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  return file;
}

const found = (text, pattern) => Array.from(text.matchAll(pattern), ([, match]) => match);
const upTo = (count) => Array.from({ length: count }, (_, index) => String(index + 1));

/** What the expanded game's report must be like, whichever program sets it. */
function expectWellSet(pages) {
  expect(pages.length).toBeLessThanOrEqual(10);
  const texts = pages.map(({ text }) => text);
  const [, contents] = /Contents (.*?\d) The rules (?!\.)/.exec(texts[0]);
  const entries = [...contents.matchAll(/(\w[^.]*?) ?\.[. ]+(\d+)/g)];
  expect(entries).toHaveLength(10);
  texts[0] = texts[0].replace(contents, '');
  for (const [, heading, page] of entries) expect(texts[page - 1], heading).toContain(heading);

  const whole = texts.join(' ');
  expect(whole).not.toMatch(/\?\?|Error/);
  expect(new Set(found(whole, /Figure (\d+)\. /g))).toEqual(new Set(upTo(5)));
  expect(new Set(found(whole, /Table (\d+)\. /g))).toEqual(new Set(upTo(11)));
  // A heading, the words under it, and the table that they lead up to share a page.
  const strategy = texts.find((text) => text.includes('The strategy How'));
  expect(strategy).toMatch(/Table 9\. The strategy for A When you see/);
  const heads = pages.flatMap(({ words }) => words.filter(({ text }) => text === 'When'));
  expect(new Set(heads.map(({ left }) => Math.round(left))).size).toBe(2);
}

describe('a report for Word', () => {
  let expanded, typed;
  beforeAll(async () => {
    expanded = write('expanded.docx', ...EXPANDED);
    typed = path.join(folder, 'typed.docx');
    const readFont = (name) => fs.promises.readFile(fontFiles()[name]);
    const options = { title: '', dpi: 300, readFont, turnPage: async () => {} };
    fs.writeFileSync(typed, await articleDocx(TYPED, 'letter', options));
  }, 120_000);

  test('has real headings, captions, references and contents, and asks nothing on opening', () => {
    const { body, text } = readDocx(expanded);
    expect(body.match(/w:val="Heading1"/g)).toHaveLength(10);
    expect(body.match(/SEQ Table/g)).toHaveLength(11);
    expect(body.match(/SEQ Figure/g)).toHaveLength(5);
    expect(body.match(/<w:tblHeader\/>/g)).toHaveLength(body.match(/<w:tbl>/g).length);
    const targets = found(body, /REF (_\w+)/g);
    expect(targets.length).toBeGreaterThan(20);
    expect(found(body, /bookmarkStart[^>]* w:name="(\w+)"/g)).toEqual(
      expect.arrayContaining(targets),
    );
    for (const ids of [/bookmarkStart[^>]* w:id="(\d+)"/g, /docPr id="(\d+)"/g])
      expect(new Set(found(body, ids)).size).toBe(found(body, ids).length);
    expect(body + text('word/settings.xml')).not.toMatch(/w:dirty|updateFields/);
  });

  test('has each figure as an SVG that needs no font, a sharp PNG, and a description', () => {
    const { body, pictures } = readDocx(expanded);
    expect(pictures('.svg').map((svg) => svg.includes('<text'))).toEqual(Array(5).fill(false));
    const inches = found(body, /wp:extent cx="(\d+)"/g).map((width) => width / 914_400);
    const dpis = pictures('.png').map((png, index) => png.readUInt32BE(16) / inches[index]);
    expect(dpis).toHaveLength(5);
    expect(Math.min(...dpis)).toBeGreaterThan(199);
    expect(found(body, /docPr[^>]* descr="([^"]+)"/g)).toHaveLength(5);
  });

  test('keeps text as it was typed', () => {
    const { body, text } = readDocx(typed);
    expect(body).toContain('Жук 筷子 한글 😀 &lt;/w:t&gt; {{x}} a  b');
    expect(body).toMatch(/bell\ufffd<\/w:t><\/w:r><w:r><w:tab\/>/);
    expect(body).toMatch(/<w:bidi\/>.*<w:rtl\/>.*שלום עולם/);
    expect(text('docProps/core.xml')).toContain('<dc:creator>Zoë &lt;b&gt;&amp;amp; ');
  });

  test.skipIf(withoutWriter)(
    'opens in LibreOffice, where its contents are true',
    () => {
      const [pages, typedPages] = openInWriter(expanded, typed);
      expectWellSet(pages);
      expect(typedPages[0].text).toContain(`${AUTHOR} Жук`);
      const typedText = typedPages.map(({ text }) => text).join(' ');
      expect(typedText.match(/head\d+/g)).toEqual(expect.arrayContaining(WIDE));
      expect(typedText).toContain('Finis');
    },
    120_000,
  );
});

test.skipIf(withoutLatex)(
  'a report for LaTeX is complete after two passes',
  () => {
    write('latex.tex', ...EXPANDED);
    compileLatex(folder, 'latex');
    const { pages, faults } = compileLatex(folder, 'latex');
    expect(faults).toEqual([]);
    expectWellSet(pages);
  },
  120_000,
);

test.skipIf(withoutLatex)('a report for LaTeX begins with its author and opening words', () => {
  const article = {
    title: 'Title',
    author: 'Ann & Bo',
    opening: '100% mine.\n{Truly}',
    blocks: [],
  };
  const { pages } = compileLatex(folder, 'front', articleLatex(article, 'a4'));
  expect(pages[0].text).toMatch(/^Title Ann & Bo 100% mine\. \{Truly\}/);
});

test('a table in columns keeps its rows in order, and each run begins with a whole row', () => {
  for (const length of [8, 34, 35, 100]) {
    const rows = Array.from({ length }, (_, row) => [row === 0 ? 'first' : '', `row${row}`]);
    const { parts } = tableParts({ columns: ['From', 'To'], rows }, 2, 56, 1);
    expect(Math.max(...parts.map((runs) => runs.length))).toBe(2);
    const runs = parts.flat().map((run) => run.rows.map(({ cells }) => cells.flat()));
    expect(runs.flat().map(([, to]) => to)).toEqual(rows.map(([, to]) => to));
    for (const [[from], [below]] of runs) expect([from, below]).toEqual(['first', '']);
  }
});
