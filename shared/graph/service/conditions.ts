import { compileCondition } from '../../conditions/compile';
import { explainByGaps, type Gap } from '../../conditions/gaps';
import { completionsOf } from '../../conditions/names';
import { parseCondition, readsAsClaim } from '../../conditions/parse';
import type { Example } from '../../conditions/vocabulary';
import { Cache, memoize } from '../../core/memoize';
import {
  firstMembers,
  movesLeft,
  selectedPositions,
  select,
  type Selection,
} from '../analysis/selection';
import { vocabularyOf } from '../analysis/vocabulary';
import type { ConditionHelp, Matches } from '../answers';
import type { Overview } from '../results';
import type { Condition } from '../schemas';
import type { Solution } from '../solver/solve';
import { solvedAt } from '../drawing/solved-position';
import type { OpenGame } from './open';
import { positionOf } from '../analysis/subgame';

type Selected = Selection & { claim: boolean; gaps: Gap<number>[] };

/** One condition is counted, drawn, and used as a filter and a goal in turn, so the last is kept. */
const lastSelected = memoize<Solution, Cache<string, Selected>>(() => new Cache(1));

/** The positions that meet a condition, or at which a claim fails. */
export function selectedBy(solution: Solution, condition: Condition): Selected {
  const { text } = condition;
  const expression = parseCondition(text);
  const claim = condition.claim ?? readsAsClaim(expression);
  return lastSelected(solution).get(`${claim} ${text}`, () => {
    const { test, gaps } = compileCondition(text, expression, vocabularyOf(solution));
    return { ...select(solution, claim ? (position) => !test(position) : test), claim, gaps };
  });
}

export function matchesOf(solution: Solution, condition: Condition, limit = Infinity): Matches {
  const selected = selectedBy(solution, condition);
  const { claim, count, gaps } = selected;
  const score = claim && count > 0 ? movesLeft(solution) : undefined;
  const listed = count > 0 ? firstMembers(solution, selected, limit, score) : [];
  const positions = listed.map((position) => solvedAt(solution, position));
  const absence =
    claim && count > 0 ? explainByGaps(gaps, selectedPositions(solution, selected)) : undefined;
  return { claim, count, checked: solution.order.length, positions, absence };
}

/** Those of some positions, such as a view's, that a condition picks out. */
export function matchesAmong(solution: Solution, condition: Condition, texts: string[]): string[] {
  const { members } = selectedBy(solution, condition);
  return texts.filter((text) => members.has(positionOf(solution, text)));
}

function usualExamples({ draws, noValues, impartial }: Overview): Example[] {
  return [
    draws > 0
      ? { text: 'draw and safe = 1', about: 'Only one move holds the draw.' }
      : { text: 'win and safe = 1 and moves > 1', about: 'Only one of the moves wins.' },
    { text: 'loss and distance >= 6', about: 'Lost, but not for a while.' },
    {
      text: 'loss and every(trap) and moves > 0',
      about: 'Lost, but the winner can go wrong at once.',
    },
    ...(impartial && noValues === null
      ? [{ text: 'loss iff grundy = 0', about: 'The lost positions are those of value 0.' }]
      : []),
  ];
}

export function conditionHelp({ solution, overview, conditions }: OpenGame): ConditionHelp {
  return {
    completions: completionsOf(vocabularyOf(solution)),
    examples: [...usualExamples(overview), ...conditions],
  };
}
