import { z } from 'zod';
import { wholeOption, MAX_WHOLE } from '../core/options';
import { formatList, pluralise } from '../core/text';
import { cellPart } from '../figure/pictures/picture';
import { defineGame } from '../graph/model/definition';
import type { Algebra } from '../values/algebra/algebra';
import type { Notation } from '../values/model/summand';
import { listGame } from './impartial/list-game';
import type { ListRules, Numbered } from './impartial/list-rules';
import { listSummand } from './impartial/list-summand';
import {
  endingWords,
  exactly,
  listOption,
  misere,
  numbersOf,
  readNumbers,
  type Check,
} from './impartial/numbers';
import { preferences } from './impartial/preferences';
import { HeapSequence, sequenceExplanation } from './impartial/sequence';

const USUAL_TAKE = '1,2';

const positive: Check = (numbers) =>
  numbers.includes(0) ? 'a move must take at least 1' : undefined;

const options = z.object({
  heap: wholeOption('Bricks', 'How many there are at the start.', 7, [0, MAX_WHOLE]),
  take: listOption('Take', 'The numbers of bricks that one move may take.', USUAL_TAKE, {
    check: positive,
  }),
  misere,
});

function amountsOf(take: string): number[] {
  return [...new Set(numbersOf(take))].sort((a, b) => a - b);
}

function sequenceOf(amounts: number[], algebra: Algebra): HeapSequence {
  return algebra.table(
    `bricks ${String(amounts)}`,
    () =>
      new HeapSequence(
        {
          markOptions(heap, values, seen) {
            for (const amount of amounts)
              if (amount <= heap) seen[values[heap - amount]] = heap + 1;
          },
          rule: `taking ${formatList(amounts.map(String), 'or')}`,
          valueBound: () => amounts.length + 1,
          most: 4_000_000,
          theorem: {
            name: 'the periodicity theorem for subtraction games',
            // A value depends only on as many before it as the largest move takes.
            needs: ({ from, length }) => from + length + Math.max(...amounts),
          },
        },
        algebra.progress,
      ),
  );
}

/** A position's number is its heap, so a move is a subtraction. `amounts` must be in rising order. */
function numberedBricks(amounts: number[], largest: number): Numbered {
  return {
    successors(heap, out) {
      let count = 0;
      for (; count < amounts.length && amounts[count] <= heap; count++)
        out[count] = heap - amounts[count];
      return count;
    },
    predecessors(heap, out) {
      let count = 0;
      for (; count < amounts.length && heap + amounts[count] <= largest; count++)
        out[count] = heap + amounts[count];
      return count;
    },
    mostPredecessors: amounts.length,
  };
}

function bricksRules({ heap, take, misere: stuckWins }: z.output<typeof options>): ListRules {
  const amounts = amountsOf(take);
  return {
    title: 'Pick-Up-Bricks',
    start: [heap],
    falling: false,
    stuckWins,
    check: exactly(1),
    mostMoves: () => amounts.length,
    eachMove([size], emit) {
      for (const amount of amounts) if (amount <= size) emit([size - amount], amount, 0);
    },
    numbered: (_, [largest]) => numberedBricks(amounts, largest),
    word: ([size], amount) => ({
      label: `take ${amount}`,
      action: `−${amount}`,
      gestures: [[cellPart(0, size - amount)]],
    }),
    picture: (heaps, [longest]) => ({ kind: 'heaps', piece: 'brick', heaps, longest }),
    write: ([size]) =>
      String(amounts) === USUAL_TAKE ? `bricks(${size})` : `bricks(${size}, [${String(amounts)}])`,
    grundy: ([size], algebra) => sequenceOf(amounts, algebra).at(size),
    explain: (heaps, algebra, terms) =>
      stuckWins ? [] : [sequenceExplanation(sequenceOf(amounts, algebra), heaps, terms)],
  };
}

/** `bricks(7)`, or with the amounts that may be taken, `bricks(7, [1,3,4])`. */
const notation: Notation = {
  name: 'bricks',
  title: 'Pick-Up-Bricks',
  example: '7',
  read(text, algebra) {
    const [, size = text, amounts = USUAL_TAKE] = /^([^[]*)[,;]\s*(\[.*\])\s*$/s.exec(text) ?? [];
    const heaps = readNumbers(size, exactly(1));
    const take = readNumbers(amounts, positive);
    const rules = bricksRules({ heap: heaps[0], take: String(take), misere: false });
    return listSummand(rules, heaps, algebra);
  },
};

export const bricks = defineGame({
  name: 'bricks',
  title: 'Pick-Up-Bricks',
  about: 'Take an allowed number of bricks from the one heap.',
  reading: 'A position is the number of bricks left. −2 takes two.',
  options,
  presets: [
    { name: 'classic', title: 'One or two', about: 'The multiples of 3 are lost.', rules: {} },
    {
      name: 'twenty-one',
      title: 'Twenty-one',
      about: 'Take up to three, and avoid the last.',
      rules: { heap: 21, take: '1,2,3', misere: true },
    },
    {
      name: 'squares',
      title: 'Four squares',
      about: 'Take 1, 4, 9 or 16.',
      rules: { heap: 20, take: '1,4,9,16' },
    },
  ],
  preferences: preferences('even', 'threes', 'fours'),
  conditions: [{ text: 'loss iff n mod 3 = 0', about: 'Are the multiples of 3 the lost heaps?' }],
  notations: [notation],
  describe: (rules) => [
    `${pluralise(rules.heap, 'brick')}.`,
    `Take ${formatList(amountsOf(rules.take).map(String), 'or')}.`,
    endingWords(rules),
  ],
  ...listGame(bricksRules),
});
