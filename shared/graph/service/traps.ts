import type { Side } from '../../core/players';
import { lureChances, type LureModel } from '../analysis/lure';
import { fallChance } from '../analysis/opponent';
import { select } from '../analysis/selection';
import { deepestTraps, trapIndex, trapsToMark } from '../analysis/traps';
import { sideAfter } from '../model/game';
import type { TrapList, TrapReport, TrapRow, TrapsWithMoves, TrapTable } from '../results';
import type { Condition } from '../schemas';
import type { Solution } from '../solver/solve';
import type { MarkedTraps } from '../drawing/highlights';
import { solvedAt } from '../drawing/solved-position';
import { trapWithMover } from '../analysis/set-up';
import type { SolvedPosition } from '../drawing/drawing';
import { selectedBy } from './conditions';
import { lastPageStart, pageOf, solvedPage } from './pages';
import { movesAt } from './positions';

const MAX_TABLED_TRAPS = 2000;

function trapRow(solution: Solution, position: number): TrapRow {
  return { solved: solvedAt(solution, position), depth: trapIndex(solution).depth(position) ?? 0 };
}

/** The deepest of the traps that a condition picks out, or of all, and how many of those there are. */
function trapsWhere(
  solution: Solution,
  limit: number,
  where?: Condition,
): { traps: number[]; total: number } {
  const { count, depth } = trapIndex(solution);
  if (!where) return { traps: deepestTraps(solution, limit), total: count };
  const { members } = selectedBy(solution, where);
  const total = select(
    solution,
    (position) => members.has(position) && depth(position) !== null,
  ).count;
  return { traps: deepestTraps(solution, limit, members), total };
}

export function trapList(solution: Solution, limit: number, where?: Condition): TrapList {
  const { traps, total } = trapsWhere(solution, limit, where);
  return { total, rows: traps.map((position) => trapRow(solution, position)) };
}

export function trapsWithMoves(
  solution: Solution,
  limit: number,
  where?: Condition,
): TrapsWithMoves {
  // One more than is listed shows whether the list stops inside a tie.
  const { traps, total } = trapsWhere(solution, limit + 1, where);
  const rows = traps.slice(0, limit).map((position) => {
    const row = trapRow(solution, position);
    const moves = movesAt(solution, position, row.solved.side);
    const slowest = moves.find(({ quality }) => quality === 'trap');
    return { ...row, trapMove: slowest?.label ?? '', escape: moves[0].label };
  });
  const splitsTie =
    traps.length > limit && trapRow(solution, traps[limit]).depth === rows[limit - 1].depth;
  return { total, rows, splitsTie };
}

export function markedTraps(solution: Solution, count: number): MarkedTraps {
  const format = (position: number): string => solution.game.format(position);
  const traps = trapsToMark(solution, count);
  const deepest = traps.length > 0 ? traps : deepestTraps(solution, 1);
  return {
    traps: traps.map(format),
    deepestTrap: deepest.slice(0, 1).map(format).at(0),
    trapCount: trapIndex(solution).count,
  };
}

export function trapTable(solution: Solution, model: LureModel, where?: Condition): TrapTable {
  const { traps, total } = trapsWhere(solution, MAX_TABLED_TRAPS, where);
  const { chances, horizon } = lureChances(solution, traps, model);
  const rows = traps.map((position, index) => ({
    ...trapRow(solution, position),
    fall: fallChance(solution, position, model.sight),
    lure: chances[index],
  }));
  return { total, horizon, rows };
}

export function trapReport(
  solution: Solution,
  position: number,
  side?: Side,
  limit?: number,
): TrapReport {
  const trap = trapWithMover(solution, position, side);
  const solvedAfter = (to: number): SolvedPosition =>
    solvedAt(solution, to, sideAfter(solution.game, trap.side, to));
  const trapMoves = pageOf(trap.trapMoves, { limit }).map(solvedAfter);
  const before = lastPageStart(trap.setUp, limit);
  const punishment = solvedPage(solution, trap.punishment, { limit }, trapMoves[0].side);
  return {
    solved: solvedAt(solution, position, trap.side),
    depth: trap.depth,
    trapMoves,
    trapMoveCount: trap.trapMoves.length,
    escapes: pageOf(trap.escapes, { limit }).map(solvedAfter),
    escapeCount: trap.escapes.length,
    setUp: solvedPage(solution, trap.setUp, { from: before }),
    before,
    punishment,
    after: trap.punishment.length - punishment.length,
  };
}
