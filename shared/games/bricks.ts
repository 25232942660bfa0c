import { z } from 'zod';
import { defineGame } from '../model/definition';
import { cellPart } from '../model/picture';
import { counted, listed } from '../model/words';
import { listGame, type ListRules } from './impartial/list-game';
import {
  endingWords,
  exactly,
  listOption,
  misere,
  numbersOf,
  sizeOption,
} from './impartial/numbers';

const options = z.object({
  heap: sizeOption('Bricks', 'How many there are at the start.', 7, 0),
  take: listOption('Take', 'The numbers of bricks that one move may take.', '1,2', (numbers) =>
    numbers.includes(0) ? 'a move must take at least 1' : undefined,
  ),
  misere,
});

function amountsOf(take: string): number[] {
  return [...new Set(numbersOf(take))].sort((a, b) => a - b);
}

function bricksRules({ heap, take, misere: stuckWins }: z.output<typeof options>): ListRules {
  const amounts = amountsOf(take);
  return {
    start: [heap],
    falling: false,
    stuckWins,
    check: exactly(1),
    mostMoves: () => amounts.length,
    eachMove([size], emit) {
      for (const amount of amounts) if (amount <= size) emit([size - amount], amount, 0);
    },
    word: ([size], amount) => ({
      label: `take ${amount}`,
      action: `−${amount}`,
      gestures: [[cellPart(0, size - amount)]],
    }),
    picture: (heaps, [longest]) => ({ kind: 'heaps', piece: 'brick', heaps, longest }),
  };
}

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
      title: 'Squares',
      about: 'Take a square number.',
      rules: { heap: 20, take: '1,4,9,16' },
    },
  ],
  describe: (rules) => [
    `${counted(rules.heap, 'brick')}.`,
    `Take ${listed(amountsOf(rules.take).map(String), 'or')}.`,
    endingWords(rules),
  ],
  ...listGame(bricksRules),
});
