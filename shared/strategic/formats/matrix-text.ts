import { badInput, PlyscopeError, quote } from '../../core/errors';
import { readExact, type Fraction } from '../../core/fraction';
import { Answers } from '../../core/reading';
import { abridge, pluralise } from '../../core/text';
import { joinSentences } from '../../document/figure';
import type { Matrix } from '../model/matrix';
import { tidyLabel } from '../model/tree';
import { blocksOf, MatrixFault, refuse, type Block, type Cell } from './matrix-cells';

// A matrix for two players, as it is pasted from a spreadsheet or saved as CSV.

interface Table {
  corner: string;
  /** Of the rows and of the columns, where they are given. */
  names: (string[] | null)[];
  body: Block;
}

/** Such as $5 or 10%: a name only in a table whose other names leave no doubt. */
const ALMOST_A_NUMBER = /^(?=.*\d)[\p{Sc}\s\d.,%+−()-]+$/u;
const SPREADSHEET_ERROR = /^#[A-Z/0]+[!?]?$/;
const COMMA_BETWEEN_DIGITS = /^[-−]?\d+,\d+$/;
const THOUSANDS = /^[-−]?\d{1,3},\d{3}$/;

function partsOf({ text }: Cell): string[] {
  return text.replace(/^[([](.*)[)\]]$/, '$1').split(/[,;]/);
}

function isPayoff(cell: Cell): boolean {
  return partsOf(cell).every((part) => typeof readExact(part) !== 'string');
}

function isName(cell: Cell): boolean {
  return cell.text !== '' && !isPayoff(cell) && !SPREADSHEET_ERROR.test(cell.text);
}

function isAlmostNumber({ text }: Cell): boolean {
  return ALMOST_A_NUMBER.test(text);
}

/** Takes off the players' names where they stand above and beside the strategies, and puts them in the corner. */
function withPlayersInCorner(block: Block): Block {
  const [top, header, ...rows] = block;
  const above = top.filter(({ text }) => text !== '');
  if (above.length !== 1 || !isName(above[0]) || rows.length === 0) return block;
  if (header.some(isPayoff)) return block;
  const beside = rows.map(([first]) => first).filter(({ text }) => text !== '');
  const hasRowPlayer = beside.length === 1 && rows.every((row) => row.length > 2 && isName(row[1]));
  if (!hasRowPlayer) return [header, ...rows];
  const [, corner, ...names] = header;
  const players = { ...corner, text: `${beside[0].text} / ${above[0].text}` };
  return [[players, ...names], ...rows.map((row) => row.slice(1))];
}

/** Where each column's name is merged over two cells, those are the two payoffs. */
function withPairsJoined(block: Block): Block {
  const [[corner, ...names], ...rows] = block;
  const isMerged =
    names.length > 2 &&
    names.every((cell, index) => (index % 2 === 0 ? isName(cell) : cell.text === '')) &&
    rows.every((row) => row.length === names.length + 2);
  if (!isMerged) return block;
  const firstOfEachPair = (cells: Cell[]): Cell[] => cells.filter((_, index) => index % 2 === 0);
  const joined = rows.map(([name, ...cells]) => {
    const pairs = firstOfEachPair(cells).map((cell, index) => ({
      ...cell,
      text: `${cell.text}, ${cells[2 * index + 1].text}`,
    }));
    return [name, ...pairs];
  });
  return [[corner, ...firstOfEachPair(names)], ...joined];
}

/** The length that most rows have. Of two that are as common, the shorter is likelier to lack a cell. */
function usualWidth(body: Block): number {
  const counts = new Map<number, number>();
  for (const { length } of body) counts.set(length, (counts.get(length) ?? 0) + 1);
  const [[usual]] = [...counts].sort(
    ([width, count], [other, otherCount]) => otherCount - count || other - width,
  );
  return usual;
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
  const isAllNames = top.every((cell) => cell.text === '' || isName(cell));
  const hasHeader = isNumbered || (below.length > 0 && isAllNames && !isAlmostNumber(top[0]));
  const rows = hasHeader ? below : block;
  const allowsPrices = hasHeader && (top[0].text === '' || afterCorner.every(isAlmostNumber));
  const hasRowNames =
    isNumbered ||
    rows.every(([first]) => isName(first) && (allowsPrices || !isAlmostNumber(first)));
  const body = rows.map((row) => row.slice(hasRowNames ? 1 : 0));

  const width = usualWidth(body);
  const usualRow = body.findIndex(({ length }) => length === width);
  const model = usualRow === 0 ? 'the first' : `line ${rows[usualRow][0].line}`;
  for (const [index, row] of body.entries()) {
    if (row.length === width && width > 0) continue;
    const cause = `this row has ${pluralise(row.length, 'payoff')}, and ${model} has ${width}`;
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
  if (/^\([^,;]*\)$/.test(cell.text))
    refuse(cell, `${quote(cell.text)} may or may not be negative. Write it without brackets`);
  const payoffs = partsOf(cell).map((part) => {
    if (/^\s*0\d/.test(part))
      refuse(
        cell,
        `${quote(part.trim())} looks like the end of a longer number. Write 1000 with no comma, and 1.05 with a point`,
      );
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

/** Says how the text was read, wherever it might have meant something else. */
function describeReading(source: string, tables: Table[]): string {
  const [{ body, names }] = tables;
  const cells = body.flat();
  const allMatch = (pattern: RegExp): boolean => cells.every(({ text }) => pattern.test(text));
  const isZeroSum = tables.length === 1 && partsOf(cells[0]).length === 1;
  const mayBeOneNumber =
    allMatch(THOUSANDS) || (source.includes(';') && allMatch(COMMA_BETWEEN_DIGITS));
  const repeated = names.flatMap((own) => own?.find((name, i) => own.indexOf(name) < i) ?? []);
  return joinSentences(
    isZeroSum && 'It is zero-sum: each number was read as what the column pays the row.',
    mayBeOneNumber &&
      `A cell such as ${cells[0].text} was read as two payoffs. One number must have no comma.`,
    repeated.length > 0 && `Two strategies of one player are named ${repeated[0]}.`,
  );
}

export interface TextMatrix extends Matrix {
  /** Whether the text names any strategies. */
  named: boolean;
}

type Names = Pick<Matrix, 'players' | 'strategies'>;

const UNNAMED: Names = { players: ['Row', 'Column'], strategies: [[], []] };

function matrixIn(source: string, title: string, usual: Names): TextMatrix {
  const blocks = blocksOf(source).map(withoutTitle);
  const tables = blocks
    .filter((block) => block.length > 0)
    .map((block) => tableOf(withPairsJoined(withPlayersInCorner(block))));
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
  return {
    title,
    comment: describeReading(source, tables),
    named: names.some((own) => own !== null),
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
export function readMatrixText(
  source: string,
  name: string,
  _answers: Answers,
  usual = UNNAMED,
): TextMatrix {
  try {
    return matrixIn(source, abridge(name.replace(/\.\w+$/, ''), 200), usual);
  } catch (error) {
    if (!(error instanceof MatrixFault)) throw error;
    throw badInput(`${name} cannot be read as a matrix. ${error.message}`);
  }
}

/** Whether the text reads as a matrix of numbers, or could once a question is answered. */
export function couldBeMatrix(text: string): boolean {
  try {
    readMatrixText(text, '', new Answers());
    return true;
  } catch (error) {
    if (!(error instanceof PlyscopeError)) throw error;
    return error.code === 'ambiguous';
  }
}
