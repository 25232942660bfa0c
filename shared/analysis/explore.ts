import type { Game } from '../model/game';
import { copyList, listsFromPairs, longestList } from '../model/lists';
import { PULSE_MASK, type Pulse } from '../model/pulse';
import { countsUpTo, onDemand, widenedFor, type Counts } from './columns';

/** Everything that the start reaches. Columns are indexed by position. */
export interface StateGraph {
  game: Game;
  pulse: Pulse;
  /** The reached positions, by rising generation. */
  order: Uint32Array;
  /** Those with no move, by rising generation. */
  ends: number[];
  moveCount: number;
  /** One more than the fewest moves from the start; 0 where never reached. */
  generation: Counts;
  degree: Counts;
  /** Room for what `game.successors` or `predecessors` writes. */
  bufferSize: number;
  /** May include positions that the start never reaches. */
  predecessors: (position: number, out: Uint32Array) => number;
}

type Backward = Pick<StateGraph, 'bufferSize' | 'predecessors'>;

function storedPredecessors(game: Game, order: Uint32Array, pulse: Pulse): Backward {
  const buffer = new Uint32Array(game.bufferSize);
  const lists = listsFromPairs(game.size, (add) => {
    for (let index = 0; index < order.length; index++) {
      if ((index & PULSE_MASK) === 0) pulse('Reversing moves', index, order.length);
      const count = game.successors(order[index], buffer);
      for (let i = 0; i < count; i++) add(buffer[i], order[index]);
    }
  });
  return {
    bufferSize: Math.max(game.bufferSize, longestList(lists)),
    predecessors: (position, out) => copyList(lists, position, out),
  };
}

export function explore(game: Game, pulse: Pulse): StateGraph {
  const queue = new Uint32Array(game.size);
  const degree = countsUpTo(game.bufferSize, game.size);
  const buffer = new Uint32Array(game.bufferSize);
  const ends: number[] = [];
  let generation: Counts = new Uint8Array(game.size);
  let moveCount = 0;
  let reached = 1;
  queue[0] = game.start;
  generation[game.start] = 1;
  for (let index = 0, nextGeneration = 2; index < reached; nextGeneration++) {
    generation = widenedFor(generation, nextGeneration);
    for (const generationEnd = reached; index < generationEnd; index++) {
      if ((index & PULSE_MASK) === 0) pulse('Finding positions', index, game.size);
      const position = queue[index];
      const count = game.successors(position, buffer);
      degree[position] = count;
      moveCount += count;
      if (count === 0) ends.push(position);
      for (let i = 0; i < count; i++) {
        const next = buffer[i];
        if (generation[next] !== 0) continue;
        generation[next] = nextGeneration;
        queue[reached++] = next;
      }
    }
  }
  const order = queue.subarray(0, reached);
  const backward: Backward = game.predecessors
    ? {
        bufferSize: Math.max(game.bufferSize, game.mostPredecessors ?? 0),
        predecessors: game.predecessors.bind(game),
      }
    : storedPredecessors(game, order, pulse);
  return { game, pulse, order, ends, moveCount, generation, degree, ...backward };
}

export function isReached(graph: StateGraph, position: number): boolean {
  return position < graph.game.size && graph.generation[position] > 0;
}

export function successorsOf(graph: StateGraph, position: number): number[] {
  const buffer = scratch(graph);
  return Array.from(buffer.subarray(0, graph.game.successors(position, buffer)));
}

export function predecessorsOf(graph: StateGraph, position: number): number[] {
  const buffer = scratch(graph);
  const all = Array.from(buffer.subarray(0, graph.predecessors(position, buffer)));
  return all.filter((previous) => graph.generation[previous] > 0);
}

const scratch = onDemand((graph: StateGraph) => new Uint32Array(graph.bufferSize));
