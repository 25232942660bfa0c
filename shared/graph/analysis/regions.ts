import { memoize } from '../../core/memoize';
import { otherSide, type Side } from '../../core/players';
import { gameWithMover } from '../model/with-mover';
import { outcomeAt, solve, type Solution } from '../solver/solve';
import { finitePlay } from './finite';

/** The solution of the graph that tells A from B. A game that says whose turn it is already does. */
export const solutionWithMover = memoize((solution: Solution): Solution =>
  solution.game.turns ? solution : solve(gameWithMover(solution.game), solution.progress),
);

export function winnerAt(solution: Solution, position: number, mover: Side): Side | null {
  const outcome = outcomeAt(solution, position);
  if (outcome === 'draw') return null;
  return outcome === 'win' ? mover : otherSide(mover);
}

/** How many positions each side wins, once A is told from B. */
export interface WinRegions {
  positions: number;
  certain: [number, number];
  byChoice: [number, number];
  drawn: number;
}

export function winRegions(solution: Solution): WinRegions {
  const withMover = solutionWithMover(solution);
  const { isCertain } = finitePlay(withMover);
  const positions = withMover.order.length;
  const drawn = positions - withMover.decided.length;
  const regions: WinRegions = { positions, certain: [0, 0], byChoice: [0, 0], drawn };
  for (const position of withMover.decided.all) {
    const winner = winnerAt(withMover, position, withMover.game.turns?.side(position) ?? 0);
    if (winner !== null) regions[isCertain(position) ? 'certain' : 'byChoice'][winner]++;
  }
  return regions;
}
