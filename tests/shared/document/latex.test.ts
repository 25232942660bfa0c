import fs from 'node:fs';
import { afterAll, describe, expect, test } from 'vitest';
import { latexWarnings } from '../../../shared/document/writers';
import { latexTable } from '../../../shared/document/writers/latex-table';
import { latexText, missingInLatex } from '../../../shared/document/writers/latex-text';
import { treeView } from '../../../shared/graph/views/tree';
import { temporaryFolder } from '../../support/files';
import { chopsticks } from '../../support/games';
import { compileLatex, withoutLatex } from '../../support/printing';

const folder = temporaryFolder();
afterAll(() => fs.rmSync(folder, { recursive: true }));

const compile = (name, body) =>
  compileLatex(folder, name, `\\documentclass{article}\\begin{document}\n${body}\\end{document}`);

test('a character that LaTeX lacks is written as its number, with a warning', () => {
  const latex = latexText('a 箸 b');
  expect(latex).toBe('a {[}U+7BB8] b');
  expect(latexWarnings(latex)).toEqual([{ message: expect.stringContaining('“箸”') }]);
  expect(missingInLatex('≥ ≠ α ∅ ‹ › é ½ ⁴ x₁ ↺ ★ ↙')).toEqual([]);
});

describe.skipIf(withoutLatex)('with no package, pdflatex sets', () => {
  test('every character that we translate, and those that we cannot', () => {
    const all = Array.from({ length: 0x2c00 }, (_, code) => String.fromCodePoint(code));
    const known = all.filter((character) => missingInLatex(character).length === 0);
    const text = [...known, '\0', '箸', '😀', '\ud800'].map(latexText).join('\n');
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
    const { solution } = chopsticks('base');
    const options = {
      root: solution.game.start,
      side: 0,
      generations: 99,
      opened: [],
      closed: [],
      reveal: [],
      cutRepeats: null,
      layout: 'sheet',
    };
    const { pages, faults } = compile('sheet', latexTable(treeView(solution, options).table));
    expect(faults).toEqual([]);
    expect(pages.flatMap(({ text }) => text.match(/[AB]\(\d,\d\) [AB]\(/g) ?? [])).toHaveLength(
      749,
    );
  });
});
