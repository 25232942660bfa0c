import { badInput, quote, tooLarge } from '../../core/errors';
import { readExact, type Fraction } from '../../core/fraction';
import { abridge, formatCount, pluralise } from '../../core/text';
import { columnName } from '../../document/table';
import { eachRow, trimQuotedCells } from '../../graph/formats/csv-rows';
import type { Matrix } from '../model/matrix';
import { MAX_NODES, tidyLabel } from '../model/tree';

// A matrix for two players, as it is pasted from a spreadsheet or saved as CSV.

interface Cell {
  text: string;
  line: number;
  column: number;
}

/** Rows of cells that stand together. */
type Block = Cell[][];

interface Table {
  corner: string;
  /** Of the rows and of the columns, where they are given. */
  names: (string[] | null)[];
  body: Block;
}

const BRACKETED_PAIR = /(?<!")[([][^()[\]"\n]*[,;][^()[\]"\n]*[)\]](?!")/g;
const SPACED_NUMBERS = /[\d)\]] +[-−+([.\d]/;
/** What Plyscope's own export adds to a cell. */
const MARKS = /^'|\s*[*†‡]$/g;

class MatrixFault extends Error {}

function refuse({ line, column }: Cell, cause: string): never {
  throw new MatrixFault(`At line ${line}, column ${columnName(column)}: ${cause}.`);
}

/** Typed text may part its cells by spaces alone, and those become tabs. */
function withDelimiter(source: string): { text: string; delimiter: string } {
  const text = source.replace(/\r\n?/g, '\n').replace(/^\ufeff?("?sep=.?"?(?=\n))?/i, '');
  if (text.includes('\t')) return { text, delimiter: '\t' };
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

function partsOf({ text }: Cell): string[] {
  return text.replace(/^[([](.*)[)\]]$/, '$1').split(/[,;]/);
}

function isPayoff(cell: Cell): boolean {
  return partsOf(cell).every((part) => typeof readExact(part) !== 'string');
}

function isName(cell: Cell): boolean {
  return cell.text !== '' && !isPayoff(cell);
}

/** Strategies may be named by numbers, such as prices, but only rising ones can be told from payoffs. */
function areRising(cells: Cell[]): boolean {
  return cells.every(({ text }, index) => {
    const before = index === 0 ? -Infinity : Number(cells[index - 1].text);
    return text !== '' && Number(text) > before;
  });
}

function tableOf(block: Block): Table {
  const [top, ...below] = block;
  const afterCorner = top.slice(1);
  const isNumbered =
    !isPayoff(top[0]) &&
    below.length > 1 &&
    afterCorner.length > 1 &&
    areRising(afterCorner) &&
    areRising(below.map(([first]) => first));
  const hasHeader = isNumbered || (below.length > 0 && !top.some(isPayoff));
  const rows = hasHeader ? below : block;
  const hasRowNames = isNumbered || rows.every(([first]) => isName(first));
  const body = rows.map((row) => row.slice(hasRowNames ? 1 : 0));

  const width = body[0].length;
  for (const [index, row] of body.entries()) {
    if (row.length === width && width > 0) continue;
    const cause = `this row has ${pluralise(row.length, 'payoff')}, and the first has ${width}`;
    refuse(rows[index][rows[index].length - 1], width > 0 ? cause : 'this row has no payoffs');
  }
  const hasCorner = hasHeader && hasRowNames && (top.length !== width || top[0].text === '');
  const header = hasCorner ? afterCorner : top;
  if (hasHeader && header.length !== width)
    refuse(
      top[0],
      `${pluralise(header.length, 'column is', 'columns are')} named, but each row has ${pluralise(width, 'payoff')}`,
    );
  const textsOf = (cells: Cell[]): string[] => cells.map(({ text }) => tidyLabel(text));
  return {
    corner: hasCorner ? top[0].text : '',
    names: [
      hasRowNames ? textsOf(rows.map(([first]) => first)) : null,
      hasHeader ? textsOf(header) : null,
    ],
    body,
  };
}

/** `wanted` is how many the first cell has. */
function payoffsIn(cell: Cell, wanted: number): Fraction[] {
  if (cell.text === '') refuse(cell, 'the cell is empty, and needs a payoff');
  const payoffs = partsOf(cell).map((part) => {
    const payoff = readExact(part);
    return typeof payoff === 'string' ? refuse(cell, `${quote(part.trim())} ${payoff}`) : payoff;
  });
  if (payoffs.length === wanted) return payoffs;
  const has = `${quote(cell.text)} is ${pluralise(payoffs.length, 'payoff')}`;
  return refuse(
    cell,
    `${has}, where ${wanted === 1 ? 'one is' : 'two are'} wanted. Write decimals with a point`,
  );
}

/** A line with one word on it, above a block, is its title. */
function withoutTitle(block: Block): Block {
  const start = block.findIndex((row) => row.length > 1 || isPayoff(row[0]));
  return start < 0 ? [] : block.slice(start);
}

function payoffsOf([first, second]: (Table | undefined)[]): Fraction[][] {
  const cells = first?.body.flat() ?? [];
  if (!first || !second) {
    const inPairs = partsOf(cells[0]).length > 1;
    const given = cells.map((cell) => payoffsIn(cell, inPairs ? 2 : 1));
    return inPairs ? given : given.map(([payoff]) => [payoff, payoff.neg()]);
  }
  const sizeOf = ({ body }: Table): string => `${body.length} by ${body[0].length}`;
  const others = second.body.flat();
  if (sizeOf(first) !== sizeOf(second))
    refuse(others[0], `this block is ${sizeOf(second)}, and the first is ${sizeOf(first)}`);
  for (const [player, names] of second.names.entries())
    if (names && first.names[player] && String(names) !== String(first.names[player]))
      refuse(
        others[0],
        'this block names its strategies otherwise than the first. Give both in the same order, with the same player in the rows',
      );
  return cells.map((cell, index) => [...payoffsIn(cell, 1), ...payoffsIn(others[index], 1)]);
}

type Names = Pick<Matrix, 'players' | 'strategies'>;

const UNNAMED: Names = { players: ['Row', 'Column'], strategies: [[], []] };

function matrixIn(source: string, title: string, usual: Names): Matrix {
  const blocks = stackedBlocks(source).flatMap(sideBySide).map(withoutTitle);
  const tables = blocks.filter((block) => block.length > 0).map(tableOf);
  if (tables.length === 0) throw new MatrixFault('It has no payoffs.');
  if (tables.length > 2)
    refuse(
      tables[2].body[0][0],
      'a third block begins here, and there can be only one for each player',
    );
  const payoffs = payoffsOf(tables);
  const [{ corner, names, body }] = tables;
  const counts = [body.length, body[0].length];
  const named = corner.split(/[/\\]/).map(tidyLabel);
  const isZeroSum = tables.length === 1 && partsOf(body[0][0]).length === 1;
  return {
    title,
    comment: isZeroSum
      ? 'It is zero-sum: each number was read as what the column pays the row.'
      : '',
    players: named.length === 2 && !named.includes('') ? named : usual.players,
    strategies: counts.map((length, player) => {
      const numbers = Array.from({ length }, (_, index) => String(index + 1));
      const known = usual.strategies[player];
      return names[player] ?? (known.length === length ? known : numbers);
    }),
    payoffs,
  };
}

/**
 * A cell has both payoffs, or there is a block for each player, or one block for a zero-sum game.
 * `name` is for messages, and `usual` stands in for names that are not given.
 */
export function readMatrixText(source: string, name: string, usual = UNNAMED): Matrix {
  try {
    return matrixIn(source, abridge(name.replace(/\.\w+$/, ''), 200), usual);
  } catch (error) {
    if (!(error instanceof MatrixFault)) throw error;
    throw badInput(`${name} cannot be read as a matrix. ${error.message}`);
  }
}
