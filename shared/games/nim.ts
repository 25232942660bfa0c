import { z } from 'zod';
import { plainList } from '../core/number-lists';
import { defineGame } from '../graph/model/definition';
import type { Explanation } from '../document/blocks';
import { switchOption } from '../core/options';
import { cellPart } from '../figure/pictures/picture';
import { binaryColumns } from './impartial/binary';
import type { Coding } from './impartial/codings';
import { numberedLines, STEPS_PER_LINE } from './impartial/lines';
import { listGame } from './impartial/list-game';
import type { ListRules, Numbered } from './impartial/list-rules';
import { listNotation } from './impartial/list-summand';
import {
  endingWords,
  listOption,
  misere,
  nimSum,
  numbersOf,
  sum,
  type Numbers,
} from './impartial/numbers';
import { preferences } from './impartial/preferences';
import { numberedSortedHeaps } from './impartial/sorted-heaps';

const options = z.object({
  heaps: listOption('Heaps', 'The size of each heap.', '3,4,5'),
  symmetry: switchOption(
    'Ignore order',
    'The same heaps in another order are the same position.',
    true,
  ),
  misere,
});

function explain(heaps: Numbers, stuckWins: boolean): Explanation {
  const columns = binaryColumns({ row: 'Heap', measure: 'Size' }, heaps);
  if (!stuckWins) return { title: 'Binary columns', blocks: columns };
  const large = heaps.filter((size) => size > 1).length;
  const singles = heaps.filter((size) => size === 1).length;
  const rule =
    'Misère Nim is played like ordinary Nim until at most one heap has more than one counter. Then leave an odd number of single counters, and nothing else.';
  const here = [
    singles === 0
      ? 'Here the opponent has taken the last counter, and has lost.'
      : `Here only single counters are left, ${singles} of them, so the player to move ${singles % 2 ? 'loses' : 'wins'}.`,
    `Here one such heap is left: take it down to ${singles % 2 ? 0 : 1}.`,
  ];
  return { title: 'Misère Nim', blocks: [rule, ...(large > 1 ? columns : [here[large]])] };
}

function numberedHeaps(coding: Coding, bound: Numbers): Numbered {
  const eachAlone = bound.map((_, heap) => [heap]);
  return numberedLines(coding, bound, eachAlone);
}

function nimRules({ heaps, symmetry, misere: stuckWins }: z.output<typeof options>): ListRules {
  const tidy = (numbers: number[]): number[] =>
    symmetry ? numbers.sort((a, b) => b - a) : numbers;
  return {
    title: 'Nim',
    start: tidy(numbersOf(heaps)),
    falling: symmetry,
    stuckWins,
    tidy,
    mostMoves: sum,
    eachMove(from, emit) {
      from.forEach((size, heap) => {
        if (symmetry && size === from[heap + 1]) return;
        const to = [...from];
        for (let left = size - 1, place = heap; left >= 0; left--) {
          // The shrinking heap sinks past those that are now larger.
          for (; symmetry && to[place + 1] > left; place++) to[place] = to[place + 1];
          to[place] = left;
          emit(to, heap, left);
        }
      });
    },
    numbered: symmetry ? numberedSortedHeaps : numberedHeaps,
    triedMoves: (bound) => (symmetry ? undefined : STEPS_PER_LINE * bound.length),
    word: (from, heap, left) => ({
      label: `take ${from[heap] - left} from ${symmetry ? from[heap] : `heap ${heap + 1}`}`,
      action: `${symmetry ? '' : `h${heap + 1}:`}${from[heap]}→${left}`,
      arrow: `${symmetry ? from[heap] : `h${heap + 1}:`}−${from[heap] - left}`,
      gestures: from.flatMap((size, each) =>
        (symmetry ? size === from[heap] : each === heap) ? [[cellPart(each, left)]] : [],
      ),
    }),
    picture: (position, bound) => ({
      kind: 'heaps',
      piece: 'counter',
      heaps: position,
      longest: Math.max(...bound),
      sorted: symmetry,
    }),
    write: (position) => `nim(${position.join(',')})`,
    grundy: nimSum,
    grundyWithin: () => nimSum,
    height: sum,
    eachMoveTo(from, grundy, emit) {
      const change = nimSum(from) ^ grundy;
      from.forEach((size, heap) => {
        const left = size ^ change;
        if (left < size) emit(from.with(heap, left), heap, left);
      });
    },
    explain: (position) => [explain(position, stuckWins)],
  };
}

export const nim = defineGame({
  name: 'nim',
  title: 'Nim',
  about: 'Take as many counters as you like from one heap.',
  reading:
    'A position is its heaps. 5→2, or 5−3, takes a heap of 5 down to 2, and h1 is the first heap.',
  options,
  asTree: { heaps: '1,2,2' },
  presets: [
    { name: 'classic', title: '3, 4, 5', about: 'The usual first game of Nim.', rules: {} },
    {
      name: 'two-heaps',
      title: 'Two heaps',
      about: 'The winner keeps the heaps equal.',
      rules: { heaps: '7,7', symmetry: false },
    },
    {
      name: 'marienbad',
      title: 'Marienbad',
      proper: true,
      about: 'Heaps of 1, 3, 5 and 7, and the last counter loses.',
      rules: { heaps: '1,3,5,7', misere: true },
    },
  ],
  preferences: preferences('equal', 'even', 'pairs', 'nimSum'),
  conditions: [
    { text: 'loss iff xor(p) = 0', about: 'The rule of the nim-sum.' },
    { text: 'loss implies sum(p) mod 2 = 0', about: 'Is a lost total always even?' },
  ],
  notations: [
    listNotation('nim', '3,4,5', (heaps) =>
      nimRules({ heaps: String(heaps), symmetry: false, misere: false }),
    ),
  ],
  sizeTable: {
    title: 'Two-heap Nim',
    axes: ['first heap', 'second heap'],
    first: 0,
    usual: 500,
    most: 500,
    about: 'Two heaps are lost exactly when they are equal, and their value is their nim-sum.',
    notation: 'nim',
    value: (row, column, algebra) => algebra.nimber(row ^ column),
  },
  describe: (rules) => [
    `Heaps of ${plainList(rules.heaps)}${rules.symmetry ? '' : ', kept in order'}.`,
    'Take any number from one heap.',
    endingWords(rules),
  ],
  ...listGame(nimRules),
});
