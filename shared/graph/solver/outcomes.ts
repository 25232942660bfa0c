import type { Outcome } from '../../core/players';
import type { Game } from '../model/game';

// An outcome as a column holds it.

export const DRAW = 0;
export const WIN = 1;
export const LOSS = 2;
export const OUTCOMES: readonly Outcome[] = ['draw', 'win', 'loss'];

export function endingOf(game: Pick<Game, 'ending'>, position: number): number {
  const ending = game.ending(position);
  if (ending === 'draw') return DRAW;
  return ending === 'win' ? WIN : LOSS;
}

/** Whether the same side moves at both positions, which are one move apart. */
export function keepsTurn({ turns }: Pick<Game, 'turns'>, from: number, to: number): boolean {
  return turns !== undefined && turns.side(from) === turns.side(to);
}

/** Whether a move wins for the side that makes it. `outcome` is that of `to`, and is no draw. */
export function isWinForMover(
  game: Pick<Game, 'turns'>,
  from: number,
  to: number,
  outcome: number,
): boolean {
  return (outcome === WIN) === keepsTurn(game, from, to);
}

/** An outcome as the game reports it: for the mover, or for the one seat that it is solved for. */
export function reportedCode(
  { turns }: Pick<Game, 'turns'>,
  position: number,
  outcome: number,
): number {
  const isTurned = outcome !== DRAW && turns?.reportsForFirstSide && turns.side(position) === 1;
  return isTurned ? WIN + LOSS - outcome : outcome;
}
