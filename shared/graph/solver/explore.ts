import { copyList, listsFromPairs, longestList } from '../../core/lists';
import { memoize } from '../../core/memoize';
import { PROGRESS_MASK, type Progress } from '../../core/progress';
import type { Game } from '../model/game';
import { reach, type Reached } from './reach';

export interface StateGraph extends Reached {
  game: Game;
  progress: Progress;
  /** Room for what `game.successors` or `predecessors` writes. */
  bufferSize: number;
  /** May include positions that the start never reaches. */
  predecessors: (position: number, out: Uint32Array) => number;
}

type Backward = Pick<StateGraph, 'bufferSize' | 'predecessors'>;

function storedPredecessors(game: Game, order: Uint32Array, progress: Progress): Backward {
  const buffer = new Uint32Array(game.bufferSize);
  const lists = listsFromPairs(game.size, (add) => {
    for (let index = 0; index < order.length; index++) {
      if ((index & PROGRESS_MASK) === 0) progress('Reversing moves', index, order.length);
      const count = game.successors(order[index], buffer);
      for (let i = 0; i < count; i++) add(buffer[i], order[index]);
    }
  });
  return {
    bufferSize: Math.max(game.bufferSize, longestList(lists)),
    predecessors: (position, out) => copyList(lists, position, out),
  };
}

export function explore(game: Game, progress: Progress): StateGraph {
  const reached = reach(game, progress);
  const backward: Backward = game.predecessors
    ? {
        bufferSize: Math.max(game.bufferSize, game.mostPredecessors ?? 0),
        predecessors: game.predecessors.bind(game),
      }
    : storedPredecessors(game, reached.order, progress);
  return { game, progress, ...reached, ...backward };
}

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
