// What a search takes a position to be worth when it looks no further.
import { compileNumber } from '../../conditions/compile';
import { orFault, type Fault } from '../../conditions/fault';
import { completionsOf } from '../../conditions/names';
import { parseCondition } from '../../conditions/parse';
import { nearestFraction } from '../../conditions/real';
import type { Completion, Example, Word, Words } from '../../conditions/vocabulary';
import { NOUGHT, type Fraction } from '../../core/fraction';
import { Cache, memoize } from '../../core/memoize';
import type { Solution } from '../solver/solve';
import { vocabularyOf } from './vocabulary';

/** For the player to move. */
export type Evaluation = (position: number) => Fraction;

const ALL_LEVEL: Evaluation = () => NOUGHT;

const lastRead = memoize<Solution, Cache<string, Evaluation | { fault: Fault }>>(
  () => new Cache(1),
);

function readEvaluation(solution: Solution, text: string): Evaluation | { fault: Fault } {
  if (text.trim() === '') return ALL_LEVEL;
  return lastRead(solution).get(text, () =>
    orFault((): Evaluation => {
      const read = compileNumber(text, parseCondition(text), vocabularyOf(solution));
      return (position) => nearestFraction(read(position)) ?? NOUGHT;
    }),
  );
}

/**
 * A position at which the text has no value counts 0. So does every position while the text has a
 * fault, which `evaluationHelp` reports.
 */
export function evaluationOf(solution: Solution, text: string): Evaluation {
  const read = readEvaluation(solution, text);
  return 'fault' in read ? ALL_LEVEL : read;
}

/** A game is offered the first for which it has a word of this name and type. */
const SUITED_EXAMPLES: [word: string, type: Word<number>['type'], Example][] = [
  ['lines', 'number', { text: 'lines - their_lines', about: 'Keep more lines open.' }],
  ['lead', 'number', { text: 'lead', about: 'Be ahead on points.' }],
  ['mine', 'number', { text: 'mine - theirs', about: 'Have more pieces.' }],
  ['mine', 'list', { text: 'sum(mine) - sum(theirs)', about: 'Have more on your side.' }],
  ['p', 'list', { text: 'sum(p) mod 2 - 1/2', about: 'An odd total is good.' }],
];

const MOBILITY: Example = { text: 'moves', about: 'Have many moves to choose from.' };

export interface EvaluationHelp {
  completions: Completion[];
  examples: Example[];
  fault: Fault | null;
}

export function evaluationHelp(solution: Solution, text: string): EvaluationHelp {
  // Only what can be seen in a position is offered. The other words would read the solved answer.
  const whole = vocabularyOf(solution);
  const words: Words<number> = { moves: whole.words.moves, ...solution.game.parts };
  const vocabulary = { ...whole, words };
  const suited = SUITED_EXAMPLES.find(([word, type]) => word in words && words[word].type === type);
  const read = readEvaluation(solution, text);
  return {
    completions: completionsOf(vocabulary),
    examples: suited ? [suited[2], MOBILITY] : [MOBILITY],
    fault: 'fault' in read ? read.fault : null,
  };
}
