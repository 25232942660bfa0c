import { badInput } from '../../core/errors';
import type { Side } from '../../core/players';
import type { Line } from '../analysis/lines';
import { lureChances, type LureModel } from '../analysis/lure';
import { fallChance } from '../analysis/opponent';
import { solutionWithMover } from '../analysis/regions';
import { select } from '../analysis/selection';
import { deepestTraps, soundLineTo, trapAt, trapIndex, trapsToMark } from '../analysis/traps';
import { sideAfter } from '../model/game';
import { numberWithMover, withoutMover } from '../model/with-mover';
import type { TrapList, TrapReport, TrapRow, TrapTable } from '../results';
import type { Condition } from '../schemas';
import { isReached } from '../solver/explore';
import type { Solution } from '../solver/solve';
import type { MarkedTraps } from '../drawing/highlights';
import { solvedAt, usualSide } from '../drawing/solved-position';
import type { TrapWithMover } from '../views/trap/build';
import type { SolvedPosition } from '../drawing/drawing';
import { selectedBy } from './conditions';
import { canSolveWithMover } from './open';
import { lastPageStart, pageOf, sideAlong, solvedPage } from './pages';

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

/** A line with no mistake that arrives with this mover; empty if none is found. */
function setUpWithMover(solution: Solution, position: number, side: Side): Line {
  if (!canSolveWithMover(solution)) return [];
  const withMover = solutionWithMover(solution);
  const target = numberWithMover(position, side);
  return isReached(withMover, target) ? soundLineTo(withMover, target).map(withoutMover) : [];
}

/** The trap at a position, with `side` to move there or else whoever its set-up brings there. */
export function trapWithMover(solution: Solution, position: number, side?: Side): TrapWithMover {
  if (trapIndex(solution).depth(position) === null)
    throw badInput(`${solution.game.format(position)} is not a trap.`);
  const trap = trapAt(solution, position);
  const hasSetUp = trap.setUp.length > 0;
  const arriving = hasSetUp
    ? sideAlong(solution, trap.setUp, trap.setUp.length - 1)
    : usualSide(solution, position);
  const mover = solution.game.turns?.side(position) ?? side ?? arriving;
  if (mover === arriving || !hasSetUp) return { ...trap, side: mover, onlyAfterMistake: !hasSetUp };
  const setUp = setUpWithMover(solution, position, mover);
  return { ...trap, setUp, side: mover, onlyAfterMistake: false };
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
