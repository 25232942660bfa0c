import { z } from 'zod';
import { plainList } from '../../core/number-lists';
import { defineGame } from '../../graph/model/definition';
import { cellPart } from '../../figure/pictures/picture';
import { numberedLines, STEPS_PER_LINE } from '../impartial/lines';
import { listGame } from '../impartial/list-game';
import type { Emit, ListRules } from '../impartial/list-rules';
import { listNotation } from '../impartial/list-summand';
import {
  endingWords,
  exactly,
  listOption,
  misere,
  numbersOf,
  sum,
  type Numbers,
} from '../impartial/numbers';
import { preferences } from '../impartial/preferences';
import { fibonacciExplanations } from './fibonacci';
import { isTabulated, tabulatedValues, wythoffValue } from './values';

const options = z.object({
  heaps: listOption('Heaps', 'The size of each heap.', '7,8', { count: 2 }),
  misere,
});

/** Which heaps a move takes from, and which way that moves the queen. */
function directionOf(fromFirst: number, fromSecond: number): { heaps: string; arrow: string } {
  if (fromFirst && fromSecond) return { heaps: 'both', arrow: '↙' };
  return fromFirst ? { heaps: 'the first', arrow: '↓' } : { heaps: 'the second', arrow: '←' };
}

/** With one heap empty, the only move to a value leaves that many in the other. */
function eachLoneHeapMoveTo([first, second]: Numbers, grundy: number, emit: Emit): void {
  if (first > grundy) emit([grundy, 0], first - grundy, 0);
  if (second > grundy) emit([0, grundy], 0, second - grundy);
}

/** The heaps that one move may take from. */
const LINES = [[0], [1], [0, 1]];

function wythoffRules({ heaps, misere: stuckWins }: z.output<typeof options>): ListRules {
  return {
    title: 'Wythoff’s game',
    start: numbersOf(heaps),
    falling: false,
    stuckWins,
    check: exactly(2),
    mostMoves: ([first, second]) => first + second + Math.min(first, second),
    eachMove([first, second], emit) {
      const take = (a: number, b: number): void => emit([first - a, second - b], a, b);
      for (let amount = 1; amount <= first; amount++) take(amount, 0);
      for (let amount = 1; amount <= second; amount++) take(0, amount);
      for (let amount = 1; amount <= Math.min(first, second); amount++) take(amount, amount);
    },
    eachMoveTo: numbersOf(heaps).includes(0) ? eachLoneHeapMoveTo : undefined,
    numbered: (coding, bound) => numberedLines(coding, bound, LINES),
    triedMoves: (bound) => (isTabulated(bound) ? STEPS_PER_LINE * LINES.length : undefined),
    word([first, second], a, b) {
      const { heaps, arrow } = directionOf(a, b);
      return {
        label: `take ${a || b} from ${heaps}`,
        action: `${arrow}${a || b}`,
        gestures: [[cellPart(first - a, second - b)]],
      };
    },
    picture: ([row, column], bound) => ({
      kind: 'queen',
      row,
      column,
      rows: bound[0] + 1,
      columns: bound[1] + 1,
    }),
    write: (position) => `wythoff(${position.join(',')})`,
    grundy: ([first, second], algebra) => wythoffValue(first, second, algebra),
    grundyWithin: tabulatedValues,
    height: sum,
    explain: ([first, second]) => (stuckWins ? [] : fibonacciExplanations(first, second)),
  };
}

export const wythoff = defineGame({
  name: 'wythoff',
  title: 'Wythoff’s game',
  about: 'Take from one heap, or equally from both: move the queen toward the corner.',
  reading:
    'A position is its two heaps, the queen’s row and column from 0. ↙3 takes three from both.',
  options,
  asTree: { heaps: '2,3' },
  presets: [
    { name: 'classic', title: '7 and 8', about: 'Corner the Queen on a small board.', rules: {} },
    {
      name: 'large',
      title: '10 and 15',
      about: 'Three different moves win.',
      rules: { heaps: '10,15' },
    },
  ],
  preferences: preferences('equal', 'even'),
  conditions: [
    { text: 'loss iff min(p) = floor(phi * (max(p) - min(p)))', about: 'The golden ratio’s rule.' },
  ],
  notations: [
    listNotation('wythoff', '10,15', (heaps) =>
      wythoffRules({ heaps: String(heaps), misere: false }),
    ),
  ],
  sizeTable: {
    title: 'The queen’s board',
    axes: ['first heap', 'second heap'],
    first: 0,
    usual: 500,
    most: 500,
    about:
      'The lost squares lie along two lines, whose slopes are the golden ratio and its inverse.',
    notation: 'wythoff',
    value: (row, column, algebra) => algebra.nimber(wythoffValue(row, column, algebra)),
  },
  describe: (rules) => [
    `Heaps of ${plainList(rules.heaps)}.`,
    'Take any number from one heap, or equally from both.',
    endingWords(rules),
  ],
  ...listGame(wythoffRules),
});
