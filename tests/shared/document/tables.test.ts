import { expect, test } from 'vitest';
import { csvRow, TABLE_FORMATS } from '../../../shared/document/table-writers';

test.each([
  ['=1+1', "'=1+1"],
  ['+3', "'+3"],
  ['-1', "'-1"],
  ['@sum', "'@sum"],
  ['(4,1)', '"\'(4,1)"'],
  ['(4)', "'(4)"],
  ['1/2', "'1/2"],
  ['3-1', "'3-1"],
  ['0041', "'0041"],
  ['123456789012345678', "'123456789012345678"],
  ['(4,1) (3,2)', '"(4,1) (3,2)"'],
  ['say "hi"\nthen go', '"say ""hi""\nthen go"'],
  ["'007", "''007"],
  ...['1e5', '.5', '50%', '$5', 'TRUE', 'false', 'Jan 5', '5-Jan', 'MARCH1', '5 pm', '#N/A'].map(
    (text) => [text, `'${text}`],
  ),
  ...["'tis", 'May', 'march on', '2x2', '1e', 'truest'].map((text) => [text, text]),
  [true, 'true'],
  ['749', '749'],
  [-1.5, '-1.5'],
])('in CSV, %j is written %j', (cell, written) => {
  expect(csvRow([cell])).toBe(`${written}\n`);
});

const table = {
  columns: ['a|b', 'n'],
  rows: [
    ['[x] 50% $_&#{}~^\\ <i>', 1],
    ['¹²3 →(3,2) –', 20],
  ],
};

test('LaTeX keeps text as text', () => {
  expect(TABLE_FORMATS.LaTeX(table).split('\n').slice(1, -2)).toEqual([
    '\\noindent\\begin{tabular}{lr}',
    '  \\hline',
    '  a\\textbar{}b & n \\\\',
    '  \\hline',
    '  {[}x] 50\\% \\$\\_\\&\\#\\{\\}\\textasciitilde{}\\textasciicircum{}\\textbackslash{} \\textless{}i\\textgreater{} & 1 \\\\',
    '  \\textsuperscript{12}3 $\\rightarrow$(3,2) -- & 20 \\\\',
    '  \\hline',
    '\\end{tabular}',
  ]);
});

test('Markdown keeps its columns, and plain text lines them up', () => {
  expect(TABLE_FORMATS.Markdown(table)).toMatch(
    /^\| a\\\|b \| n \|\n\| --- \| --- \|\n.*\\<i\\> \| 1 \|/,
  );
  expect(TABLE_FORMATS.Text({ columns: ['State', 'Action'], rows: [['(1)', '¹1']] })).toBe(
    'State  Action\n(1)    ¹1\n',
  );
});
