import type { Progress } from '../../shared/core/progress';
import { mayUseSymmetry, type Estimate } from '../../shared/graph/model/definition';
import type { Game } from '../../shared/graph/model/game';
import { needsLoading } from '../../shared/graph/model/move-graph';
import { buildGame, withSolution, type OpenGame } from '../../shared/graph/service/open';
import { usualDivision } from '../../shared/graph/solver/chunks';
import { solve } from '../../shared/graph/solver/solve';
import type { Loaded } from '../../shared/values/service/open';
import { Crew } from './crew';
import { threadsFor } from './thread-count';

export interface OpenOptions {
  progress: Progress;
  /** The script of a helping thread. Without it, one thread solves the game. */
  helperScript?: string;
  /** What `threadsFor` gave, if the caller has asked it already. */
  threads?: number;
  /** May refuse the game once it is built, before the work of solving it. */
  vet?: (game: Game, mayUseSymmetry: boolean) => void;
}

/** Solves a game whose size has been checked, with as many threads as will help. */
export async function openInThreads(
  choice: Loaded,
  estimate: Estimate,
  { progress, helperScript, threads = threadsFor(estimate), vet }: OpenOptions,
): Promise<OpenGame> {
  const hasHelpers = threads > 1 && !needsLoading(choice);
  // The helpers build their copies of the game while this thread builds its own.
  const crew = hasHelpers && helperScript ? new Crew(helperScript, choice, threads) : null;
  try {
    const game = buildGame(choice, progress);
    const { built } = game;
    vet?.(built, mayUseSymmetry(game.game.listing, game.ruleSet.rules));
    const solution =
      crew && built.predecessors
        ? await crew.solve(built, progress, usualDivision(built, threads))
        : solve(built, progress);
    return withSolution(game, solution);
  } finally {
    await crew?.close();
  }
}
