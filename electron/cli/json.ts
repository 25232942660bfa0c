import { deepestTraps } from '../../shared/graph/analysis/traps';
import { pathwaysOf, trapReport } from '../../shared/graph/service/findings';
import type { OpenGame } from '../../shared/graph/service/open';
import { movesAt } from '../../shared/graph/service/positions';
import { partsOf, totalOf } from '../../shared/values/service/sums';
import type { Algebra } from '../../shared/values/algebra/algebra';
import { formatValue } from '../../shared/values/algebra/print';
import { birthday } from '../../shared/values/algebra/value';
import type { Pathway } from '../../shared/graph/views/highlights';
import type { SolvedPosition } from '../../shared/graph/views/view';

// Scripts rely on these fields: add to them, but never rename or remove one.

function texts(spots: SolvedPosition[]): string[] {
  return spots.map(({ position }) => position);
}

export function solveJson({ solution, overview }: OpenGame): object {
  const { game, rules, start, positions, moves, wins, losses, draws, cyclic } = overview;
  const options = movesAt(solution, solution.game.start, start.side).map(({ label, to }) => ({
    move: label,
    to: to.position,
    outcome: to.outcome,
    distance: to.distance,
  }));
  const { position, outcome, distance, grundy } = start;
  const counts = { positions, moves, wins, losses, draws };
  return {
    game,
    rules,
    start: position,
    outcome,
    distance,
    ...counts,
    cyclic,
    grundy,
    value: solution.game.value && formatValue(solution.game.value(solution.game.start)),
    options,
  };
}

export function trapsJson({ solution }: OpenGame, limit: number): object {
  const traps = deepestTraps(solution, limit).map((position) => {
    const trap = trapReport(solution, position);
    return {
      position: trap.spot.position,
      outcome: trap.spot.outcome,
      depth: trap.depth,
      trapMoves: texts(trap.trapMoves),
      escapes: texts(trap.escapes),
      setUp: texts(trap.setUp),
      punishment: texts(trap.punishment),
    };
  });
  return { traps };
}

export function pathwaysJson({ solution }: OpenGame): object {
  const { shortest, longest, bestPlay, longestForcedWin } = pathwaysOf(solution);
  const plain = (pathway: Pathway | null): object | null =>
    pathway && { moves: pathway.moves, positions: texts(pathway.spots) };
  return {
    shortest: plain(shortest),
    longest: plain(longest),
    bestPlay: plain(bestPlay),
    longestForcedWin: plain(longestForcedWin),
  };
}

export function valueJson(expression: string, algebra: Algebra): object {
  const value = totalOf(partsOf(expression, algebra), algebra);
  const day = birthday(value);
  return {
    value: formatValue(value),
    outcome: algebra.outcome(value),
    birthday: day <= Number.MAX_SAFE_INTEGER ? Number(day) : String(day),
  };
}
