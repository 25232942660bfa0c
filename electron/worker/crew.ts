import path from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import type { PlyscopeError } from '../../shared/core/errors';
import type { Progress } from '../../shared/core/progress';
import type { GameChoice } from '../../shared/core/schemas';
import type { Game } from '../../shared/graph/model/game';
import type { Division, Work } from '../../shared/graph/solver/chunks';
import { TOTAL_COUNT } from '../../shared/graph/solver/passes';
import { solveInSteps, type Solution } from '../../shared/graph/solver/solve';
import { DONE, doNextChunk, join, share } from './shared-pass';
import { whenDead } from './thread';

export interface HelperData {
  choice: GameChoice;
  /** Its number. The thread that leads the solve is 0. */
  thread: number;
}

/** Everything under electron/ is bundled into one folder. */
export const HELPER_SCRIPT = path.join(__dirname, 'helper.cjs');
/** How long the leading thread works before it looks for news of the others. */
const STINT_MS = 20;
/** A helper makes little garbage and little code. V8 would otherwise reserve half a gibibyte for the code alone. */
const RESOURCE_LIMITS = { maxYoungGenerationSizeMb: 4, codeRangeSizeMb: 32 };

/**
 * The threads that help with one solve of a built-in game. Nobody waits for one to start: it joins
 * in once it has built the game. Node ends them with the thread that made them.
 */
export class Crew {
  readonly helpers: Worker[];
  private failure: PlyscopeError | null = null;

  constructor(script: string, choice: GameChoice, threads: number) {
    this.helpers = Array.from({ length: threads - 1 }, (_, index) => {
      const workerData: HelperData = { choice, thread: index + 1 };
      const helper = new Worker(script, { workerData, resourceLimits: RESOURCE_LIMITS });
      whenDead(helper, (reason) => (this.failure ??= reason));
      return helper;
    });
  }

  async solve(game: Game, progress: Progress, division: Division): Promise<Solution> {
    const steps = solveInSteps(game, progress, division);
    let step = steps.next();
    while (!step.done) step = steps.next(await this.do(step.value, game));
    return step.value;
  }

  async close(): Promise<void> {
    await Promise.all(this.helpers.map((helper) => helper.terminate()));
  }

  /** Gives the sum of every thread's totals. */
  private async do(work: Work, game: Game): Promise<Float64Array> {
    const shared = share(work, this.helpers.length + 1);
    for (const helper of this.helpers) helper.postMessage(shared);
    const hands = join(shared, game, 0);
    for (let done = 0; done < work.chunks; done = Atomics.load(shared.counts, DONE)) {
      work.report(done / work.chunks);
      const end = performance.now() + STINT_MS;
      let hasMore = true;
      while (hasMore && performance.now() < end) hasMore = doNextChunk(shared, hands);
      const doneSoFar = Atomics.load(shared.counts, DONE);
      if (!hasMore && doneSoFar < work.chunks)
        Atomics.wait(shared.counts, DONE, doneSoFar, STINT_MS);
      await setImmediate();
      if (this.failure) throw this.failure;
    }
    return Float64Array.from({ length: TOTAL_COUNT }, (_, place) =>
      shared.totals.reduce((sum, totals) => sum + totals[place], 0),
    );
  }
}
