// Tells a block's names from its payoffs. That is hard only where the names are numbers.
import { quote } from '../../../core/errors';
import type { Answers } from '../../../core/reading';
import {
  firstCells,
  isAlmostNumber,
  isName,
  isPayoff,
  type CellBlock,
  type TextCell,
} from './cells';
import { isMarginName } from './margins';
import { previewOf, usualWidth, type TypedTable } from './table';

type Verdict = 'yes' | 'no' | 'ask';

/** What is written in a corner, and is never a strategy. */
const CORNER =
  /[/\\] ?\p{L}|^(strateg(y|ies)|actions?|players?|payoffs?|prices?|names?|rows?|rownames|index|id|no\.|#|unnamed: 0)$/iu;
/** The commonest names of a first strategy. */
const STRATEGY = /^(up|top|left|high|low|rock|heads|cooperate)$/i;

/** Apart from any totals. Empty if any is not a number. */
function numbersIn(cells: TextCell[]): number[] {
  const own = cells.filter(({ text }) => !isMarginName(text));
  const numbers = own.map(({ text, role }) => (role === 'payoff' || !text ? NaN : Number(text)));
  return numbers.some(Number.isNaN) ? [] : numbers;
}

/** 0, 1, 2 or 1, 2, 3, as programs number their rows and columns. */
function areCounting(cells: TextCell[]): boolean {
  const numbers = numbersIn(cells);
  if (numbers.length < 2 || cells.some(({ text }) => text.includes('.'))) return false;
  return numbers[0] <= 1 && numbers[0] >= 0 && numbers.every((each, i) => each === numbers[0] + i);
}

/** As prices or quantities would be. */
function areInOrder(cells: TextCell[]): boolean {
  const numbers = numbersIn(cells);
  const steps = numbers.slice(1).map((each, index) => Math.sign(each - numbers[index]));
  return steps.length > 0 && steps.every((step) => step !== 0 && step === steps[0]);
}

/** Whether numbers look more like labels than like the payoffs beside them, as years or round prices do. */
function standOut(cells: TextCell[], payoffs: CellBlock): boolean {
  if (areCounting(cells)) return true;
  const numbers = numbersIn(cells);
  if (!areInOrder(cells) || numbers[0] > numbers[1]) return false;
  const step = numbers[1] - numbers[0];
  const isEven = numbers.every((each, index) => each === numbers[0] + index * step);
  const isRound = (number: number): boolean => number % 5 === 0;
  const others = payoffs.flat().map(({ text }) => Number(text));
  const areLarge = others.every((other) => Number.isNaN(other) || 2 * Math.abs(other) < numbers[0]);
  if (!isEven || !numbers.every(isRound)) return isEven && step === 1 && areLarge;
  return areLarge || (numbers.length > 2 && !others.every(isRound));
}

/** Whether a name goes with others, as A does with B and C, or V1 with V2. */
function isOneOf({ text }: TextCell, others: TextCell[]): boolean {
  const stemOf = (name: string): string => name.replace(/\d+$|(?<=^| )\p{L}$/u, '');
  return STRATEGY.test(text) || others.every((other) => stemOf(other.text) === stemOf(text));
}

function hasHeader([top, ...below]: CellBlock): Verdict {
  if (below.length === 0) return 'no';
  const [corner, ...labels] = top;
  if (top.every((cell) => cell.text === '' || isName(cell)) && !isAlmostNumber(corner))
    return 'yes';
  if (below.length < 2) return 'no';
  const side = firstCells(below);
  const hasNamedRows = side.every((cell) => isName(cell) && !isAlmostNumber(cell));
  const lacksCorner = top.length === usualWidth(below) - 1;
  if (isPayoff(corner)) {
    // Otherwise a short line of numbers is a row that has lost a payoff.
    const areLabels = hasNamedRows ? areInOrder(top) : areCounting(top) && areCounting(side);
    if (lacksCorner && areLabels) return 'yes';
    const hasNumberInCorner = areCounting(labels) && areCounting(side);
    return !lacksCorner && (hasNumberInCorner || standOut(top, below)) ? 'ask' : 'no';
  }
  if (corner.text === '')
    return hasNamedRows ||
      areCounting(labels) ||
      areCounting(side) ||
      (areInOrder(labels) && areInOrder(side))
      ? 'yes'
      : 'no';
  if (!isName(corner) || isAlmostNumber(corner)) return 'no';
  if (!hasNamedRows) return areInOrder(labels) && areInOrder(side) ? 'yes' : 'no';
  if (CORNER.test(corner.text) && !isOneOf(corner, side)) return 'yes';
  const payoffs = below.map((row) => row.slice(1));
  return standOut(labels, payoffs) && !isOneOf(corner, side) ? 'ask' : 'no';
}

function hasRowNames(header: TextCell[] | null, rows: CellBlock): Verdict {
  const side = firstCells(rows);
  const allowsPrices = header && (header[0].text === '' || header.slice(1).every(isAlmostNumber));
  if (side.every((cell) => isName(cell) && (allowsPrices || !isAlmostNumber(cell)))) return 'yes';
  const width = usualWidth(rows);
  const payoffs = rows.map((row) => row.slice(1));
  if (!header) return width > 2 && areCounting(side) ? 'ask' : 'no';

  const [corner, ...labels] = header;
  if (corner.text === '' || (CORNER.test(corner.text) && !isOneOf(corner, labels))) return 'yes';
  if (header.length === width - 1) {
    // R and pandas leave the corner out. But a title may happen to have as many words.
    const areLabels = header.every(({ text }) => text.length <= 2) || isOneOf(corner, labels);
    const isSure =
      corner.role === 'name' ||
      areInOrder(header) ||
      (areCounting(side) && (areLabels || rows.length > 2));
    return isSure ? 'yes' : 'ask';
  }
  if (header.length !== width) return 'no';
  if (isName(corner) && labels.every(isPayoff)) return 'yes';
  if (isPayoff(corner) && areCounting(labels) && areCounting(side)) return 'ask';
  return width > 2 && standOut(side, payoffs) && !isOneOf(corner, labels) ? 'ask' : 'no';
}

function tableWith(header: TextCell[] | null, rows: CellBlock, isNamed: boolean): TypedTable {
  const body = rows.map((row) => row.slice(isNamed ? 1 : 0));
  const width = usualWidth(body);
  const rowNames = isNamed ? firstCells(rows) : null;
  if (!header) return { corner: '', names: [rowNames, null], body };
  const hasCorner = isNamed && (header.length !== width || header[0].text === '');
  if (hasCorner) return { corner: header[0].text, names: [rowNames, header.slice(1)], body };
  const isTitle = !isNamed && header.length === width - 1;
  return { corner: '', names: [rowNames, isTitle ? null : header], body };
}

function listed(cells: TextCell[]): string {
  return quote(cells.map(({ text }) => text).join(', '));
}

function withRowNames(header: TextCell[] | null, rows: CellBlock, answers: Answers): TypedTable {
  const verdict = hasRowNames(header, rows);
  if (verdict !== 'ask') return tableWith(header, rows, verdict === 'yes');
  const named = tableWith(header, rows, true);
  const unnamed = tableWith(header, rows, false);
  const reading = answers.choose(
    `The first column has ${listed(firstCells(rows))}. Are those the names of the rows, or payoffs?`,
    [
      { name: 'row-names', label: 'Names of the rows', preview: () => previewOf(named) },
      { name: 'no-row-names', label: 'A column of payoffs', preview: () => previewOf(unnamed) },
    ],
  );
  return reading === 'row-names' ? named : unnamed;
}

function isHeaderChosen(block: CellBlock, answers: Answers): boolean {
  const [top, ...below] = block;
  const likeliest = (header: TextCell[] | null, rows: CellBlock): TypedTable =>
    tableWith(header, rows, hasRowNames(header, rows) === 'yes');
  const reading = answers.choose(
    `Line ${top[0].line} has ${listed(top)}. Is that a header, or a row of payoffs?`,
    [
      { name: 'header', label: 'A header', preview: () => previewOf(likeliest(top, below)) },
      {
        name: 'no-header',
        label: 'A row of payoffs',
        preview: () => previewOf(likeliest(null, block)),
      },
    ],
  );
  return reading === 'header';
}

/** The block has at most one line above its payoffs. */
export function tableOf(block: CellBlock, answers: Answers): TypedTable {
  const [top, ...below] = block;
  const verdict = hasHeader(block);
  const isHeaded = verdict === 'ask' ? isHeaderChosen(block, answers) : verdict === 'yes';
  return isHeaded ? withRowNames(top, below, answers) : withRowNames(null, block, answers);
}
