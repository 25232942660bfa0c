import { Worker } from 'node:worker_threads';
import { PlyscopeError } from '../../shared/core/errors';
import type { ProgressUpdate } from '../../shared/core/progress';
import type { FromWorker, Task, ToWorker, WorkerData } from './messages';

/** Tracing a long line makes brief garbage, for which V8 would otherwise grow its nursery by tens of megabytes. */
const RESOURCE_LIMITS = { maxYoungGenerationSizeMb: 12 };

/** Tells of a thread's death, in words for the user. */
export function whenDead(worker: Worker, tell: (reason: PlyscopeError) => void): void {
  const died = (cause: string): void =>
    tell(new PlyscopeError('worker-died', `The solver stopped unexpectedly (${cause}).`));
  worker.on('error', (error) => died(error.message));
  worker.on('exit', (code) => died(`exit code ${code}`));
}

export function closedGame(): PlyscopeError {
  return new PlyscopeError('closed', 'That game has been closed.');
}

interface Pending {
  resolve: (value: unknown) => void;
  reject: (error: PlyscopeError) => void;
}

/** Runs tasks one after another: it solves one game, and then answers questions about it. */
export interface Thread {
  /** Of the task that is running, once it has run long enough to report. */
  readonly progress: ProgressUpdate | null;
  /** Why the thread takes no more tasks. */
  readonly ended: PlyscopeError | null;
  run(task: Task): Promise<unknown>;
  /** Gives up the task that is running, and keeps the solved game. */
  cancel(): void;
  /** Fails every task that has not ended. */
  close(): Promise<void>;
}

/** A `TaskRunner` in a worker thread of its own. */
export class SolverThread implements Thread {
  progress: ProgressUpdate | null = null;
  ended: PlyscopeError | null = null;

  private readonly worker: Worker;
  private readonly cancelled = new Int32Array(new SharedArrayBuffer(4));
  private readonly pending = new Map<number, Pending>();
  private lastId = 0;

  constructor(script: string) {
    const workerData: WorkerData = { cancelled: this.cancelled };
    this.worker = new Worker(script, { workerData, resourceLimits: RESOURCE_LIMITS });
    this.worker.on('message', (message: FromWorker) => this.receive(message));
    whenDead(this.worker, (reason) => this.end(reason));
  }

  run(task: Task): Promise<unknown> {
    if (this.ended) return Promise.reject(this.ended);
    this.lastId++;
    const message: ToWorker = { id: this.lastId, task };
    return new Promise((resolve, reject) => {
      this.pending.set(message.id, { resolve, reject });
      this.worker.postMessage(message);
    });
  }

  cancel(): void {
    const [running = 0] = this.pending.keys();
    Atomics.store(this.cancelled, 0, running);
  }

  async close(): Promise<void> {
    this.end(closedGame());
    await this.worker.terminate();
  }

  private receive(message: FromWorker): void {
    if ('progress' in message) {
      this.progress = message.progress;
      return;
    }
    const { id, reply } = message;
    const pending = this.pending.get(id);
    this.pending.delete(id);
    this.progress = null;
    if ('value' in reply) pending?.resolve(reply.value);
    else {
      const { code, message: text, ...details } = reply.error;
      pending?.reject(new PlyscopeError(code, text, details));
    }
  }

  private end(reason: PlyscopeError): void {
    this.ended ??= reason;
    for (const { reject } of this.pending.values()) reject(this.ended);
    this.pending.clear();
    this.progress = null;
  }
}
