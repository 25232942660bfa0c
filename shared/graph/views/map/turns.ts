import type { Side } from '../../../core/players';
import { bestMoves, firstRanked } from '../../analysis/ranking';
import { solutionWithMover } from '../../analysis/regions';
import { sideAfter } from '../../model/game';
import { numberWithMover } from '../../model/with-mover';
import { isReached } from '../../solver/explore';
import type { Solution } from '../../solver/solve';
import { usualSide } from '../../analysis/movers';

/** A larger game is not solved a second time, with A told from B, only for a map. */
const MAX_SOLVED_AGAIN = 50_000;

/** A position with who is to move there. */
export interface Turn {
  position: number;
  side: Side;
}

export function turnKey({ position, side }: Turn): number {
  return numberWithMover(position, side);
}

export function startTurn(solution: Solution): Turn {
  const position = solution.game.start;
  return { position, side: usualSide(solution, position) };
}

export function turnAfter({ game }: Solution, { side }: Turn, position: number): Turn {
  return { position, side: sideAfter(game, side, position) };
}

/** After the best move; null at an end. */
export function bestTurnAfter(solution: Solution, turn: Turn): Turn | null {
  const moves = bestMoves(solution, turn.position);
  return moves.length > 0 ? turnAfter(solution, turn, firstRanked(solution, moves)) : null;
}

/** Whether each position is known to arise with only one mover. */
export function hasOneMover({ game, graded }: Solution): boolean {
  return game.turns !== undefined || graded;
}

export function canTellMovers({ game }: Solution): boolean {
  return game.size <= MAX_SOLVED_AGAIN;
}

/** With `wanted` to move if play is known to arrive so, and otherwise with its usual mover. */
export function turnAt(solution: Solution, position: number, wanted: Side): Turn {
  const arises =
    !hasOneMover(solution) &&
    canTellMovers(solution) &&
    isReached(solutionWithMover(solution), numberWithMover(position, wanted));
  return { position, side: arises ? wanted : usualSide(solution, position) };
}
