import { Cache, memoize } from '../../core/memoize';
import type { Side } from '../../core/players';
import type { Move } from '../../figure/pictures/move';
import { sideAfter, type Game } from '../model/game';
import { numberPositions } from '../model/numbering';
import { numberWithMover } from '../model/with-mover';
import { endsOf, successorsOf } from '../solver/explore';
import { solve, type Solution } from '../solver/solve';
import { hasCycle } from './finite';
import { firstLine, shortestFromStart, type Line } from './lines';
import { pathways } from './pathways';
import { solutionWithMover, winnerAt } from './regions';
import type { Habit } from './cheat-sheet/arena';

export interface Plan {
  /** Names of the game's preferences. Each breaks the ties that those before it leave. */
  preferences: readonly string[];
  side: Side;
  /** Whether the opponent follows the plan too, and does not try every reply. */
  mutual: boolean;
}

export interface PlanResult {
  /** The worst that can happen to the plan's side. */
  worst: 'win' | 'loss' | 'draw' | 'endless';
  /** The shortest game in which that happens; or if the plan always wins, the longest. */
  line: Line;
  /** The positions that play can reach, and those where the plan leaves its side a choice. */
  reached: number;
  ties: number;
}

/** Each preference keeps the best of the moves that the earlier ones have left. */
function preferred<M>(
  moves: M[],
  preferences: readonly string[],
  merit: (move: M, name: string) => number,
): M[] {
  let left = moves;
  for (const name of preferences) {
    const merits = left.map((move) => merit(move, name));
    const best = merits.reduce((max, each) => Math.max(max, each), -Infinity);
    left = left.filter((_, index) => merits[index] === best);
  }
  return left;
}

function plannedMoves(
  game: Game,
  position: number,
  side: Side,
  preferences: readonly string[],
): number[] {
  const moves = game.moves(position, side);
  return preferred(moves, preferences, ({ merit }, name) => merit?.(name) ?? 0).map(({ to }) => to);
}

type WeighedMove = Move<number> & { merits: Partial<Record<string, number>> };

/** By position with its mover. A search of orders weighs the same moves again and again. */
const weighedMoves = memoize<Game, Cache<number, WeighedMove[]>>(() => new Cache());

/** The moves that a plan allows. It keeps what it works out, so it is only for small games. */
export function planHabit(game: Game, side: Side, preferences: readonly string[]): Habit {
  const known = weighedMoves(game);
  function meritOf(move: WeighedMove, name: string): number {
    return (move.merits[name] ??= move.merit?.(name) ?? 0);
  }
  return (position) => {
    const moves = known.get(numberWithMover(position, side), () =>
      game.moves(position, side).map((move) => ({ ...move, merits: {} })),
    );
    return preferred(moves, preferences, meritOf).map(({ to }) => to);
  };
}

/**
 * Tries a plan against every reply, and with every choice that it leaves open, by solving the
 * game that is left when its side keeps to it. The line's positions are of `solutionWithMover`.
 */
export function tryPlan(whole: Solution, plan: Plan): PlanResult {
  const withMover = solutionWithMover(whole);
  const { game, progress } = withMover;
  const sideAt = (position: number): Side => sideAfter(game, game.first, position);
  const next = (position: number): number[] =>
    plan.mutual || sideAt(position) === plan.side
      ? plannedMoves(game, position, sideAt(position), plan.preferences)
      : successorsOf(withMover, position);
  const planned = numberPositions({ ...game, key: (position) => position, next }, progress);
  const solution = solve(planned, progress);

  const result = (worst: PlanResult['worst'], line: Line): PlanResult => ({
    worst,
    line: line.map(planned.valueAt),
    reached: solution.order.length,
    ties: solution.order.where(
      (each) => solution.degree[each] > 1 && sideAt(planned.valueAt(each)) === plan.side,
    ).length,
  });
  const winnerOf = (end: number): Side | null =>
    winnerAt(solution, end, sideAt(planned.valueAt(end)));
  const drawn = endsOf(solution).filter((end) => winnerOf(end) === null);
  const lost = endsOf(solution).filter(
    (end) => winnerOf(end) !== null && winnerOf(end) !== plan.side,
  );
  if (lost.length > 0) return result('loss', firstLine(shortestFromStart(solution, lost)));
  if (drawn.length > 0) return result('draw', firstLine(shortestFromStart(solution, drawn)));
  return result(hasCycle(solution) ? 'endless' : 'win', pathways(solution).longest);
}
