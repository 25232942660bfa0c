import { memoize } from '../../core/memoize';
import { PROGRESS_MASK } from '../../core/progress';
import { widenedFor, type Counts } from '../solver/columns';
import { endsOf, successorsOf } from '../solver/explore';
import { DRAW, keepsTurn, type Solution } from '../solver/solve';

/** The part of a game from which no cycle can be reached, so that every line of play ends. */
export interface FinitePlay {
  /** Its positions, each after all of its successors. */
  order: Uint32Array;
  /** One more than the most moves that play can last; 0 where it need not end. */
  span: Counts;
  /** Whether the same side wins whatever anyone plays. */
  isCertain: (position: number) => boolean;
}

/** Peels the graph from its ends: a position joins once all of its successors have. */
export const finitePlay = memoize((solution: Solution): FinitePlay => {
  const { game, outcome } = solution;
  const open = solution.degree.slice();
  const queue = new Uint32Array(solution.order.length);
  const buffer = new Uint32Array(solution.bufferSize);
  const spoilable = new Uint8Array(game.size);
  let span: Counts = new Uint8Array(game.size);
  let peeled = 0;
  for (const end of endsOf(solution)) {
    span[end] = 1;
    queue[peeled++] = end;
  }
  for (let index = 0, nextSpan = 2; index < peeled; nextSpan++) {
    span = widenedFor(span, nextSpan);
    for (const layerEnd = peeled; index < layerEnd; index++) {
      if ((index & PROGRESS_MASK) === 0)
        solution.progress('Looking for cycles', index, queue.length);
      const position = queue[index];
      const result = outcome[position];
      const uncertain = spoilable[position] === 1 || result === DRAW;
      const count = solution.predecessors(position, buffer);
      for (let i = 0; i < count; i++) {
        const previous = buffer[i];
        if (open[previous] === 0) continue;
        if (uncertain || (outcome[previous] === result) !== keepsTurn(game, previous, position)) {
          spoilable[previous] = 1;
        }
        if (--open[previous] > 0) continue;
        span[previous] = nextSpan;
        queue[peeled++] = previous;
      }
    }
  }
  return {
    order: queue.subarray(0, peeled),
    span,
    isCertain: (position) =>
      span[position] > 0 && outcome[position] !== DRAW && spoilable[position] === 0,
  };
});

/** Gives the most moves that play can last from a position, in a game without cycles. */
export function heightsIn(solution: Solution): (position: number) => number {
  const { height } = solution.game;
  if (height) return height;
  const { span } = finitePlay(solution);
  return (position) => span[position] - 1;
}

/** How many positions a quick look for a cycle visits. */
const MAX_LOOKED_AT = 2000;

/** A short depth-first search. It finds nothing in a game with no cycle, and may miss one that is there. */
function meetsCycle(solution: Solution): boolean {
  const { start } = solution.game;
  const visited = new Set([start]);
  const onPath = new Set([start]);
  const path = [{ position: start, untried: successorsOf(solution, start) }];
  while (path.length > 0 && visited.size < MAX_LOOKED_AT) {
    const { position, untried } = path[path.length - 1];
    const next = untried.pop();
    if (next === undefined) {
      onPath.delete(position);
      path.pop();
    } else if (onPath.has(next)) {
      return true;
    } else if (!visited.has(next)) {
      visited.add(next);
      onPath.add(next);
      const successors = successorsOf(solution, next);
      if (successors.some((each) => onPath.has(each))) return true;
      path.push({ position: next, untried: successors });
    }
  }
  return false;
}

/** The solver has often shown that there is none, or a quick look finds one. Either saves a pass over every move. */
export const hasCycle = memoize((solution: Solution): boolean => {
  const { falling, graded, order } = solution;
  if (falling || graded) return false;
  return meetsCycle(solution) || finitePlay(solution).order.length < order.length;
});

/** Every position of a game without cycles, each after all of its successors. */
export function endsFirst(solution: Solution): Uint32Array {
  const { falling, order, generation } = solution;
  if (!falling) return finitePlay(solution).order;
  const rising = new Uint32Array(order.length);
  for (let position = 0, count = 0; count < rising.length; position++) {
    if (generation[position] > 0) rising[count++] = position;
  }
  return rising;
}
