import type { Task } from '../../electron/worker/messages';
import { TaskRunner } from '../../electron/worker/solver';
import type { Thread } from '../../electron/worker/thread';
import { PlyscopeError } from '../../shared/core/errors';
import type { ProgressUpdate } from '../../shared/core/progress';

class LocalThread implements Thread {
  progress: ProgressUpdate | null = null;
  ended: PlyscopeError | null = null;
  /** Whether it has had a task since it was last emptied. */
  holdsWork = false;

  /** The tasks that have not ended, the running one first. */
  private readonly pending: { cancelled: boolean }[] = [];
  private queue: Promise<unknown> = Promise.resolve();
  private readonly solver = new TaskRunner((phase, done, total) => {
    if (this.ended) throw this.ended;
    if (this.pending.at(0)?.cancelled) throw new PlyscopeError('cancelled', 'Cancelled.');
    this.progress = { phase, done, total };
  });

  run(task: Task): Promise<unknown> {
    // Tasks and results are copied, as they are between real threads.
    const copy = structuredClone(task);
    this.pending.push({ cancelled: false });
    const result = this.queue.then(() => this.perform(copy));
    this.queue = result.catch(() => undefined);
    return result;
  }

  cancel(): void {
    const running = this.pending.at(0);
    if (running) running.cancelled = true;
  }

  async close(): Promise<void> {
    this.ended ??= new PlyscopeError('closed', 'That game has been closed.');
    await this.queue;
  }

  private async perform(task: Task): Promise<unknown> {
    try {
      if (this.ended) throw this.ended;
      const value = await this.solver.perform(task);
      if (this.ended) throw this.ended;
      this.holdsWork = task.kind !== 'forget';
      // Its size would be that of the whole test run.
      return this.holdsWork ? structuredClone(value) : 0;
    } catch (error) {
      if (error instanceof PlyscopeError) structuredClone(error.details);
      throw error;
    } finally {
      this.pending.shift();
      this.progress = null;
    }
  }
}

/** A thread that runs its tasks in this process, one after another. */
export function localThread(): Thread {
  return new LocalThread();
}
