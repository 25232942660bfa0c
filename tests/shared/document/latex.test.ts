import fs from 'node:fs';
import { afterAll, describe, expect, test } from 'vitest';
import { tableFigure } from '../../../shared/document/table-figure';
import { TABLE_FORMATS } from '../../../shared/document/table-writers';
import { articleLatex } from '../../../shared/document/writers/latex';
import { latexTable } from '../../../shared/document/writers/latex-table';
import {
  isForPdflatex,
  latexText,
  missingInLatex,
} from '../../../shared/document/writers/latex-text';
import { wholeTree } from '../../../shared/graph/views/tree';
import { treeView } from '../../../shared/graph/views/tree/build';
import { temporaryFolder } from '../../support/files';
import { chopsticks } from '../../support/games';
import { compileLatex, withoutLatex, withoutLuaLatex } from '../../support/printing';

const folder = temporaryFolder();
afterAll(() => fs.rmSync(folder, { recursive: true }));

const compile = (name, body) =>
  compileLatex(folder, name, `\\documentclass{article}\\begin{document}\n${body}\\end{document}`);

test('letters are kept, and a table says when they need another engine', () => {
  const tableOf = (text) => TABLE_FORMATS.LaTeX({ rows: [[text]] });
  expect(tableOf('≥ ≠ α ∅ ‹ › é ị ½ ⁴ x₁ ↺ ★ ↙ □')).not.toMatch(/\P{ASCII}|lualatex/u);
  for (const text of ['Việt', 'Жук', '筷子，好', 'Ελλάδα', 'שלום', 'سلام']) {
    expect(tableOf(text)).toContain(text);
    expect(tableOf(text)).toMatch(/^% !TeX program = lualatex\n/);
  }
  expect(() => tableOf('a 한 b')).toThrow(/“한” \(U\+D55C\), which is in “a 한 b”.*HTML/);
});

describe.skipIf(withoutLuaLatex)('LuaLaTeX sets', () => {
  const compileBlocks = (name, blocks) =>
    compileLatex(folder, name, articleLatex({ title: 'Title', blocks }, 'a4'));

  test('six scripts, each in its order, in a paragraph and in a table', () => {
    const rows = [['cell אבג (דה) end'], ['Việt Жук 筷子 じゃんけん سلام']];
    const { pages, faults } = compileBlocks('scripts', [
      { kind: 'section', text: 'Bold Жук 筷子' },
      'prose וזח טי last',
      '筷子游戏，'.repeat(30),
      'مرحبا بالعالم '.repeat(30),
      { kind: 'table', table: { columns: ['Names'], rows } },
      {
        kind: 'figure',
        figure: tableFigure('Drawn Щука', '', [{ table: { rows: [['游戏图']] } }]),
      },
    ]);
    expect(faults).toEqual([]);
    expect(pages[0].text).toMatch(/Drawn Щука.*游戏图/);
    for (const word of ['Việt', 'Жук', '筷子', 'じゃんけん']) expect(pages[0].text).toContain(word);
    const leftOf = (word) => pages[0].words.find(({ text }) => text.includes(word))?.left;
    for (const line of [
      ['cell', 'ד', 'א', 'end'],
      ['prose', 'ט', 'ו', 'last'],
    ]) {
      for (const [index, word] of line.slice(1).entries())
        expect(leftOf(word), word).toBeGreaterThan(leftOf(line[index]));
    }
  }, 120_000);

  test('every Latin, Greek and Cyrillic letter that we keep', () => {
    const kept = Array.from({ length: 0x2000 }, (_, code) => String.fromCodePoint(code)).filter(
      (character) =>
        /(?=\p{L})[\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}]/u.test(character) &&
        !isForPdflatex(character) &&
        missingInLatex(character) === undefined,
    );
    expect(kept).toEqual(expect.arrayContaining([...'ệỮđąЖїά']));
    expect(compileBlocks('kept', [kept.join(' ')]).faults).toEqual([]);
  }, 120_000);
});

describe.skipIf(withoutLatex)('with no package, pdflatex sets', () => {
  test('every character that we translate', () => {
    const all = Array.from({ length: 0x2c00 }, (_, code) => String.fromCodePoint(code));
    const known = all.filter(isForPdflatex);
    const text = known.map(latexText).join('\n');
    expect(compile('characters', `\\raggedright ${text}`).faults).toEqual([]);
  });

  test('a long table over several pages, with its marks, its key and a long note', () => {
    const rows = Array.from({ length: 120 }, (_, row) => [`row${row}`, row, `[x] * ≥ ‹${row}›`]);
    rows[3][2] = 'A note that goes on and on. '.repeat(120);
    const latex = latexTable({
      columns: ['Position', 'Depth', 'Note'],
      rows,
      marks: [{ row: 5, column: 1, emphasis: 'ring' }],
      key: 'The changes are ringed.',
    });
    expect(latex).toContain('row5 & \\fbox{\\textbf{5}}');
    const { pages, faults } = compile('long', latex);
    expect(faults).toEqual([]);
    expect(pages.length).toBeGreaterThan(3);
    for (const { text } of pages) expect(text).toContain('Position Depth Note');
    expect(pages.flatMap(({ text }) => text.match(/row\d+/g) ?? [])).toEqual(
      rows.map(([name]) => name),
    );
    expect(pages.at(-1).text).toContain('The changes are ringed.');
  });

  test('the sheet of the whole base tree, within the page', () => {
    const { solution, overview } = chopsticks('base');
    const request = { ...wholeTree(overview.start), layout: 'sheet' };
    const { pages, faults } = compile('sheet', latexTable(treeView(solution, request).table));
    expect(faults).toEqual([]);
    expect(pages.flatMap(({ text }) => text.match(/[AB]\(\d,\d\) [AB]\(/g) ?? [])).toHaveLength(
      749,
    );
  });
});
