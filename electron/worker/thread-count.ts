import os from 'node:os';
import type { Estimate } from '../../shared/graph/model/definition';
import { verdictCostOf, type Cost } from '../../shared/graph/solver/budget';
import { freeBytes, reservableBytes } from './memory';

// How many threads solve a game, and the memory that they add.

/** A smaller game is solved before another thread could have started. */
const MIN_SHARED_POSITIONS = 2_000_000;
const MIN_SHARED_MOVES = 50_000_000;
/** Each thread has a bit for every position. Together they may take a byte for each, or else this much. */
const MARK_BYTES = 2 ** 28;
/** Each helper also holds its own copy of the program and of the game's tables, which may take this much. */
const HELPER_BYTES = 100 * 2 ** 20;
/**
 * A thread reserves far more addresses than it fills, and so do the threads that compile and collect garbage
 * for it. If V8 is refused any of them, it ends the whole process.
 */
const HELPER_RESERVED_BYTES = 512 * 2 ** 20;
const MAX_USUAL_THREADS = 16;

/** One for each core, so long as each helper has at least the work that the first one needs. */
export function usualThreads(estimate: Estimate, cores: number): number {
  const { positions, moves } = estimate;
  const { positionsPerHelper = MIN_SHARED_POSITIONS, movesPerHelper = MIN_SHARED_MOVES } = estimate;
  const helpers = Math.floor(Math.max(positions / positionsPerHelper, moves / movesPerHelper));
  return Math.min(1 + helpers, cores, MAX_USUAL_THREADS);
}

/** Only a game that works out its moves from a position's number can be built again in another thread. */
export function threadsFor(
  estimate: Estimate,
  wanted = usualThreads(estimate, os.availableParallelism()),
  free = freeBytes(),
  reservable = reservableBytes(),
): number {
  const { positions, moves, stores } = estimate;
  const isLarge = positions >= MIN_SHARED_POSITIONS || moves >= MIN_SHARED_MOVES;
  if (stores !== 'nothing' || !isLarge) return 1;
  const withRoomForMarks = Math.floor((8 * Math.max(positions, MARK_BYTES)) / positions);
  const solveBytes = verdictCostOf(estimate).bytes;
  const helpersInMemory = Math.floor((free - solveBytes) / HELPER_BYTES);
  // The leading thread has yet to reserve its own share.
  const helpersUnderCap = Math.floor((reservable - solveBytes) / HELPER_RESERVED_BYTES) - 1;
  const helpers = Math.max(0, Math.min(helpersInMemory, helpersUnderCap));
  return Math.min(wanted, withRoomForMarks, 1 + helpers);
}

/** A cost with the helpers' memory. They have ended before any analysis takes its own. */
export function costInThreads(estimate: Estimate, cost: Cost, threads: number): Cost {
  const whileSolving = verdictCostOf(estimate).bytes + (threads - 1) * HELPER_BYTES;
  return { ...cost, bytes: Math.max(cost.bytes, whileSolving) };
}
