import type { PlainBlock, TableBlock } from '../../document/blocks';
import { highlight, type Cell } from '../../document/table';
import { formatCount, formatList, superscript } from '../../core/text';
import { nimSum, type Numbers } from './numbers';

/** With more columns than this, they are headed by powers. */
const MAX_SPELLED_COLUMNS = 11;

/** What the rows are: Nim's heaps by size, or a sum's parts by value. */
export interface NimSumWords {
  row: string;
  measure: string;
  /** Whether a move can raise one. */
  rises?: boolean;
}

function placesOf(values: Numbers): number[] {
  const count = Math.max(...values).toString(2).length;
  return Array.from({ length: count }, (_, index) => count - 1 - index);
}

function columns(name: string, terms: NimSumWords, values: Numbers, places: number[]): TableBlock {
  const row = (label: string, value: number): Cell[] => [
    label,
    value,
    ...places.map((place) => (value >> place) & 1),
  ];
  const heading = (place: number): string =>
    places.length > MAX_SPELLED_COLUMNS ? `2${superscript(place)}` : String(2 ** place);
  const total = nimSum(values);
  const rows = [
    ...values.map((value, i) => row(`${terms.row} ${i + 1}`, value)),
    row('Nim-sum', total),
  ];
  const marks = places.flatMap((place, column) =>
    (total >> place) & 1
      ? rows.flatMap((cells, i) => (cells[column + 2] ? highlight(i, column + 2) : []))
      : [],
  );
  const table = { columns: ['', terms.measure, ...places.map(heading)], rows, marks };
  return { kind: 'table', name, table };
}

/** Bouton's argument: the numbers in binary columns, and the change that makes every column even. */
export function binaryColumns(terms: NimSumWords, values: Numbers): PlainBlock[] {
  const places = placesOf(values);
  const total = nimSum(values);
  const row = terms.row.toLowerCase();
  const measure = terms.measure.toLowerCase();
  const blocks = [
    `Write each ${row}’s ${measure} in binary. The nim-sum has a 1 wherever a column holds an odd number of 1s.`,
    columns('As it stands', terms, values, places),
  ];
  if (total === 0) {
    return [
      ...blocks,
      `Every column is even, so the nim-sum is 0. A move changes one ${row} alone, and so must make some column odd: the player to move loses.`,
    ];
  }
  const able = values.flatMap((value, index) => ((value ^ total) < value ? [index] : []));
  const [first] = able;
  const change = (i: number): string =>
    `${row} ${i + 1} from ${formatCount(values[i])} to ${formatCount(values[i] ^ total)}`;
  const after = values.map((value, index) => (index === first ? value ^ total : value));
  const highestOdd = formatCount(2 ** placesOf([total])[0]);
  const raising = terms.rises
    ? ` A move that raises another ${row}’s value by the same flips wins too, where there is one.`
    : '';
  const taken = columns(`After taking ${change(first)}`, terms, after, places);
  const flipped = places.flatMap((place, column) =>
    (total >> place) & 1 ? highlight(first, column + 2) : [],
  );
  return [
    ...blocks,
    `The nim-sum is ${formatCount(total)}. To cancel it, pick a ${row} with a 1 in the highest odd column, ${highestOdd}, and flip its digits in all the odd columns. That takes ${formatList(able.map(change), 'or')}.${raising}`,
    { ...taken, table: { ...taken.table, marks: flipped } },
  ];
}
