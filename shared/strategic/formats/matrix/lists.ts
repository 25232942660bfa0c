// A matrix as a program writes it: lists of lists in Python, JSON, NumPy, Mathematica or MATLAB.
import { quote } from '../../../core/errors';
import type { Answers } from '../../../core/reading';
import { checkCellCount, refuse, type CellBlock, type TextCell } from './cells';
import { previewOf } from './table';

interface List {
  bracket: string;
  /** Where it opens. */
  at: TextCell;
  items: (List | TextCell)[];
}

const CLOSERS: Partial<Record<string, string>> = { '[': ']', '(': ')', '{': '}' };
/** Two matrices of pairs would be one level deeper than any game, and a call wraps each level. */
const MAX_DEPTH = 8;

const NESTED = /[[({]\s*(?:[\w.]*array\()?[[({]\s*[-−+.\w'"[(]/;
const ONE_LIST_TO_A_LINE = /^(?:\s*(?:\w+ *= *)?\[[^[\]]*\][,;]?[ \t]*(?:\n|$))+\s*$/;
const TOKEN = /'[^'\n]*'|"[^"\n]*"|[[\](){};\n]|[^\s,;[\](){}]+/g;

/** What stands round the numbers, and says nothing about them. */
const WRAPPING: [pattern: RegExp, replacement: string][] = [
  [/#.*|^ *(?:import|from) .*/gm, ''],
  [/^(?:>>>|\.\.\.|Out\[\d+\]:)/gm, ''],
  [/\b(?:dtype *= *[\w.'"]+|shape=\([\d, ]*\))/g, ''],
  [/\bFraction\((-?\d+), *(\d+)\)/g, '$1/$2'],
  [/\b(?:np|numpy)\.(?:float|int)\d*\(([^()]*)\)/g, '$1'],
  [/\b(?:\w+\.)?(?:array|matrix|tensor)\(/gi, '('],
  [/^ *\w+ *=/gm, ''],
  // A title.
  [/^\p{L}[^[\](){}=\n]*$/gmu, ''],
];

export function isLists(text: string): boolean {
  return NESTED.test(text) || ONE_LIST_TO_A_LINE.test(text);
}

function isList(item: List | TextCell): item is List {
  return 'items' in item;
}

function parse(source: string): List {
  const text = WRAPPING.reduce((left, [pattern, put]) => left.replace(pattern, put), source);
  const whole: List = { bracket: '', at: { text: '', line: 1, column: 0 }, items: [] };
  const open = [whole];
  let line = 1;
  let count = 0;
  for (const [token] of text.matchAll(TOKEN)) {
    const list = open[open.length - 1];
    const at: TextCell = { text: token, line, column: list.items.length };
    if (token === '\n') line++;
    else if (CLOSERS[token]) {
      if (open.length > MAX_DEPTH) refuse(at, 'the lists are nested too deeply for a matrix');
      const inner = { bracket: token, at, items: [] };
      list.items.push(inner);
      open.push(inner);
    } else if (token === CLOSERS[list.bracket]) open.pop();
    else if (/^[\])}]$/.test(token)) refuse(at, `${quote(token)} closes no bracket of its kind`);
    else if (list !== whole) list.items.push(at);
    else if (token !== ';')
      refuse(at, `${quote(token)} stands outside the lists. Give only the numbers, worked out`);
    checkCellCount(++count / 4);
  }
  if (open.length > 1) refuse(open[open.length - 1].at, 'a bracket is not closed');
  return whole;
}

/** Without the brackets of a call, such as array(…). */
function unwrapped(list: List): List {
  const items = list.items.map((item) => (isList(item) ? unwrapped(item) : item));
  const [only] = items;
  const isCall = items.length === 1 && (list.bracket === '(' || list.bracket === '');
  return isCall && isList(only) ? only : { ...list, items };
}

function listsIn({ items, at }: List): List[] {
  if (items.length === 0) refuse(at, 'this list is empty');
  return items.map((item) =>
    isList(item) ? item : refuse(item, `${quote(item.text)} stands where a list should be`),
  );
}

/** A list in the place of a number is a pair. */
function cellOf(item: List | TextCell, column: number): TextCell {
  if (isList(item)) {
    const parts = item.items.map((part) => cellOf(part, column).text);
    return { text: `(${parts.join(', ')})`, line: item.at.line, column, role: 'payoff' };
  }
  const text = item.text.replace(/^['"](.*)['"]$/, '$1');
  return { text, line: item.line, column, role: text === item.text ? 'payoff' : undefined };
}

function blockOf(matrix: List): CellBlock {
  return listsIn(matrix).map(({ items, at }) =>
    items.length > 0 ? items.map(cellOf) : refuse(at, 'this row has no payoffs'),
  );
}

/** MATLAB has one pair of brackets, and ends a row with a semicolon or a new line. */
function flatBlock({ items }: List): CellBlock {
  const hasSemicolons = items.some((item) => !isList(item) && item.text === ';');
  const rows: CellBlock = [[]];
  for (const item of items) {
    const { text, line } = cellOf(item, 0);
    const last = rows[rows.length - 1].at(-1);
    if (hasSemicolons ? text === ';' : last && last.line < line) rows.push([]);
    const row = rows[rows.length - 1];
    if (text !== ';') row.push(cellOf(item, row.length));
  }
  return rows.filter((row) => row.length > 0);
}

/** Lists three deep are rows of pairs, or a matrix for each player. Two by two by two may be either. */
function arePairs(whole: List, answers: Answers): boolean {
  const parts = listsIn(whole);
  const innermost = parts.flatMap(listsIn);
  if (parts.length !== 2) return true;
  if (innermost.some(({ items }) => items.length !== 2)) return false;
  if (innermost.every(({ bracket }) => bracket === '(') && parts[0].bracket !== '(') return true;
  const areApart = whole.bracket !== parts[0].bracket && innermost[0].bracket === parts[0].bracket;
  if (areApart) return false;
  const asPairs = (): CellBlock => blockOf(whole);
  const asBlocks = (): CellBlock => {
    const [first, second] = parts.map(blockOf);
    return first.map((row, r) =>
      row.map((cell, c) => ({ ...cell, text: `(${cell.text}, ${second.at(r)?.[c].text ?? ''})` })),
    );
  };
  const preview = (body: CellBlock): { rows: string[][] } =>
    previewOf({ corner: '', names: [null, null], body });
  const reading = answers.choose(
    'These lists are three deep. Are they rows of pairs, or one matrix for each player?',
    [
      { name: 'pairs', label: 'Rows of pairs', preview: () => preview(asPairs()) },
      { name: 'blocks', label: 'A matrix for each player', preview: () => preview(asBlocks()) },
    ],
  );
  return reading === 'pairs';
}

export function blocksOfLists(text: string, answers: Answers): CellBlock[] {
  const whole = unwrapped(parse(text));
  if (!whole.items.some(isList)) return [flatBlock(whole)];
  const parts = listsIn(whole);
  const [first] = parts[0].items;
  if (parts[0].items.length > 0 && isList(first))
    return arePairs(whole, answers) ? [blockOf(whole)] : parts.map(blockOf);
  const flat = parts.map(flatBlock);
  return whole.bracket === '' && flat.every(({ length }) => length > 1) ? flat : [blockOf(whole)];
}
