import type { Estimate, Preference } from '../graph/model/definition';
import { startingFrom, type Game } from '../graph/model/game';
import { choiceOption } from '../core/options';
import { noProgress, type Progress } from '../core/progress';
import { textOf, type Summand } from '../values/model/summand';
import { algebraFor, type Algebra } from '../values/algebra/algebra';
import { misere } from './impartial/numbers';
import { PREFERENCES, productEstimate, productGame } from './sums/product';

const first = choiceOption(['left', 'right'], {
  label: 'First',
  help: 'Who starts, where Left and Right have different moves.',
  partizanOnly: true,
});

/** What every game between Left and Right has, after its own options. */
export const partizanOptions = { first, misere };

export interface PartizanRules {
  first: 'left' | 'right';
  misere?: boolean;
}

export function startWords(rules: PartizanRules): string {
  const player = rules.first === 'left' ? 'Left' : 'Right';
  return `${player} starts, and whoever cannot move ${rules.misere ? 'wins' : 'loses'}.`;
}

/** The parts of a game's definition that follow from its start being a sum, even of one part. */
export function summandGame<R extends PartizanRules>(
  partsOf: (rules: R, algebra: Algebra) => Summand[],
): {
  preferences: readonly Preference[];
  estimate: (rules: R) => Estimate;
  build: (rules: R, from: string | undefined, progress: Progress) => Game;
} {
  return {
    preferences: PREFERENCES,
    estimate(rules) {
      const parts = partsOf(rules, algebraFor(noProgress));
      const hasValue = !rules.misere && !parts.some((part) => part.isPastValuing?.());
      const expression = hasValue ? textOf(parts) : undefined;
      return { ...productEstimate(parts), expression };
    },
    build(rules, from, progress) {
      const algebra = algebraFor(progress);
      const play = {
        stuckWins: rules.misere === true,
        first: rules.first === 'left' ? 0 : 1,
      } as const;
      return startingFrom(productGame(partsOf(rules, algebra), play, algebra), from);
    },
  };
}
