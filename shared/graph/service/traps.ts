import { Cache, memoize } from '../../core/memoize';
import type { Side } from '../../core/players';
import { LureWeighing, type LureModel } from '../analysis/lure';
import { fallChance } from '../analysis/opponent';
import { select } from '../analysis/selection';
import { trapIndex } from '../analysis/trap-index';
import { deepestTraps, soundSideAt, trapsToMark } from '../analysis/traps';
import { sideAfter } from '../model/game';
import type { TrapList, TrapReport, TrapRow, TrapsWithMoves, TrapTable, Weighed } from '../results';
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

function trapRow(solution: Solution, position: number, side?: Side): TrapRow {
  const solved = solvedAt(solution, position, side);
  return { solved, depth: trapIndex(solution).depth(position) ?? 0 };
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

interface TableUnderWay {
  weighing: LureWeighing;
  total: number;
}

const lastTable = memoize<Solution, Cache<string, TableUnderWay>>(() => new Cache(1));

function tableUnderWay(solution: Solution, model: LureModel, where?: Condition): TableUnderWay {
  return lastTable(solution).get(JSON.stringify([model, where]), () => {
    const { traps, total } = trapsWhere(solution, MAX_TABLED_TRAPS, where);
    return { weighing: new LureWeighing(solution, traps, model), total };
  });
}

/** Does a stint of the work of `trapTable`, which is kept for it. */
export function weighLures(solution: Solution, model: LureModel, where?: Condition): Weighed {
  const { chances, traps } = tableUnderWay(solution, model, where).weighing.doStint();
  return { done: chances.length, total: traps.length };
}

/** Each trap has the mover that its set-up brings there, as in its `trapReport`. */
export function trapTable(solution: Solution, model: LureModel, where?: Condition): TrapTable {
  const { weighing, total } = tableUnderWay(solution, model, where);
  const { traps, chances, horizon } = weighing.finish();
  const rows = traps.map((position, index) => ({
    ...trapRow(solution, position, soundSideAt(solution, position)),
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
