// How a table writes its numbers. A comma may part a pair, a decimal or thousands, and a stroke a pair or a fraction.
import { quote } from '../../../core/errors';
import { readExact, showExact, type Fraction } from '../../../core/fraction';
import type { Answers } from '../../../core/reading';
import { formatList, pluralise } from '../../../core/text';
import { placeOf, refuse, type TextCell } from './cells';
import { previewOf, type TypedTable } from './table';

export interface NumberNotation {
  name: string;
  label: string;
  /** How many payoffs a cell has. */
  count: number;
  /** The cell's numbers, as `readExact` takes them. */
  partsOf: (text: string) => string[];
}

const GROUPED_BY_COMMAS = /^[-−+]?[1-9]\d{0,2}(,\d{3})+(\.\d+)?$/;
const GROUPED_BY_APOSTROPHES = /^[-−+]?[1-9]\d{0,2}(['’]\d{3})+(\.\d+)?$/;
const DECIMAL_COMMA = /^[-−+]?(\d+|[1-9]\d{0,2}([. ]\d{3})+)(,\d+)?(e[-+]?\d+)?$/i;
const GROUPED_BY_POINTS = /^[-−+]?[1-9]\d{0,2}(\.\d{3})+$/;
/** A decimal with all the digits that a program has, the last of which are only rounding. */
const FULL_PRECISION = /\.\d{15}/;
const MOST_DENOMINATOR = 1_000_000n;
const LEADING_ZERO = /^\s*0\d/;

/** 0.3333333333333333 is a third, and 1.000000000000000056e-01 is a tenth. */
function withoutBinaryError(payoff: Fraction): Fraction {
  const simple = payoff.simplify(1e-14 * Math.abs(payoff.valueOf()));
  return simple.d <= MOST_DENOMINATOR ? simple : payoff;
}

function withoutBrackets(text: string): string {
  return text.replace(/^[([](.*)[)\]]$/, '$1');
}

const PLAIN: NumberNotation = {
  name: 'fractions',
  label: 'A fraction',
  count: 1,
  partsOf: (text) =>
    GROUPED_BY_APOSTROPHES.test(text) ? [text.replace(/['’]/g, '')] : text.split(/[,;]/),
};

const PAIRS: NumberNotation = {
  name: 'pairs',
  label: 'A pair of payoffs',
  count: 2,
  partsOf(text) {
    const bare = withoutBrackets(text);
    // Beside a semicolon, a comma can only be a decimal one.
    if (bare.includes(';')) return bare.split(';').map((part) => part.replace(/,(?!\d{3}$)/, '.'));
    return bare.split(',');
  },
};

const STROKED_PAIRS: NumberNotation = {
  ...PAIRS,
  partsOf: (text) => withoutBrackets(text).split('/'),
};

const DECIMALS: NumberNotation = {
  name: 'decimals',
  label: 'A decimal',
  count: 1,
  partsOf(text) {
    if (DECIMAL_COMMA.test(text)) return [text.replace(/[. ]/g, '').replace(',', '.')];
    return text.includes('.') ? [] : [text];
  },
};

const THOUSANDS: NumberNotation = {
  name: 'thousands',
  label: 'Thousands',
  count: 1,
  partsOf: (text) => [GROUPED_BY_COMMAS.test(text) ? text.replaceAll(',', '') : text],
};

/** The cell's payoffs, or what is wrong with it. */
export function tryPayoffs(
  { text }: TextCell,
  { count, partsOf }: NumberNotation,
): Fraction[] | string {
  if (text === '') return 'the cell is empty, and needs a payoff';
  if (/^\([^,;/]*\)$/.test(text))
    return `${quote(text)} may or may not be negative. Write it without brackets`;
  const parts = partsOf(text);
  const payoffs: Fraction[] = [];
  for (const part of parts) {
    if (parts.length > 1 && LEADING_ZERO.test(part))
      return `${quote(part.trim())} looks like the end of a longer number. Write 1000 with no comma, and 1.05 with a point`;
    const payoff = readExact(part);
    if (typeof payoff === 'string') return `${quote(part.trim())} ${payoff}`;
    payoffs.push(FULL_PRECISION.test(part) ? withoutBinaryError(payoff) : payoff);
  }
  if (payoffs.length === count) return payoffs;
  const wanted = count === 1 ? 'one is' : 'two are';
  return `${quote(text)} is ${pluralise(payoffs.length, 'payoff')}, where ${wanted} wanted. Write every cell in the same way`;
}

export function payoffsIn(cell: TextCell, notation: NumberNotation): Fraction[] {
  const payoffs = tryPayoffs(cell, notation);
  return typeof payoffs === 'string' ? refuse(cell, payoffs) : payoffs;
}

/** Decimals would not give both players the very same payoffs, or make every cell add up alike. */
function areSurelyPairs(cells: TextCell[], source: string): boolean {
  const pairs = cells.map((cell) => payoffsIn(cell, PAIRS));
  const paidTo = (player: number): string =>
    String(pairs.map((pair) => pair[player].toFraction()).sort());
  const sums = new Set(pairs.map(([first, second]) => first.add(second).toFraction()));
  if (paidTo(0) === paidTo(1) || (sums.size === 1 && cells.length !== 2)) return true;
  // Only a spreadsheet writes 3 as 3,0, and then it parts its cells by tabs or semicolons.
  return !/[\t;]/.test(source) && cells.some(({ text }) => text.endsWith(',0'));
}

/** Such as 1/2 and −2/3, but not 3/3 or 4/1. */
function isProperFraction(cell: TextCell): boolean {
  const [value] = payoffsIn(cell, PLAIN);
  return value.n < value.d && cell.text.endsWith(`/${value.d}`);
}

/** The notations that can read every cell, and that somebody might have meant. */
function candidates(cells: TextCell[], mayBePairs: boolean, source: string): NumberNotation[] {
  const fits = (notation: NumberNotation): boolean =>
    (mayBePairs || notation.count === 1) &&
    cells.every((cell) => typeof tryPayoffs(cell, notation) !== 'string');
  const some = (pattern: RegExp): boolean => cells.some(({ text }) => pattern.test(text));
  if (some(/[,;]/)) {
    const all = [PAIRS, DECIMALS, THOUSANDS].filter(fits);
    return all.length > 1 && all[0] === PAIRS && areSurelyPairs(cells, source) ? [PAIRS] : all;
  }
  if (some(/\//)) {
    const all = [STROKED_PAIRS, PLAIN].filter(fits);
    return all.length > 1 && cells.every(isProperFraction) ? [PLAIN] : all;
  }
  // Where semicolons part the cells, 1.200 is often twelve hundred.
  const mayBeGrouped = source.includes(';') && some(GROUPED_BY_POINTS) && fits(DECIMALS);
  if (!mayBeGrouped) return [PLAIN];
  const decimals = { ...PLAIN, name: DECIMALS.name, label: DECIMALS.label };
  return [decimals, { ...THOUSANDS, partsOf: DECIMALS.partsOf }].filter(fits);
}

/** Where no notation reads every cell: the one that reads most, so that the right cell is blamed. */
function nearest(cells: TextCell[], mayBePairs: boolean): NumberNotation {
  const notations = [PLAIN, ...(mayBePairs ? [PAIRS] : []), DECIMALS];
  const counts = notations.map(
    (notation) => cells.filter((cell) => typeof tryPayoffs(cell, notation) !== 'string').length,
  );
  return notations[counts.indexOf(Math.max(...counts))];
}

/** `source` is the whole text. With a table for each player, no cell has a pair. */
export function notationOf(tables: TypedTable[], source: string, answers: Answers): NumberNotation {
  const cells = tables.flatMap(({ body }) => body.flat()).filter(({ text }) => text !== '');
  const mayBePairs = tables.length === 1;
  const notations = candidates(cells, mayBePairs, source);
  if (notations.length === 0) return nearest(cells, mayBePairs);

  const offers = notations.map((notation) => ({
    name: notation.name,
    label: notation.label,
    preview: () => ({
      ...previewOf(tables[0], (cell) => showCell(cell, notation)),
      words: describeNotation(notation, tables.length),
    }),
  }));
  if (notations.length > 1) {
    const example = cells.find(({ text }) => /[,./]/.test(text)) ?? cells[0];
    const meanings = offers.map(({ label }) => label.toLowerCase());
    const question = `At ${placeOf(example)} there is ${quote(example.text)}. Is that ${formatList(meanings, 'or')}?`;
    const name = answers.choose(question, offers);
    return notations[offers.findIndex((offer) => offer.name === name)];
  }
  const bare = cells.filter(({ text }) => !text.includes(','));
  const mayLackPayoff =
    mayBePairs &&
    notations[0] === DECIMALS &&
    !source.includes(';') &&
    bare.length === 1 &&
    cells.every((cell) => cell === bare[0] || typeof tryPayoffs(cell, PAIRS) !== 'string');
  if (mayLackPayoff)
    answers.choose(
      `If the cells are pairs, then ${quote(bare[0].text)} at ${placeOf(bare[0])} lacks a payoff. Or is each of them a decimal?`,
      offers,
    );
  return notations[0];
}

function showCell(cell: TextCell, notation: NumberNotation): string {
  const payoffs = tryPayoffs(cell, notation);
  if (typeof payoffs === 'string') return cell.text;
  if (notation.name === DECIMALS.name) return notation.partsOf(cell.text)[0].replace('-', '−');
  return payoffs.map((payoff) => showExact(payoff)).join(', ');
}

function describeNotation({ count }: NumberNotation, tables: number): string | undefined {
  if (tables > 1) return undefined;
  return count === 2 ? 'The row’s payoff, and then the column’s' : 'A zero-sum game';
}
