// How much of a game a page can hold. This needs no solution, so a refusal need not wait for one.
import { LIMITS } from '../../core/limits';
import { formatCount, pluralise } from '../../core/text';
import type { Game } from '../model/game';

export interface Extent {
  /** The positions that a page holds, each with its fewest moves from the start. */
  generations: Map<number, number>;
  /** The moves of the positions in this generation are left out. Null if no move is. */
  depth: number | null;
}

export interface Oversize {
  refusal: string;
  /** The greatest depth that fits. It is 0 if not even the first move does. */
  deepest: number;
}

function oversize(excess: string, depth: number | undefined, deepest: number): Oversize {
  const subject = depth === undefined ? 'This game has' : `To a depth of ${depth}, this game has`;
  const fits = deepest > 0 ? ` Its first ${pluralise(deepest, 'move')} would fit.` : '';
  return { refusal: `${subject} more than the ${excess} that a page holds.${fits}`, deepest };
}

/** What lies under `root`, as far as `depth` moves. */
export function extentOf(game: Game, root: number, depth?: number): Extent | Oversize {
  const generations = new Map([[root, 0]]);
  const buffer = new Uint32Array(game.bufferSize);
  let moves = 0;
  // A map's entries come in order, with those that are added on the way.
  for (const [position, generation] of generations) {
    const count = game.successors(position, buffer);
    if (generation === depth) {
      if (count > 0) return { generations, depth };
      continue;
    }
    moves += count;
    if (moves > LIMITS.pageMoves)
      return oversize(`${formatCount(LIMITS.pageMoves)} moves`, depth, generation);
    for (const to of buffer.subarray(0, count))
      if (!generations.has(to)) generations.set(to, generation + 1);
    if (generations.size > LIMITS.pagePositions)
      return oversize(`${formatCount(LIMITS.pagePositions)} positions`, depth, generation);
  }
  return { generations, depth: null };
}
