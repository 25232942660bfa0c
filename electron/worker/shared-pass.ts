import { doChunk, handsFor, type Work } from '../../shared/graph/solver/chunks';
import type { Game } from '../../shared/graph/model/game';
import { TOTAL_COUNT, type ThreadTools } from '../../shared/graph/solver/passes';

/** The places of the counts that a pass's threads share. */
export const TAKEN = 0;
export const DONE = 1;

/** One pass, as every thread sees it. Each takes the next chunk that nobody has, until none is left. */
export interface SharedPass extends Omit<Work, 'predecessors' | 'report'> {
  counts: Int32Array;
  /** By thread. */
  totals: Float64Array[];
}

export function share(work: Work, threads: number): SharedPass {
  const { pass, chunkWords, chunks, bufferSize } = work;
  const totals = Array.from(
    { length: threads },
    () => new Float64Array(new SharedArrayBuffer(8 * TOTAL_COUNT)),
  );
  const counts = new Int32Array(new SharedArrayBuffer(8));
  return { pass, chunkWords, chunks, bufferSize, counts, totals };
}

export function join(shared: SharedPass, game: Game, thread: number): ThreadTools {
  const predecessors = game.predecessors?.bind(game) ?? (() => 0);
  return handsFor(game, { ...shared, predecessors }, thread, shared.totals[thread]);
}

/** False if every chunk has been taken. */
export function doNextChunk(shared: SharedPass, hands: ThreadTools): boolean {
  const { counts, chunks } = shared;
  const chunk = Atomics.add(counts, TAKEN, 1);
  if (chunk >= chunks) return false;
  doChunk(shared, hands, chunk);
  if (Atomics.add(counts, DONE, 1) + 1 === chunks) Atomics.notify(counts, DONE);
  return true;
}
