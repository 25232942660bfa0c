import { tooLarge } from '../../core/errors';
import { formatCount } from '../../core/text';
import { columnName } from '../../document/table';
import { eachRow, trimQuotedCells } from '../../graph/formats/csv-rows';
import { MAX_NODES } from '../model/tree';

// Cuts the text of a matrix into blocks of cells, each of which knows its place.

export interface Cell {
  text: string;
  line: number;
  column: number;
}

/** Rows of cells that stand together. */
export type Block = Cell[][];

const BRACKETED_PAIR = /(?<!")[([][^()[\]"\n]*[,;][^()[\]"\n]*[)\]](?!")/g;
const SPACED_NUMBERS = /[\d)\]] +[-−+([.\d]/;
/** Plyscope copies a matrix with both players in its corner, and its columns lined up by spaces. */
const ALIGNED_TABLE = /^[^\n/]+ \/ [^\n]+? {2}/;
/** What Plyscope's own export adds to a cell. */
const MARKS = /^'|\s*[*†‡]$/g;

export class MatrixFault extends Error {}

export function refuse({ line, column }: Cell, cause: string): never {
  throw new MatrixFault(`At line ${line}, column ${columnName(column)}: ${cause}.`);
}

/** Typed text may part its cells by spaces alone, and those become tabs. */
function withDelimiter(source: string): { text: string; delimiter: string } {
  const text = source.replace(/\r\n?/g, '\n').replace(/^\ufeff?("?sep=.?"?(?=\n))?/i, '');
  if (text.includes('\t')) return { text, delimiter: '\t' };
  if (ALIGNED_TABLE.test(text)) return { text: text.replace(/ {2,}/g, '\t'), delimiter: '\t' };
  const quoted = text.replace(BRACKETED_PAIR, '"$&"');
  const bare = quoted.replace(/"[^"]*"/g, '0');
  if (bare.includes(';')) return { text: quoted, delimiter: ';' };
  if (text.includes('"') || (bare.includes(',') && !SPACED_NUMBERS.test(bare)))
    return { text: quoted, delimiter: ',' };
  const closed = text.replace(/ ?, ?/g, ',').replace(/^ +| +$/gm, '');
  return { text: closed.replace(/ +/g, '\t'), delimiter: '\t' };
}

/** Blank lines part one block from the next. */
function stackedBlocks(source: string): Block[] {
  const { text, delimiter } = withDelimiter(source);
  const blocks: Block[] = [];
  let lastLine = -1;
  let count = 0;
  eachRow(trimQuotedCells(text, delimiter), delimiter, ({ cells, line, misquoted }) => {
    if (misquoted) refuse({ text: '', line, column: 0 }, 'a quotation mark is not closed');
    count += cells.length;
    if (count > MAX_NODES)
      throw tooLarge(`A matrix is limited to ${formatCount(MAX_NODES)} cells.`);
    if (line > lastLine + 1) blocks.push([]);
    lastLine = line;
    const row = cells.map((cell, column) => ({ text: cell.replace(MARKS, ''), line, column }));
    blocks[blocks.length - 1].push(row);
  });
  return blocks;
}

/** So does a column that is empty all the way down. */
function sideBySide(block: Block): Block[] {
  const used = new Set(block.flat().flatMap(({ text, column }) => (text === '' ? [] : column)));
  const starts = [...used].filter((column) => !used.has(column - 1)).sort((a, b) => a - b);
  return starts.map((start, index) =>
    block
      .map((row) => row.slice(start, starts.at(index + 1)))
      .map((row) => row.slice(0, row.findLastIndex(({ text }) => text !== '') + 1))
      .filter((row) => row.length > 0),
  );
}

export function blocksOf(source: string): Block[] {
  return stackedBlocks(source).flatMap(sideBySide);
}
