import { canonical } from '../../shared/core/canonical';
import type { Oracle, StepSetting } from '../../shared/lessons/lesson';
import type { Environment } from '../core/environment';
import { Study } from '../study/study.svelte';
import { goToSetting, solverOf, solveShown, studyForStep } from './stage';

/** How long a study's threads wait for another question. */
const LINGER_MS = 1000;

/**
 * Solves settings out of sight, one after another. Starting a thread takes far longer than asking
 * it, so each study hands its threads on to the next.
 */
export class Backstage {
  private queue: Promise<unknown> = Promise.resolve();
  private last: Study | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly environment: Environment,
    private readonly usersStudy: () => Study,
  ) {}

  consult<T>(setting: StepSetting, ask: (solver: Oracle) => Promise<T>): Promise<T> {
    const result = this.queue.then(() => this.consultNow(setting, ask));
    // A failure may have ended a thread, so none is handed on.
    this.queue = result.catch(() => this.release());
    return result;
  }

  private async consultNow<T>(
    setting: StepSetting,
    ask: (solver: Oracle) => Promise<T>,
  ): Promise<T> {
    const { environment, last } = this;
    const data = studyForStep(setting, true, environment.catalogue);
    const study = new Study(environment, data, true, last);
    const isSameGame =
      last?.games.explorer && canonical(last.games.game) === canonical(study.games.game);
    // A solved game is shared at once, so the last study can go before another is solved.
    const solving = solveShown(study, isSameGame ? last : this.usersStudy());
    this.release();
    this.last = study;
    await solving;
    await goToSetting(study, setting);
    const answer = await ask(solverOf(study));
    this.timer = setTimeout(() => this.release(), LINGER_MS);
    return answer;
  }

  private release(): void {
    clearTimeout(this.timer);
    this.last?.close();
    this.last = undefined;
  }
}
