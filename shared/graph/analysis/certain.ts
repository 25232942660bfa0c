import { memoize } from '../../core/memoize';
import { successorsOf } from '../solver/explore';
import { DRAW, keepsTurn, type Solution } from '../solver/solve';
import { finitePlay } from './finite';

/** The searches in one game may together look at this share of its moves, and at no more than `MAX_SEARCHED`. */
const SEARCHED_SHARE = 1 / 100;
const MAX_SEARCHED = 2_000_000;

/** What the searches in one game have found, and how many more moves they may look at. */
export interface CertaintySearch {
  certain: Set<number>;
  movesLeft: number;
}

const searchIn = memoize((solution: Solution): CertaintySearch => ({
  certain: new Set(),
  movesLeft: Math.min(MAX_SEARCHED, SEARCHED_SHARE * solution.moveCount),
}));

function keepsWinner({ game, outcome }: Solution, from: number, to: number): boolean {
  return outcome[to] !== DRAW && (outcome[from] === outcome[to]) === keepsTurn(game, from, to);
}

/**
 * Looks below a position, depth first, for a cycle or a move that changes the winner. There usually
 * is one close by. Undefined if the search runs out of moves.
 */
export function searchCertain(
  solution: Solution,
  start: number,
  search: CertaintySearch,
): boolean | undefined {
  if (solution.outcome[start] === DRAW) return false;
  const path: { position: number; untried: number[] }[] = [];
  const onPath = new Set<number>();
  for (let next: number | undefined = start; ; next = path[path.length - 1].untried.pop()) {
    if (next === undefined) {
      const [{ position }] = path.splice(-1);
      onPath.delete(position);
      search.certain.add(position);
    } else if (onPath.has(next)) {
      return false;
    } else if (!search.certain.has(next)) {
      const position: number = next;
      search.movesLeft -= solution.degree[position] + 1;
      if (search.movesLeft < 0) return undefined;
      const untried = successorsOf(solution, position);
      if (!untried.every((to) => keepsWinner(solution, position, to))) return false;
      path.push({ position, untried });
      onPath.add(position);
    }
    if (path.length === 0) return true;
  }
}

/**
 * Whether the same side wins whatever anyone plays. A few positions of a large game are searched
 * one by one. Once that has cost enough, one pass over the whole game answers for all.
 */
export function isCertainAt(solution: Solution, position: number): boolean {
  return (
    searchCertain(solution, position, searchIn(solution)) ??
    finitePlay(solution).isCertain(position)
  );
}
