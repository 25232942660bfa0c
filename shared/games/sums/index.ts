import { z } from 'zod';
import { defineGame, type GameDefinition } from '../../graph/model/definition';
import { textOption } from '../../core/options';
import type { Notation } from '../../values/model/summand';
import { abridge } from '../../core/text';
import { endingWords } from '../impartial/numbers';
import { partizanOptions, summandGame } from '../partizan';
import { parseSum } from '../../values/model/expression';

const PARTS = { label: 'Parts', help: 'The games to play side by side, as an expression.' };
const OWN = { label: 'Own games', help: 'What own(…) stands for among the parts, as JSON.' };

const options = z.object({
  parts: textOption(PARTS, 'nim(1,2) + bricks(4)', (text) => text.trim()),
  ...partizanOptions,
  own: textOption({ ...OWN, hidden: true }, ''),
});

/** The game of several others played side by side. `notationsFor` gives those that an expression may use. */
export function sumOf(notationsFor: (parts: string) => readonly Notation[]): GameDefinition {
  return defineGame({
    optional: ['own'],
    name: 'sum',
    title: 'A sum of games',
    about: 'Several games side by side. A move is made in any one of them.',
    reading: 'A position is its parts, in order. “2:” begins a move in the second.',
    options,
    presets: [
      {
        name: 'mixed',
        title: 'Nim and bricks',
        proper: true,
        about: 'Both parts are won, and so is the sum.',
        rules: {},
      },
      {
        name: 'equal',
        title: 'Equal values',
        about: 'Two different games of one value, so the second player wins.',
        rules: { parts: 'chomp(2,2) + kayles(2)' },
      },
      {
        name: 'halves',
        title: 'Two halves',
        about: 'Two stalks worth 1/2 balance one orange edge, so whoever starts loses.',
        rules: { parts: 'hackenbush(LR) + hackenbush(LR) + hackenbush(R)' },
      },
    ],
    describe: (rules, { turns }) => [
      `${abridge(rules.parts, 200)}.`,
      'Move in any one part.',
      endingWords(rules),
      ...(rules.first === 'right' && turns?.partizan ? ['Right starts.'] : []),
    ],
    ...summandGame(({ parts }: z.output<typeof options>, algebra) =>
      parseSum(parts, notationsFor(parts), algebra),
    ),
  });
}
