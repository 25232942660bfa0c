import { z } from 'zod';
import { defineGame } from '../model/definition';
import { cellPart } from '../model/picture';
import { listGame, type ListRules } from './impartial/list-game';
import { endingWords, exactly, listOption, misere, numbersOf } from './impartial/numbers';

const options = z.object({
  heaps: listOption('Heaps', 'The size of each heap.', '7,8', exactly(2)),
  misere,
});

function wythoffRules({ heaps, misere: stuckWins }: z.output<typeof options>): ListRules {
  return {
    start: numbersOf(heaps),
    falling: false,
    stuckWins,
    check: exactly(2),
    axes: ['first heap', 'second heap'],
    mostMoves: ([first, second]) => first + second + Math.min(first, second),
    eachMove([first, second], emit) {
      const take = (a: number, b: number): void => emit([first - a, second - b], a, b);
      for (let amount = 1; amount <= first; amount++) take(amount, 0);
      for (let amount = 1; amount <= second; amount++) take(0, amount);
      for (let amount = 1; amount <= Math.min(first, second); amount++) take(amount, amount);
    },
    word: ([first, second], a, b) => ({
      label: `take ${a || b} from ${a && b ? 'both' : a ? 'the first' : 'the second'}`,
      action: `${a && b ? '↙' : a ? '↓' : '←'}${a || b}`,
      gestures: [[cellPart(first - a, second - b)]],
    }),
    picture: ([row, column], bound) => ({
      kind: 'queen',
      row,
      column,
      rows: bound[0] + 1,
      columns: bound[1] + 1,
    }),
  };
}

export const wythoff = defineGame({
  name: 'wythoff',
  title: 'Wythoff’s game',
  about: 'Take from one heap, or equally from both: move the queen toward the corner.',
  reading:
    'A position is its two heaps, the queen’s row and column from 0. ↙3 takes three from both.',
  options,
  presets: [
    { name: 'classic', title: '7 and 8', about: 'Corner the Queen on a small board.', rules: {} },
    {
      name: 'large',
      title: '10 and 15',
      about: 'Three different moves win.',
      rules: { heaps: '10,15' },
    },
  ],
  describe: (rules) => [
    `Heaps of ${rules.heaps}.`,
    'Take any number from one heap, or equally from both.',
    endingWords(rules),
  ],
  ...listGame(wythoffRules),
});
