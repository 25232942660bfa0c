import { z } from 'zod';
import { formatCount } from '../core/text';
import { defineGame } from '../graph/model/definition';
import {
  boardOption,
  counterGame,
  countOf,
  readSummand,
  type CounterBoard,
  type CounterRules,
  type CounterMove,
} from './counter-board';
import { partizanOptions, startWords, summandGame } from './partizan';

/** A strip with more arrangements than this is not valued. One of 13 squares has no more. */
const MAX_ARRANGEMENTS = 100_000;

function choose(all: number, some: number): number {
  let ways = 1;
  for (let step = 1; step <= some; step++) ways = (ways * (all - some + step)) / step;
  return Math.round(ways);
}

function arrangements(board: CounterBoard): number {
  const { length } = board[0];
  const toads = countOf(board, 'T');
  return choose(length, toads) * choose(length - toads, countOf(board, 'F'));
}

const RULES: CounterRules = {
  name: 'toads',
  title: 'Toads and Frogs',
  letters: 'TF',
  example: 'TT..FF',
  sized: (each, gap) => ['T'.repeat(each) + '.'.repeat(gap) + 'F'.repeat(each)],
  isStrip: true,
  sizes: {
    axes: ['toads, and as many frogs', 'squares between them'],
    usual: 3,
    most: 4,
    about: 'Each strip is its own negative, so it favours neither player.',
  },
  steps([strip], side) {
    const own = side === 0 ? 'T' : 'F';
    const other = side === 0 ? 'F' : 'T';
    const way = side === 0 ? 1 : -1;
    return Array.from(strip).flatMap((letter, square): CounterMove[] => {
      const target = square + (strip[square + way] === other ? 2 * way : way);
      return letter === own && strip[target] === '.'
        ? [{ from: [0, square], to: [0, target] }]
        : [];
    });
  },
  words: ({ from: [, from], to: [, to] }) => ({
    label: `${Math.abs(to - from) > 1 ? 'jump' : 'slide'} from ${from + 1} to ${to + 1}`,
    action: `${from + 1}→${to + 1}`,
  }),
  // A toad at the right end, or a frog at the left, never moves and cannot be jumped.
  pieces: ([strip]) => [[strip.replace(/^F+|T+$/g, '') || '.']],
  whyTooLarge: (piece) =>
    arrangements(piece) > MAX_ARRANGEMENTS
      ? `Toads and Frogs is valued where the counters can stand in up to ${formatCount(MAX_ARRANGEMENTS)} ways, as on any strip of 13 squares.`
      : null,
  mirrored: ([strip]) => [Array.from(strip).reverse().join('')],
  positions: arrangements,
};

const options = z.object({
  strip: boardOption(RULES, 'Strip', 'T is a toad, F a frog, and a dot an empty square.'),
  ...partizanOptions,
});

export const toads = defineGame({
  ...counterGame(RULES),
  about: 'Left’s toads go right, and Right’s frogs left: a step, or a jump over the other kind.',
  reading:
    'A position is the strip, with a dot for an empty square. 2→3 is a move from square 2 to 3.',
  options,
  presets: [
    { name: 'classic', title: 'Two of each', about: 'Worth star: whoever starts wins.', rules: {} },
    {
      name: 'up',
      title: 'Worth up',
      about: 'Left wins, by less than any number.',
      rules: { strip: 'TFT.TFF' },
    },
    {
      name: 'hot',
      title: 'Three of each',
      about: 'A switch: both want to move.',
      rules: { strip: 'TTT..FFF' },
    },
  ],
  describe: (rules) => [
    `The strip ${rules.strip}.`,
    'Left moves a T right and Right an F left, into an empty square, over at most one of the other kind.',
    startWords(rules),
  ],
  ...summandGame(({ strip }: z.output<typeof options>, algebra) => [
    readSummand(RULES, strip, algebra),
  ]),
});
