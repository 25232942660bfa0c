import { memoize } from '../../core/memoize';
import { PROGRESS_MASK } from '../../core/progress';
import { countsUpTo, type Counts } from '../solver/columns';
import type { Solution } from '../solver/solve';
import { endsFirst, hasCycle } from './finite';

/** Null where Grundy values do apply. */
export function whyNoGrundy(solution: Solution): string | null {
  const { impartial, noValues } = solution.game;
  if (hasCycle(solution))
    return 'Grundy values hold only in games that always end, and here play can go round in a cycle.';
  if (noValues !== undefined) return noValues;
  return impartial
    ? null
    : 'Grundy values are given only for impartial games, in which both players have the same moves from the same pieces.';
}

/** Each position's value is the least that none of its options has. Null where the theory does not apply. */
const grundyValues = memoize((solution: Solution): Counts | null => {
  const { game } = solution;
  if (whyNoGrundy(solution) !== null) return null;
  const order = endsFirst(solution);
  const values = countsUpTo(game.bufferSize, game.size);
  const buffer = new Uint32Array(game.bufferSize);
  // By value: one more than the index of the last position that had an option with it.
  const seen = new Uint32Array(game.bufferSize + 2);
  for (let index = 0; index < order.length; index++) {
    if ((index & PROGRESS_MASK) === 0)
      solution.progress('Finding Grundy values', index, order.length);
    const count = game.successors(order[index], buffer);
    for (let i = 0; i < count; i++) seen[values[buffer[i]]] = index + 1;
    let value = 0;
    while (seen[value] === index + 1) value++;
    values[order[index]] = value;
  }
  return values;
});

export function grundyAt(solution: Solution, position: number): number | null {
  const { grundy } = solution.game;
  if (grundy) return whyNoGrundy(solution) === null ? grundy(position) : null;
  return grundyValues(solution)?.[position] ?? null;
}
