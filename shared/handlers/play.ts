import { luringMove } from '../analysis/lure';
import { sightedChoices } from '../analysis/opponent';
import { tryPlan, type Plan } from '../analysis/plan';
import { bestMoves } from '../analysis/ranking';
import type { Solution } from '../analysis/solve';
import { strategist, strategyPositions } from '../analysis/strategy';
import { badInput, quoted } from '../model/errors';
import { otherSide, sideAfter, type Side } from '../model/game';
import type { Params } from '../protocol';
import type { PlanReport, StrategyTable } from '../results';
import { spotAt, spotsAlong } from '../view/spots';
import type { Spot, SpotRef } from '../view/types';
import { positionOf, seatedOf, type OpenGame } from './open';
import { movesAt } from './positions';

const MOST_STRATEGY_ROWS = 1000;

/** The computer's move. `luck`, from 0 to below 1, settles a choice among equals. */
export function reply(
  solution: Solution,
  { at, opponent, sight, horizon, luck }: Params<'reply'>,
): Spot {
  const from = positionOf(solution, at.position);
  if (solution.degree[from] === 0) throw badInput('The game is over.');
  let choices: number[];
  if (opponent === 'perfect') choices = bestMoves(solution, from);
  else if (opponent === 'sighted') choices = sightedChoices(solution, from, sight);
  else
    choices = [luringMove(solution, from, at.side, { victim: otherSide(at.side), sight, horizon })];
  const to = choices[Math.floor(luck * choices.length)];
  return spotAt(solution, to, sideAfter(solution.game, at.side, to));
}

export function strategyTable(solution: Solution, root: SpotRef, inDraw: Side): StrategyTable {
  const from = positionOf(solution, root.position);
  const side = strategist(solution, from, root.side, inDraw);
  const positions = strategyPositions(solution, from, root.side, side, MOST_STRATEGY_ROWS);
  const rows = positions.slice(0, MOST_STRATEGY_ROWS).map((position) => ({
    spot: spotAt(solution, position, side),
    move: movesAt(solution, position, side)[0],
  }));
  return { side, rows, complete: positions.length <= MOST_STRATEGY_ROWS };
}

export function planReport({ solution, preferences }: OpenGame, plan: Plan): PlanReport {
  const unknown = plan.preferences.find((name) => !preferences.some((each) => each.name === name));
  if (unknown !== undefined) throw badInput(`This game has no preference ${quoted(unknown)}.`);
  const seated = seatedOf(solution, 'A rule of thumb can be tried');
  const { line, ...result } = tryPlan(solution, plan);
  return { ...result, spots: spotsAlong(seated, line) };
}
