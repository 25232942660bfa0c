import { badInput, quote } from '../../core/errors';
import { otherSide, type Side } from '../../core/players';
import { luringMove } from '../analysis/lure';
import { sightedChoices } from '../analysis/opponent';
import { tryPlan, type Plan } from '../analysis/plan';
import { bestMoves } from '../analysis/ranking';
import { strategist, strategyPositions } from '../analysis/strategy';
import { sideAfter } from '../model/game';
import type { PlanReport, StrategyTable } from '../results';
import type { Solution } from '../solver/solve';
import { solvedAt } from '../drawing/solved-position';
import type { PositionRef, SolvedPosition } from '../drawing/drawing';
import type { GraphParams } from './methods';
import type { OpenGame } from './open';
import { solvedPage } from './pages';
import { movesAt } from './positions';
import { positionOf, requireWithMover } from '../analysis/subgame';

const MAX_STRATEGY_ROWS = 1000;

function candidateMoves(
  solution: Solution,
  from: number,
  { at, opponent, sight, evaluation, horizon }: GraphParams<'reply'>,
): number[] {
  switch (opponent) {
    case 'perfect':
      return bestMoves(solution, from);
    case 'sighted':
      return sightedChoices(solution, from, sight, evaluation);
    case 'setter':
      return [luringMove(solution, from, at.side, { victim: otherSide(at.side), sight, horizon })];
  }
}

/** The computer's move. `luck`, from 0 to below 1, settles a choice among equals. */
export function reply(solution: Solution, params: GraphParams<'reply'>): SolvedPosition {
  const { at, luck } = params;
  const from = positionOf(solution, at.position);
  if (solution.degree[from] === 0) throw badInput('The game is over.');
  const choices = candidateMoves(solution, from, params);
  const to = choices[Math.floor(luck * choices.length)];
  return solvedAt(solution, to, sideAfter(solution.game, at.side, to));
}

export function strategyTable(solution: Solution, root: PositionRef, inDraw: Side): StrategyTable {
  const from = positionOf(solution, root.position);
  const side = strategist(solution, from, root.side, inDraw);
  const positions = strategyPositions(solution, from, root.side, side, MAX_STRATEGY_ROWS);
  const rows = positions.slice(0, MAX_STRATEGY_ROWS).map((position) => ({
    solved: solvedAt(solution, position, side),
    move: movesAt(solution, position, side)[0],
  }));
  return { side, rows, complete: positions.length <= MAX_STRATEGY_ROWS };
}

export function checkPreferences({ preferences }: OpenGame, names: readonly string[]): void {
  const unknown = names.find((name) => !preferences.some((each) => each.name === name));
  if (unknown !== undefined) throw badInput(`This game has no preference ${quote(unknown)}.`);
}

export function planReport(open: OpenGame, plan: Plan, limit?: number): PlanReport {
  const { solution } = open;
  checkPreferences(open, plan.preferences);
  const withMover = requireWithMover(solution, 'A rule of thumb can be tried');
  const { line, ...result } = tryPlan(solution, plan);
  return { ...result, positions: solvedPage(withMover, line, { limit }), length: line.length };
}
