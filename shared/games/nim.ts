import { z } from 'zod';
import { defineGame } from '../model/definition';
import { optionWords } from '../model/options';
import { cellPart } from '../model/picture';
import { listGame, sum, type ListRules } from './impartial/list-game';
import { endingWords, listOption, misere, numbersOf } from './impartial/numbers';

const options = z.object({
  heaps: listOption('Heaps', 'The size of each heap.', '3,4,5'),
  symmetry: z.boolean().default(true).register(optionWords, {
    label: 'Ignore order',
    help: 'The same heaps in another order are the same position.',
  }),
  misere,
});

function nimRules({ heaps, symmetry, misere: stuckWins }: z.output<typeof options>): ListRules {
  const tidy = (numbers: number[]): number[] =>
    symmetry ? numbers.sort((a, b) => b - a) : numbers;
  return {
    start: tidy(numbersOf(heaps)),
    falling: symmetry,
    stuckWins,
    tidy,
    axes: ['first heap', 'second heap'],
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
    word: (from, heap, left) => ({
      label: `take ${from[heap] - left} from ${symmetry ? from[heap] : `heap ${heap + 1}`}`,
      action: `${from[heap]}→${left}`,
      gestures: from.flatMap((size, each) =>
        (symmetry ? size === from[heap] : each === heap) ? [[cellPart(each, left)]] : [],
      ),
    }),
    picture: (position, bound) => ({
      kind: 'heaps',
      piece: 'counter',
      heaps: position,
      longest: Math.max(...bound),
    }),
  };
}

export const nim = defineGame({
  name: 'nim',
  title: 'Nim',
  about: 'Take as many counters as you like from one heap.',
  reading: 'A position is its heaps. 5→2 takes a heap of 5 down to 2.',
  options,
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
  describe: (rules) => [
    `Heaps of ${rules.heaps}${rules.symmetry ? '' : ', kept in order'}.`,
    'Take any number from one heap.',
    endingWords(rules),
  ],
  ...listGame(nimRules),
});
