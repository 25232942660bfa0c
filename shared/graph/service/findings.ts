import { badInput } from '../../core/errors';
import type { Side } from '../../core/players';
import { hasCycle } from '../analysis/finite';
import { repeats, type Line } from '../analysis/lines';
import { lureChances, type LureModel } from '../analysis/lure';
import { fallChance } from '../analysis/opponent';
import { pathways } from '../analysis/pathways';
import { winRegions } from '../analysis/regions';
import { coreSize, histogram, treeSize } from '../analysis/structure';
import { deepestTraps, trapAt, trapIndex, type Trap } from '../analysis/traps';
import { sideAfter } from '../model/game';
import type { Summary, TrapList, TrapReport, TrapRow, TrapTable } from '../results';
import { DRAW, type Solution } from '../solver/solve';
import type { Pathway, Pathways } from '../views/highlights';
import { solvedAlong, solvedAt } from '../views/solved-position';
import type { SolvedPosition } from '../views/view';
import { canSolveWithMover } from './open';

export function pathwayOf(solution: Solution, line: Line, first?: Side): Pathway | null {
  if (line.length === 0) return null;
  return {
    moves: repeats(line) ? null : line.length - 1,
    spots: solvedAlong(solution, line, first),
  };
}

export function pathwaysOf(solution: Solution): Pathways {
  const report = (line: Line): Pathway | null => pathwayOf(solution, line);
  const { shortest, longest, bestPlay, longestForcedWin } = pathways(solution);
  return {
    shortest: report(shortest),
    longest: report(longest),
    bestPlay: report(bestPlay),
    longestForcedWin: report(longestForcedWin),
  };
}

export function trapList(solution: Solution, limit: number): TrapList {
  const rows = deepestTraps(solution, limit).map((position) => trapRow(solution, position));
  return { total: trapIndex(solution).positions.length, rows };
}

function trapRow(solution: Solution, position: number): TrapRow {
  return { spot: solvedAt(solution, position), depth: trapIndex(solution).depth(position) ?? 0 };
}

const MAX_TABLED_TRAPS = 2000;

export function trapTable(solution: Solution, model: LureModel): TrapTable {
  const traps = deepestTraps(solution, MAX_TABLED_TRAPS);
  const { chances, horizon } = lureChances(solution, traps, model);
  const rows = traps.map((position, index) => ({
    ...trapRow(solution, position),
    fall: fallChance(solution, position, model.sight),
    lure: chances[index],
  }));
  return { total: trapIndex(solution).positions.length, horizon, rows };
}

export function checkedTrap(solution: Solution, position: number): Trap {
  if (trapIndex(solution).depth(position) !== null) return trapAt(solution, position);
  throw badInput(`${solution.game.format(position)} is not a trap.`);
}

export function trapReport(solution: Solution, position: number): TrapReport {
  const trap = checkedTrap(solution, position);
  const setUp = solvedAlong(solution, trap.setUp);
  const spot = setUp.at(-1) ?? solvedAt(solution, position);
  const after = (to: number): SolvedPosition =>
    solvedAt(solution, to, sideAfter(solution.game, spot.side, to));
  const trapMoves = trap.trapMoves.map(after);
  return {
    spot,
    depth: trap.depth,
    trapMoves,
    escapes: trap.escapes.map(after),
    setUp,
    punishment: solvedAlong(solution, trap.punishment, trapMoves[0].side),
  };
}

/** Past this, the tree and the core would hold up the window for many seconds. */
const MAX_SUMMARISED = 2_000_000;

export function summaryOf(solution: Solution): Summary {
  const { order, outcome } = solution;
  const traps = trapIndex(solution).positions;
  const cyclic = hasCycle(solution);
  const small = order.length <= MAX_SUMMARISED;
  const size = small && !cyclic ? treeSize(solution) : null;
  return {
    ends: solution.ends.length,
    byGeneration: histogram(solution, order, solution.generation).slice(1),
    byDistance: histogram(solution, solution.decided, solution.distance),
    tree: size && { nodes: String(size.nodes), plays: String(size.plays) },
    core: small && cyclic ? coreSize(solution) : null,
    traps: traps.length,
    drawnTraps: traps.filter((position) => outcome[position] === DRAW).length,
    regions: canSolveWithMover(solution) ? winRegions(solution) : null,
  };
}
