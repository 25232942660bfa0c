import { z } from 'zod';
import { formatCount } from '../core/text';
import { defineGame } from '../graph/model/definition';
import { withData } from './boards/define';
import {
  boardOption,
  counterData,
  counterGame,
  countOf,
  readSummand,
  type CounterRules,
} from './counter-board';
import type { CounterBoard } from './counter-moves';
import { partizanOptions, startWords, summandGame } from './partizan';

/** A strip with more arrangements than this is not valued. One of 13 squares has no more. */
const MAX_ARRANGEMENTS = 100_000;

function choose(all: number, some: number): number {
  let ways = 1;
  for (let step = 1; step <= some; step++) ways = (ways * (all - some + step)) / step;
  return Math.round(ways);
}

function arrangements(board: CounterBoard): number {
  const { length } = board;
  const toads = countOf(board, 'T');
  return choose(length, toads) * choose(length - toads, countOf(board, 'F'));
}

const RULES: CounterRules = {
  name: 'toads',
  title: 'Toads and Frogs',
  letters: 'TF',
  example: 'TT..FF',
  sized: (each, gap) => 'T'.repeat(each) + '.'.repeat(gap) + 'F'.repeat(each),
  isStrip: true,
  sizes: {
    axes: ['toads, and as many frogs', 'squares between them'],
    usual: 3,
    most: 4,
    about: 'Each strip is its own negative, so it favours neither player.',
  },
  data: {
    sides: { A: { piece: 'toad', forward: 'right' }, B: { piece: 'frog', forward: 'left' } },
    moves: [
      { kind: 'step', directions: ['forward'] },
      { kind: 'jump', directions: ['forward'], over: 'enemy' },
    ],
  },
  words: ([, from], [, to]) => ({
    label: `${Math.abs(to - from) > 1 ? 'jump' : 'slide'} from ${from + 1} to ${to + 1}`,
    action: `${from + 1}→${to + 1}`,
  }),
  // A toad at the right end, or a frog at the left, never moves and cannot be jumped.
  pieces: (strip) => [strip.replace(/^F+|T+$/g, '') || '.'],
  whyTooLarge: (piece) =>
    arrangements(piece) > MAX_ARRANGEMENTS
      ? `Toads and Frogs is valued where the counters can stand in up to ${formatCount(MAX_ARRANGEMENTS)} ways, as on any strip of 13 squares.`
      : null,
  mirrored: (strip) => Array.from(strip).reverse().join(''),
  positions: arrangements,
};

const options = z.object({
  strip: boardOption(RULES, 'Strip', 'T is a toad, F a frog, and a dot an empty square.'),
  ...partizanOptions,
});

const definition = defineGame({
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

export const toads = withData(definition, options, (rules) =>
  counterData(RULES, rules.strip, rules),
);
