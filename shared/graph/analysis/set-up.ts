// How play comes to a trap, with one player or the other to move there.
import { badInput } from '../../core/errors';
import type { Side } from '../../core/players';
import { numberWithMover, withoutMover } from '../model/with-mover';
import { isReached } from '../solver/explore';
import type { Solution } from '../solver/solve';
import type { Line } from './lines';
import { sideAlong, usualSide } from './movers';
import { solutionWithMover } from './regions';
import { canSolveWithMover } from './subgame';
import { trapIndex } from './trap-index';
import { soundLineTo, trapAt, type Trap } from './traps';

export interface TrapWithMover extends Trap {
  /** Who is to move at the trap. Its set-up, if it has one, arrives with that mover. */
  side: Side;
  /** Whether it has no set-up with either mover. */
  onlyAfterMistake: boolean;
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
