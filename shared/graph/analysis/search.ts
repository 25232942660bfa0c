import { PROGRESS_MASK } from '../../core/progress';
import { widenedFor, type Counts } from '../solver/columns';
import type { MoveFilter, StateGraph } from '../solver/explore';
import { shortestLinesTo, type TiedLines } from './lines';

export interface Search {
  /** How many moves the shortest lines to a position have; null if there is none. */
  movesTo(target: number): number | null;
  linesTo(target: number): TiedLines;
}

/**
 * Shortest lines from `sources` along allowed moves. The search is breadth-first, goes only as far
 * as each target needs, and resumes for the next.
 */
export function searchFrom(
  graph: StateGraph,
  sources: number[],
  allowed: MoveFilter = () => true,
): Search {
  const queue = new Uint32Array(graph.order.length);
  const buffer = new Uint32Array(graph.bufferSize);
  let rank: Counts = new Uint8Array(graph.game.size);
  let index = 0;
  let reached = sources.length;
  queue.set(sources);
  for (const source of sources) rank[source] = 1;

  function movesTo(target: number): number | null {
    for (; rank[target] === 0 && index < reached; index++) {
      if ((index & PROGRESS_MASK) === 0)
        graph.progress('Searching for a line', index, queue.length);
      const position = queue[index];
      const nextRank = rank[position] + 1;
      if (nextRank > 0xff) rank = widenedFor(rank, nextRank);
      const count = graph.game.successors(position, buffer);
      for (let i = 0; i < count; i++) {
        const next = buffer[i];
        if (rank[next] !== 0 || !allowed(position, next)) continue;
        rank[next] = nextRank;
        queue[reached++] = next;
      }
    }
    return rank[target] === 0 ? null : rank[target] - 1;
  }

  function linesTo(target: number): TiedLines {
    const targets = movesTo(target) === null ? [] : [target];
    return shortestLinesTo(graph, targets, (position) => rank[position], allowed);
  }

  return { movesTo, linesTo };
}
