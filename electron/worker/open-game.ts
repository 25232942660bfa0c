import os from 'node:os';
import type { Progress } from '../../shared/core/progress';
import type { Estimate } from '../../shared/graph/model/definition';
import type { Game } from '../../shared/graph/model/game';
import { needsLoading } from '../../shared/graph/model/move-graph';
import { graphService } from '../../shared/graph/service';
import type { OpenGame } from '../../shared/graph/service/open';
import { usualDivision } from '../../shared/graph/solver/chunks';
import { solve } from '../../shared/graph/solver/solve';
import type { Loaded } from '../../shared/values/service/open';
import { Crew } from './crew';

/** A smaller game is solved before another thread could have started. */
const MIN_SHARED_POSITIONS = 2_000_000;
const MIN_SHARED_MOVES = 50_000_000;
/** Each thread has a bit for every position. Together they may take a byte for each, or else this much. */
const MARK_BYTES = 2 ** 28;
/** Each also holds its own copy of the program and of the game's tables. */
const MAX_USUAL_THREADS = 16;

/** One for each core, so long as each helper has at least the work that the first one needs. */
export function usualThreads({ positions, moves }: Estimate, cores: number): number {
  const helpers = Math.floor(Math.max(positions / MIN_SHARED_POSITIONS, moves / MIN_SHARED_MOVES));
  return Math.min(1 + helpers, cores, MAX_USUAL_THREADS);
}

export interface OpenOptions {
  progress: Progress;
  /** The script of a helping thread. Without it, one thread solves the game. */
  helperScript?: string;
  /** By default, `usualThreads`. */
  threads?: number;
  /** May refuse the game once it is built, before the work of solving it. */
  vet?: (game: Game) => void;
}

/** Only a game that works out its moves from a position's number can be built again in another thread. */
export function threadsFor(
  estimate: Estimate,
  wanted = usualThreads(estimate, os.availableParallelism()),
): number {
  const { positions, moves, stores } = estimate;
  const isLarge = positions >= MIN_SHARED_POSITIONS || moves >= MIN_SHARED_MOVES;
  if (stores !== 'nothing' || !isLarge) return 1;
  return Math.min(wanted, Math.floor((8 * Math.max(positions, MARK_BYTES)) / positions));
}

/** Solves a game whose size has been checked, with as many threads as will help. */
export async function openInThreads(
  choice: Loaded,
  estimate: Estimate,
  { progress, helperScript, threads: wanted, vet }: OpenOptions,
): Promise<OpenGame> {
  const threads = needsLoading(choice) ? 1 : threadsFor(estimate, wanted);
  // The helpers build their copies of the game while this thread builds its own.
  const crew = threads > 1 && helperScript ? new Crew(helperScript, choice, threads) : null;
  try {
    const game = graphService.build(choice, progress);
    const { built } = game;
    vet?.(built);
    const solution =
      crew && built.predecessors
        ? await crew.solve(built, progress, usualDivision(built, threads))
        : solve(built, progress);
    return graphService.withSolution(game, solution);
  } finally {
    await crew?.close();
  }
}
