import os from 'node:os';
import type { Estimate } from '../../shared/graph/model/definition';
import { verdictCostOf, type Cost } from '../../shared/graph/solver/budget';
import { freeBytes } from './memory';

// How many threads solve a game, and the memory that they add.

/** A smaller game is solved before another thread could have started. */
const MIN_SHARED_POSITIONS = 2_000_000;
const MIN_SHARED_MOVES = 50_000_000;
/** Each thread has a bit for every position. Together they may take a byte for each, or else this much. */
const MARK_BYTES = 2 ** 28;
/** Each helper also holds its own copy of the program and of the game's tables, which may take this much. */
const HELPER_BYTES = 100 * 2 ** 20;
const MAX_USUAL_THREADS = 16;

/** One for each core, so long as each helper has at least the work that the first one needs. */
export function usualThreads({ positions, moves }: Estimate, cores: number): number {
  const helpers = Math.floor(Math.max(positions / MIN_SHARED_POSITIONS, moves / MIN_SHARED_MOVES));
  return Math.min(1 + helpers, cores, MAX_USUAL_THREADS);
}

/** Only a game that works out its moves from a position's number can be built again in another thread. */
export function threadsFor(
  estimate: Estimate,
  wanted = usualThreads(estimate, os.availableParallelism()),
  free = freeBytes(),
): number {
  const { positions, moves, stores } = estimate;
  const isLarge = positions >= MIN_SHARED_POSITIONS || moves >= MIN_SHARED_MOVES;
  if (stores !== 'nothing' || !isLarge) return 1;
  const withRoomForMarks = Math.floor((8 * Math.max(positions, MARK_BYTES)) / positions);
  const spareBytes = Math.max(0, free - verdictCostOf(estimate).bytes);
  return Math.min(wanted, withRoomForMarks, 1 + Math.floor(spareBytes / HELPER_BYTES));
}

/** A cost with the helpers' memory. They have ended before any analysis takes its own. */
export function costInThreads(estimate: Estimate, cost: Cost, threads: number): Cost {
  const whileSolving = verdictCostOf(estimate).bytes + (threads - 1) * HELPER_BYTES;
  return { ...cost, bytes: Math.max(cost.bytes, whileSolving) };
}
