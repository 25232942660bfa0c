// A table whose cells are parted by spaces: typed by hand, or printed by R, pandas or NumPy.
import { tidyName } from '../../../graph/model/move-graph';
import {
  checkCellCount,
  commonest,
  isAlmostNumber,
  isName,
  isPayoff,
  type CellBlock,
  type TextCell,
} from './cells';

/** Something in quotes, something in brackets, or a run of anything else. */
const WORD = /"[^"]*"|[([][^()[\]]*[)\]](?!\S)|\S+/g;
/** R prints [1,] before a row that has no name, and [,1] over such a column. */
const R_INDEX = /^\[(?:(\d+),|,(\d+))\]$/;
const WIDE_GAP = /\s{2,}/;

function wordsOf(text: string, line: number): TextCell[] {
  const words = text.replace(/(?<=\d) ?, ?(?=[-−+.\d])/g, ',').match(WORD) ?? [];
  const quotesNames = !text.trimEnd().endsWith('"');
  return words.map((word, column): TextCell => {
    if (R_INDEX.test(word))
      return { text: word.replace(R_INDEX, '$1$2'), line, column, role: 'name' };
    const bare = word.replace(/^"(.*)"$/, '$1');
    const role = quotesNames && column === 0 && bare !== word ? 'name' : undefined;
    return { text: tidyName(bare), line, column, role };
  });
}

/** The row, with its first few words as one name. */
function withNameJoined(row: TextCell[], words: number): TextCell[] {
  if (words < 2) return row;
  const name = row.slice(0, words).map(({ text }) => text);
  const cells = [{ ...row[0], text: name.join(' ') }, ...row.slice(words)];
  return cells.map((cell, column) => ({ ...cell, column }));
}

/** The words before a row's payoffs are its name. */
function withName(row: TextCell[]): TextCell[] {
  if (!row.some(isPayoff)) return row;
  return withNameJoined(
    row,
    row.findIndex((cell) => !isName(cell) || isAlmostNumber(cell)),
  );
}

/** In Plan 1 and Plan 2, the number is part of the name. */
function withNumberedNames(rows: CellBlock): CellBlock {
  const areAlike = (row: TextCell[], other: TextCell[] | undefined): boolean =>
    other?.length === row.length && other[0].text === row[0].text && other[1].text !== row[1].text;
  return rows.map((row, index) => {
    const mayBe = row.length > 3 && isName(row[0]) && /^\d+$/.test(row[1].text);
    const isNumbered = mayBe && (areAlike(row, rows[index - 1]) || areAlike(row, rows[index + 1]));
    return isNumbered ? withNameJoined(row, 2) : row;
  });
}

/** A header's names may have spaces in them, if wider gaps stand between the names. */
function headerByGaps(text: string, line: number, width: number): TextCell[] | null {
  const names = text.trim().split(WIDE_GAP);
  const fits = names.length > 1 && (names.length === width || names.length === width - 1);
  if (!fits || text.includes('"') || !names.every((name) => /^\p{L}/u.test(name))) return null;
  return names.map((name, column) => ({ text: tidyName(name), line, column }));
}

function asNames(cells: TextCell[]): TextCell[] {
  return cells.map((cell, column) => ({ ...cell, column, role: 'name' }));
}

function wordEnds(text: string): number[] {
  return Array.from(text.matchAll(/\S(?!\S)/g), ({ index }) => index);
}

/** A program pads every line of a table to one length, which shows where its names are. */
function withPrintedNames(rows: CellBlock, lines: string[], width: number): CellBlock {
  const textOf = (row: TextCell[] | undefined): string => (row ? lines[row[0].line - 1] : '');
  const isAsLong = (index: number, other: number): boolean =>
    textOf(rows[index]).length === textOf(rows[other]).length;
  // pandas prints the name of its columns in the corner, and that of its rows on a line of its own.
  const isAxis = (index: number): boolean => {
    if (index < 1 || index + 1 >= rows.length) return false;
    const [header, [axis, ...others], next] = rows.slice(index - 1, index + 2);
    const isUnderHeader = header.length >= Math.max(2, width - 1) && isAsLong(index, index - 1);
    const isInTable = next[0].line - header[0].line === 2;
    return isUnderHeader && isInTable && others.length === 0 && isName(axis) && next.some(isPayoff);
  };
  return rows.flatMap((row, index) => {
    if (isAxis(index)) return [];
    if (isAxis(index + 1)) {
      const players = [rows[index + 1][0].text, row.length === width ? row[0].text : 'Column'];
      return [asNames([{ ...row[0], text: players.join(' / ') }, ...row.slice(1 - width)])];
    }
    const isIndented = /^\s{2}/.test(textOf(row)) && /^\S/.test(textOf(rows[index + 1]));
    if (row.length === width - 1 && isIndented && isAsLong(index, index + 1)) return [asNames(row)];
    // A name may end in a number, and then only the payoffs after it line up with the line above.
    const extra = row.length - width;
    if (extra <= 0 || !isName(row[0])) return [row];
    const above = new Set(wordEnds(textOf(rows[index - 1])));
    const payoffEnds = wordEnds(textOf(row)).slice(1 - width);
    const linesUp = isAsLong(index, index - 1) && payoffEnds.every((end) => above.has(end));
    return [linesUp ? withNameJoined(row, extra + 1) : row];
  });
}

export function spacedRows(source: string): CellBlock {
  const lines = source.split('\n');
  const words: CellBlock = [];
  let count = 0;
  for (const [index, text] of lines.entries()) {
    const row = wordsOf(text, index + 1);
    count += row.length;
    checkCellCount(count);
    if (row.length > 0) words.push(withName(row));
  }
  const rows = withNumberedNames(words);
  const widths = rows.filter((row) => row.some(isPayoff)).map(({ length }) => length);
  // Of two widths that are as common, the greater is likelier to have a name in two words.
  const width = commonest(widths.sort((a, b) => b - a)) ?? 0;
  const lined = rows.map((row) => {
    const [{ line }] = row;
    const isProse = row.every(isName) && row.length !== width && row.length !== width - 1;
    return (
      headerByGaps(lines[line - 1], line, width) ??
      (isProse ? withNameJoined(row, row.length) : row)
    );
  });
  return withPrintedNames(lined, lines, width);
}
