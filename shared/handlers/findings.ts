import { repeats, type Line } from '../analysis/lines';
import { pathways } from '../analysis/pathways';
import { winRegions } from '../analysis/regions';
import { DRAW, type Solution } from '../analysis/solve';
import { deepestTraps, trapAt, trapChoices, trapIndex } from '../analysis/traps';
import { badInput } from '../model/errors';
import type { Summary, TrapList, TrapReport } from '../results';
import type { Pathway, Pathways } from '../view/highlights';
import { sideAfter, spotAt, spotsAlong } from '../view/spots';
import type { Spot } from '../view/types';
import { canSeat } from './open';

export function pathwaysOf(solution: Solution): Pathways {
  const report = (line: Line): Pathway | null =>
    line.length === 0
      ? null
      : { moves: repeats(line) ? null : line.length - 1, spots: spotsAlong(solution, line) };
  const { shortest, longest, bestPlay, longestForcedWin } = pathways(solution);
  return {
    shortest: report(shortest),
    longest: report(longest),
    bestPlay: report(bestPlay),
    longestForcedWin: report(longestForcedWin),
  };
}

export function trapList(solution: Solution, limit: number): TrapList {
  const rows = deepestTraps(solution, limit).map((position) => {
    const { trapMoves, escapes } = trapChoices(solution, position);
    return {
      spot: spotAt(solution, position),
      depth: solution.distance[trapMoves[0]],
      trapMoves: trapMoves.length,
      escapes: escapes.length,
    };
  });
  return { total: trapIndex(solution).positions.length, rows };
}

export function trapReport(solution: Solution, position: number): TrapReport {
  if (trapIndex(solution).depth(position) === null) {
    throw badInput(`${solution.game.format(position)} is not a trap.`);
  }
  const trap = trapAt(solution, position);
  const setUp = spotsAlong(solution, trap.setUp);
  const spot = setUp.at(-1) ?? spotAt(solution, position);
  const after = (to: number): Spot => spotAt(solution, to, sideAfter(solution.game, spot.side, to));
  const trapMoves = trap.trapMoves.map(after);
  return {
    spot,
    depth: trap.depth,
    trapMoves,
    escapes: trap.escapes.map(after),
    setUp,
    punishment: spotsAlong(solution, trap.punishment, trapMoves[0].side),
  };
}

export function summaryOf(solution: Solution): Summary {
  const { order, outcome } = solution;
  const traps = trapIndex(solution).positions;
  return {
    ends: solution.ends.length,
    generations: solution.generation[order[order.length - 1]],
    traps: traps.length,
    drawnTraps: traps.filter((position) => outcome[position] === DRAW).length,
    regions: canSeat(solution) ? winRegions(solution) : null,
  };
}
