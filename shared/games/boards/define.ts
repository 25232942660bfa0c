import type { z } from 'zod';
import type { BoardRules } from '../../board/compiled';
import { readData } from '../../board/data';
import { describeBoardGame, readingOf } from '../../board/describe';
import { RulesFault } from '../../board/fault';
import { buildBoardGame, estimateBoardGame } from '../../board/game';
import { preferencesFor } from '../../board/preferences';
import { presentationOf } from '../../board/presentation';
import { compileRules } from '../../board/rules';
import type { BoardGameInput } from '../../board/schema';
import { exampleConditions } from '../../board/words';
import { badInput } from '../../core/errors';
import { memoize } from '../../core/memoize';
import type { Rules } from '../../core/options';
import {
  defineGame,
  type GameDefinition,
  type OptionsSchema,
  type Spec,
} from '../../graph/model/definition';

interface BoardGameSpec<S extends OptionsSchema> extends Spec<S> {
  /** The options that it is first unfolded with, where the usual ones make too large a tree, or an endless one. */
  asTree?: Rules;
  /** What to call a rule set, in place of the game's title and the preset's. */
  called?: (options: z.output<S>) => string;
  data(options: z.output<S>): BoardGameInput;
}

export interface BoardGameDefinition extends GameDefinition {
  /** The data that some options give. Those that are left out have their usual values. */
  dataOf(options: Rules): BoardGameInput;
}

export function hasData(game: GameDefinition): game is BoardGameDefinition {
  return 'dataOf' in game;
}

/** Lets a game be opened as data. */
export function withData<S extends OptionsSchema>(
  definition: GameDefinition,
  options: S,
  data: (options: z.output<S>) => BoardGameInput,
): BoardGameDefinition {
  const { title } = definition.listing;
  return { ...definition, dataOf: (given) => ({ title, ...data(options.parse(given)) }) };
}

/** A game of the library that is a function from its options to a board game's data. */
export function defineBoardGame<S extends OptionsSchema>(
  spec: BoardGameSpec<S>,
): BoardGameDefinition {
  const rulesOf = memoize((options: z.output<S>): BoardRules => {
    try {
      return compileRules(spec.data(options));
    } catch (error) {
      // The user chose options, and has never seen the data. They can only ask for too large a board.
      throw error instanceof RulesFault ? badInput(`${error.problem} Make it smaller.`) : error;
    }
  });
  const usual = readData(spec.data(spec.options.parse({})));
  const definition = defineGame({
    ...spec,
    shelf: 'board',
    symmetric: true,
    preferences: preferencesFor(usual),
    conditions: exampleConditions(usual),
    reading: (options) => readingOf(rulesOf(options).data),
    describe: (options) => describeBoardGame(rulesOf(options).data),
    estimate: (options, from, symmetry) => estimateBoardGame(rulesOf(options), { from, symmetry }),
    build(options, from, progress, symmetry) {
      const rules = rulesOf(options);
      return buildBoardGame(rules, presentationOf(rules), { from, symmetry }, progress);
    },
  });
  return withData(definition, spec.options, (options) => spec.data(options));
}
