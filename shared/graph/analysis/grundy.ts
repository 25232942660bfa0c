import { memoize } from '../../core/memoize';
import { PROGRESS_MASK } from '../../core/progress';
import type { Game } from '../model/game';
import { countsUpTo, widenedFor, type Counts } from '../solver/columns';
import type { Solution } from '../solver/solve';
import { endsFirst, finitePlay, hasCycle } from './finite';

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

interface GrundyColumns {
  values: Counts;
  /** The most moves that play can last. It comes almost free with the values, where a pass of its own would not. */
  heights: Counts;
}

/** Gives what fills in one position's columns, once its options have theirs. */
function evaluator(game: Game, columns: GrundyColumns): (position: number) => void {
  const buffer = new Uint32Array(game.bufferSize);
  // By value: the last position that had an option with it.
  const seen = new Int32Array(game.bufferSize + 2).fill(-1);
  return (position) => {
    const { values, heights } = columns;
    const count = game.successors(position, buffer);
    let highest = -1;
    for (let i = 0; i < count; i++) {
      const option = buffer[i];
      seen[values[option]] = position;
      if (heights[option] > highest) highest = heights[option];
    }
    let value = 0;
    while (seen[value] === position) value++;
    values[position] = value;
    columns.heights = widenedFor(heights, highest + 1);
    columns.heights[position] = highest + 1;
  };
}

/** Each position's value is the least that none of its options has. Null where the theory does not apply. */
const grundyColumns = memoize((solution: Solution): GrundyColumns | null => {
  const { game } = solution;
  if (whyNoGrundy(solution) !== null) return null;
  const order = endsFirst(solution);
  const values = countsUpTo(game.bufferSize, game.size);
  const columns = { values, heights: countsUpTo(1, game.size) };
  const evaluate = evaluator(game, columns);
  for (let index = 0; index < order.length; index++) {
    if ((index & PROGRESS_MASK) === 0)
      solution.progress('Finding Grundy values', index, order.length);
    evaluate(order[index]);
  }
  return columns;
});

export function grundyAt(solution: Solution, position: number): number | null {
  const { grundy } = solution.game;
  if (grundy) return whyNoGrundy(solution) === null ? grundy(position) : null;
  return grundyColumns(solution)?.values[position] ?? null;
}

/** The most moves that play can last, in a game with Grundy values. */
export function heightAt(solution: Solution, position: number): number {
  const columns = solution.game.grundy ? null : grundyColumns(solution);
  return columns ? columns.heights[position] : finitePlay(solution).span[position] - 1;
}
