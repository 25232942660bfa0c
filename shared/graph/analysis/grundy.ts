import { memoize } from '../../core/memoize';
import { PROGRESS_MASK } from '../../core/progress';
import type { Game } from '../model/game';
import { countsUpTo, widenedFor, type Counts } from '../solver/columns';
import type { Solution } from '../solver/solve';
import { endsFirst, hasCycle, heightsIn } from './finite';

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
  /** The most moves that play can last, unless the game has a formula. Finding it with the values saves a pass. */
  heights: Counts | null;
}

/** Gives what fills in one position's columns, once its options have theirs. */
function evaluator(game: Game, columns: GrundyColumns): (position: number) => void {
  const buffer = new Uint32Array(game.bufferSize);
  // By value: the last position that had an option with it.
  const seen = new Int32Array(game.bufferSize + 2).fill(-1);
  return (position) => {
    const { values, heights } = columns;
    const count = game.successors(position, buffer);
    for (let i = 0; i < count; i++) seen[values[buffer[i]]] = position;
    let value = 0;
    while (seen[value] === position) value++;
    values[position] = value;
    if (!heights) return;

    let height = 0;
    for (let i = 0; i < count; i++) height = Math.max(height, heights[buffer[i]] + 1);
    columns.heights = widenedFor(heights, height);
    columns.heights[position] = height;
  };
}

/** Each position's value is the least that none of its options has. Null where the theory does not apply. */
const grundyColumns = memoize((solution: Solution): GrundyColumns | null => {
  const { game } = solution;
  if (whyNoGrundy(solution) !== null) return null;
  const order = endsFirst(solution);
  const values = countsUpTo(game.bufferSize, game.size);
  const columns = { values, heights: game.height ? null : countsUpTo(1, game.size) };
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
  const { grundy, height } = solution.game;
  const heights = grundy || height ? null : grundyColumns(solution)?.heights;
  return heights ? heights[position] : heightsIn(solution)(position);
}
