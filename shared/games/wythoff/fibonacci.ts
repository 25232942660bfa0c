import type { Explanation, TableBlock } from '../../document/blocks';
import { highlight } from '../../document/table';
import { pluralise } from '../../core/text';

/** The pair table shows the first pairs, and those that the heaps are in. */
const FIRST_PAIRS = 10;

/** 1, 2, 3, 5, 8 and so on, largest first, as far as `max`. */
function fibonaccis(max: number): number[] {
  const numbers = [1];
  for (let next = 2; next <= max; next = numbers[0] + numbers[1]) numbers.unshift(next);
  return numbers;
}

/** A number as a sum of Fibonacci numbers, no two of them neighbours. */
export function fibonacciDigits(number: number): string {
  let rest = number;
  return fibonaccis(number)
    .map((place) => {
      if (place > rest) return 0;
      rest -= place;
      return 1;
    })
    .join('');
}

function numberOf(digits: string): number {
  let total = 0;
  let place = 1;
  let next = 2;
  for (const digit of Array.from(digits).reverse()) {
    total += Number(digit) * place;
    const following = place + next;
    place = next;
    next = following;
  }
  return total;
}

function lastZeros(number: number): number {
  const digits = fibonacciDigits(number);
  return digits.length - 1 - digits.lastIndexOf('1');
}

/** The one heap that makes a lost position with this one. */
function partner(heap: number): number {
  if (heap === 0) return 0;
  const digits = fibonacciDigits(heap);
  return numberOf(lastZeros(heap) % 2 ? digits.slice(0, -1) : `${digits}0`);
}

/** The one lost pair whose heaps differ by this much. */
function pairWith(difference: number): [number, number] {
  const smaller = difference === 0 ? 0 : numberOf(`${fibonacciDigits(difference - 1)}0`) + 1;
  return [smaller, smaller + difference];
}

function digitTable(heaps: number[]): TableBlock {
  const places = fibonaccis(Math.max(...heaps));
  const rows = heaps.map((heap, index) => [
    index === 0 ? 'First heap' : 'Second heap',
    heap,
    ...Array.from(fibonacciDigits(heap).padStart(places.length, '0'), Number),
  ]);
  const marks = rows.flatMap((cells, row) =>
    cells.flatMap((cell, column) => (column > 1 && cell === 1 ? highlight(row, column) : [])),
  );
  return {
    kind: 'table',
    name: 'The heaps in Fibonacci digits',
    table: { columns: ['', 'Size', ...places.map(String)], rows, marks },
  };
}

function verdict(smaller: number, larger: number): string {
  if (smaller === 0)
    return larger === 0
      ? 'Both heaps are empty, so the game is lost.'
      : 'One heap is empty, so taking all of the other wins.';
  const digits = fibonacciDigits(smaller);
  const zeros = lastZeros(smaller);
  const ends = `Here ${smaller} is ${digits}, which ends in ${pluralise(zeros, 'zero')}`;
  if (zeros % 2)
    return `${ends}, an odd number. So this is no such pair, and the player to move wins.`;
  return partner(smaller) === larger
    ? `${ends}, and ${larger} is ${digits}0. So the player to move loses.`
    : `${ends}, so its partner is ${digits}0, which is ${partner(smaller)} and not ${larger}. So the player to move wins.`;
}

/** A winning move keeps one heap, or keeps the difference. */
function winningMoves(first: number, second: number): TableBlock {
  const gap = Math.abs(first - second);
  const [low] = pairWith(gap);
  const both = Math.min(first, second) - low;
  const ways: [string, number, string, number, number][] = [
    [`the second heap, ${second}`, first - partner(second), 'the first', partner(second), second],
    [`the first heap, ${first}`, second - partner(first), 'the second', first, partner(first)],
    [`the difference, ${gap}`, both, 'both', first - both, second - both],
  ];
  const rows = ways.map(([kept, taken, from, a, b]) => [kept, `${a},${b}`, moveWords(taken, from)]);
  const marks = ways.flatMap(([, taken], row) => (taken > 0 ? highlight(row, 2) : []));
  return {
    kind: 'table',
    name: 'The three ways to a lost pair',
    table: { columns: ['Keep', 'Its lost pair', 'Winning move'], rows, marks },
  };
}

function pairTable(first: number, second: number): TableBlock {
  const gap = Math.abs(first - second);
  const own = [first, second].map((heap) => Math.abs(heap - partner(heap)));
  const differences = [...new Set([...Array(FIRST_PAIRS).keys(), gap, ...own])].sort(
    (a, b) => a - b,
  );
  const rows = differences.map((difference) => {
    const pair = pairWith(difference);
    return [difference, ...pair, ...pair.map(fibonacciDigits)];
  });
  return {
    kind: 'table',
    name: 'The lost pairs, with this position’s difference and heaps marked',
    table: {
      columns: ['Difference', 'Smaller', 'Larger', 'Smaller in digits', 'Larger in digits'],
      rows,
      marks: rows.flatMap((cells, row) =>
        [[gap], [first, second], [first, second]].flatMap((wanted, column) =>
          wanted.includes(Number(cells[column])) ? highlight(row, column) : [],
        ),
      ),
    },
  };
}

export function fibonacciExplanations(first: number, second: number): Explanation[] {
  return [
    {
      title: 'Fibonacci digits',
      blocks: [
        'Write each heap as a sum of Fibonacci numbers, no two of them neighbours. A pair is lost exactly when the smaller ends in an even number of zeros, and the larger has the same digits and one zero more.',
        digitTable([first, second]),
        verdict(Math.min(first, second), Math.max(first, second)),
      ],
    },
    {
      title: 'The lost pairs',
      blocks: [
        'Each number is in exactly one lost pair, and each difference in exactly one. A move keeps one heap or keeps the difference, so at most three moves win.',
        winningMoves(first, second),
        pairTable(first, second),
      ],
    },
  ];
}

function moveWords(taken: number, from: string): string {
  if (taken > 0) return `take ${taken} from ${from}`;
  return taken === 0 ? 'none: it is this pair' : 'none: heaps cannot grow';
}
