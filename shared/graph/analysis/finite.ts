import { memoize } from '../../core/memoize';
import { PROGRESS_MASK } from '../../core/progress';
import { widenedFor, type Counts } from '../solver/columns';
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
  for (const end of solution.ends) {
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

/** The search has often shown that there is no cycle, which saves a pass over every move. */
export function hasCycle(solution: Solution): boolean {
  const { falling, graded, order } = solution;
  return !falling && !graded && finitePlay(solution).order.length < order.length;
}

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
