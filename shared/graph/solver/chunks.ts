import type { Game } from '../model/game';
import { PASSES, SUM, type ThreadTools, type Pass } from './passes';

/** A chunk has room for about so many moves, and so takes a few milliseconds. */
const CHUNK_MOVES = 2 ** 22;
const MAX_CHUNK_WORDS = 4096;

/** How the solver shares out its work. */
export interface Division {
  threads: number;
  /** A layer of at least so many positions is worked on in passes. It must not depend on `threads`. */
  largeLayer: number;
  /** How many words of 32 positions a chunk has. */
  chunkWords: number;
}

const SMALLEST_LARGE_LAYER = 8192;
/** A pass looks at every word of a set, which pays once about one word in 32 has a position. */
const LARGE_SHARE = 1 / 1024;

export function usualDivision(game: Game, threads = 1): Division {
  const words = Math.ceil(CHUNK_MOVES / (32 * Math.max(1, game.bufferSize)));
  return {
    threads,
    largeLayer: Math.max(SMALLEST_LARGE_LAYER, Math.ceil(LARGE_SHARE * game.size)),
    chunkWords: Math.min(MAX_CHUNK_WORDS, words),
  };
}

/** A pass that the solver is waiting for. Whoever does it gives back the sum of every thread's totals. */
export interface Work {
  pass: Pass;
  chunkWords: number;
  chunks: number;
  /** The solving thread's own. A game that gives none has them stored, and only that thread has those. */
  predecessors: ThreadTools['predecessors'];
  bufferSize: number;
  /** Shows progress, given the share of the pass that is done. It throws to cancel. */
  report: (share: number) => void;
}

/** A solve, which stops whenever it needs a pass to be done. */
export type SolveSteps<T> = Generator<Work, T, Float64Array>;

export function doChunk(
  { pass, chunkWords }: Pick<Work, 'pass' | 'chunkWords'>,
  hands: ThreadTools,
  chunk: number,
): void {
  const first = chunkWords * chunk;
  const last = Math.min(first + chunkWords, pass.open.length);
  hands.totals[SUM] += PASSES[pass.name](pass, hands, first, last);
}

export function handsFor(
  game: Game,
  { pass, predecessors, bufferSize }: Pick<Work, 'pass' | 'predecessors' | 'bufferSize'>,
  thread: number,
  totals: Float64Array,
): ThreadTools {
  const buffer = new Uint32Array(bufferSize);
  return { game, predecessors, buffer, marks: pass.marks[thread], totals };
}
