import { memoize } from '../../core/memoize';
import type { Progress } from '../../core/progress';
import type { Game } from '../model/game';
import type { Counts } from './columns';
import type { Reached } from './reach';

/** All that the start reaches. Columns are indexed by position. */
export interface StateGraph extends Reached {
  game: Game;
  progress: Progress;
  /** One more than the fewest moves from the start; 0 where never reached. */
  generation: Counts;
  degree: Counts;
  /** Whether every move was seen to lead to a lower number, or to the next generation. Either rules out cycles. */
  falling: boolean;
  graded: boolean;
  /** Room for what `game.successors` or `predecessors` writes. */
  bufferSize: number;
  /** May include positions that the start never reaches. */
  predecessors: (position: number, out: Uint32Array) => number;
}

/** The positions with no move, by rising generation. */
export const endsOf = memoize(({ order, degree }: StateGraph) =>
  order.where((position) => degree[position] === 0),
);

export function isReached(graph: StateGraph, position: number): boolean {
  return position < graph.game.size && graph.generation[position] > 0;
}

export function successorsOf(graph: StateGraph, position: number): number[] {
  const buffer = scratch(graph);
  return firstOf(buffer, graph.game.successors(position, buffer));
}

export function predecessorsOf(graph: StateGraph, position: number): number[] {
  const buffer = scratch(graph);
  const count = graph.predecessors(position, buffer);
  let reached = 0;
  for (let i = 0; i < count; i++)
    if (graph.generation[buffer[i]] > 0) buffer[reached++] = buffer[i];
  return firstOf(buffer, reached);
}

export type MoveFilter = (from: number, to: number) => boolean;

/**
 * The successors that pass a test, which must not itself list any moves. A long line calls this at
 * every step, and `filter` would make several times the garbage.
 */
export function successorsWhere(graph: StateGraph, from: number, passes: MoveFilter): number[] {
  const buffer = scratch(graph);
  const count = graph.game.successors(from, buffer);
  let passed = 0;
  for (let i = 0; i < count; i++) if (passes(from, buffer[i])) buffer[passed++] = buffer[i];
  return firstOf(buffer, passed);
}

/** A long line calls this at every step, and `Array.from` on a subarray is many times slower. */
function firstOf(buffer: Uint32Array, count: number): number[] {
  const items = new Array<number>(count);
  for (let i = 0; i < count; i++) items[i] = buffer[i];
  return items;
}

const scratch = memoize((graph: StateGraph) => new Uint32Array(graph.bufferSize));
