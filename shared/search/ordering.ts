import type { Progress } from '../core/progress';
import { DepthFirstSearch, type Ordering } from './depth-first';
import { compareScores } from './score';
import type { MoveOrder } from './settings';
import type { SearchSpace } from './space';

function givenOrder(space: SearchSpace, state: number): number[] {
  return space.children(state).map((_, move) => move);
}

/** Plain minimax, whose findings are exact at every node. */
export function minimaxOf(space: SearchSpace, progress: Progress): DepthFirstSearch {
  const settings = { algorithm: 'minimax', cutsOnTies: true, depth: null } as const;
  return new DepthFirstSearch(space, settings, (state) => givenOrder(space, state), progress);
}

/** `byHand` has the orders that the user has made, by state. One that no longer fits its node is ignored. */
export function orderingOf(
  space: SearchSpace,
  order: MoveOrder,
  progress: Progress,
  byHand: ReadonlyMap<number, readonly number[]> = new Map(),
): Ordering {
  const minimax = minimaxOf(space, progress);
  return (state, depthLeft) => {
    const moves = givenOrder(space, state);
    const role = space.role(state);
    if (order === 'hand') {
      const chosen = byHand.get(state);
      const fits = chosen?.length === moves.length && moves.every((move) => chosen.includes(move));
      return fits ? chosen : moves;
    }
    if (order === 'given' || role === 'chance') return moves;
    const values = space.children(state).map((child) => minimax.from(child, depthLeft - 1).value);
    const direction = (role === 'max') === (order === 'best') ? -1 : 1;
    return moves.sort((a, b) => direction * compareScores(values[a], values[b]));
  };
}
