import type { Answers } from '../../shared/core/reading';
import type { GameChoice } from '../../shared/core/schemas';
import { expressionOfGame } from '../../shared/study/rewritten';
import { settledExpression } from '../../shared/values/service/sums';
import type { RunSettings } from '../worker/load';

/** A game as it was typed, with how its rules are to be run. */
export type TypedGame = GameChoice & RunSettings;

/** The game `sum`, with only the meaning that the answers give its parts. Any other game stays as it is. */
export function withPartsRead(choice: GameChoice, answers: Answers): GameChoice {
  const parts = expressionOfGame({ ...choice, game: choice.game.trim().toLowerCase() });
  if (parts === null) return choice;
  return { ...choice, rules: { ...choice.rules, parts: settledExpression(parts, answers) } };
}
