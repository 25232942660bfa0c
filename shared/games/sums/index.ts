import { z } from 'zod';
import { defineGame, type GameDefinition } from '../../model/definition';
import { startingFrom } from '../../model/game';
import { optionWords } from '../../model/options';
import { unwatched, type Pulse } from '../../model/pulse';
import type { Notation, Summand } from '../../model/summand';
import { algebraFor } from '../../model/values/algebra';
import { abridged } from '../../model/words';
import { endingWords, misere } from '../impartial/numbers';
import { parseSum } from './expression';
import { productEstimate, productGame } from './product';

const options = z.object({
  parts: z.string().trim().default('nim(1,2) + bricks(4)').register(optionWords, {
    label: 'Parts',
    help: 'The games to play side by side, as an expression.',
  }),
  misere,
});

/** The game of several others played side by side. */
export function sumOf(notations: readonly Notation[]): GameDefinition {
  const partsOf = ({ parts }: { parts: string }, pulse: Pulse): Summand[] =>
    parseSum(parts, notations, algebraFor(pulse));
  return defineGame({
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
    ],
    describe: (rules) => [
      `${abridged(rules.parts, 200)}.`,
      'Move in any one part.',
      endingWords(rules),
    ],
    estimate: (rules) => ({
      ...productEstimate(partsOf(rules, unwatched)),
      expression: rules.misere ? undefined : rules.parts,
    }),
    build: (rules, from, pulse) =>
      startingFrom(productGame(partsOf(rules, pulse), rules.misere, pulse), from),
  });
}
