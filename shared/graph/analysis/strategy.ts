import type { Side } from '../../core/players';
import { sideAfter } from '../model/game';
import { numberWithMover } from '../model/with-mover';
import type { Solution } from '../solver/solve';
import { rankedMoves } from './ranking';
import { winnerAt } from './regions';

/** A strategy belongs to the winner. In a draw, either side has one that never loses. */
export function strategist(solution: Solution, root: number, mover: Side, inDraw: Side): Side {
  return winnerAt(solution, root, mover) ?? inDraw;
}

/** The strategist's one best move, or all of the other side's. */
export function strategyMoves(solution: Solution, position: number, ownTurn: boolean): number[] {
  return rankedMoves(solution, position).slice(0, ownTurn ? 1 : undefined);
}

/** Every position at which the strategist can have to move, nearest first, up to `max` and one more. */
export function strategyPositions(
  solution: Solution,
  root: number,
  mover: Side,
  side: Side,
  max: number,
): number[] {
  const reached = new Map([[numberWithMover(root, mover), { position: root, mover }]]);
  const own: number[] = [];
  for (const { position, mover: turn } of reached.values()) {
    const moves = strategyMoves(solution, position, turn === side);
    if (turn === side && moves.length > 0) {
      own.push(position);
      if (own.length > max) break;
    }
    for (const to of moves) {
      const after = sideAfter(solution.game, turn, to);
      reached.set(numberWithMover(to, after), { position: to, mover: after });
    }
  }
  return own;
}
