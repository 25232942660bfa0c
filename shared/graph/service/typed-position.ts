// A position such as 1,000 may be one number or two. Only what a user has just typed is in doubt:
// a text that Plyscope wrote, as in a study, is always of separate numbers.
import { unlessRefused } from '../../core/errors';
import { listReadings, settleList } from '../../core/number-lists';
import type { Answers } from '../../core/reading';
import type { GameChoice } from '../../core/schemas';
import { findGame } from '../../games';
import { isReached } from '../solver/explore';
import type { OpenGame } from './open';

/** A typed start for a game that is not yet solved, written so as to have one meaning. */
export function settleStart(choice: GameChoice, text: string, answers: Answers): string {
  const definition = findGame(choice.game);
  if (!definition.listPositions) return text;
  const ruleSet = definition.ruleSet(choice.rules, choice.preset);
  return settleList(text, answers, (list) => unlessRefused(() => ruleSet.estimate(list)) !== null);
}

/** The same for a position of a solved game, where a reading that the start reaches outranks one that it does not. */
export function settlePosition(open: OpenGame, text: string, answers: Answers): string {
  const { solution, overview } = open;
  const readings = listReadings(text);
  if (!readings || !findGame(overview.game).listPositions) return text;
  function isInGame(list: string): boolean {
    const parsed = unlessRefused(() => solution.game.parse(list));
    return parsed !== null && isReached(solution, parsed.position);
  }
  if (Object.values(readings).some(isInGame)) return settleList(text, answers, isInGame);
  return settleStart({ game: overview.game, rules: overview.rules }, text, answers);
}
