import type { PlyscopeError } from '../../shared/core/errors';
import type { ProgressUpdate } from '../../shared/core/progress';
import type { Task } from './messages';
import { closedGame, type Thread } from './thread';

// A new thread takes longer to load and compile the program than a small game takes to solve and
// draw. So a thread that has done only light work is emptied and lent again.

/** One for the next game, and one for a side job. */
const MAX_IDLE_THREADS = 2;
/** A thread keeps its garbage while it is idle, so one that has grown past this is ended. */
const MAX_IDLE_BYTES = 80 * 2 ** 20;
/** Code that has met several games runs more slowly, so a game with more moves gets a new thread. */
const MAX_MOVES_IN_USED_THREAD = 10_000_000;
/** The next new thread waits, so that it does not compete with the game being drawn. */
const SPARE_DELAY_MS = 500;

function isHeavy(task: Task): boolean {
  return task.kind === 'open' && (task.estimate?.moves ?? 0) > MAX_MOVES_IN_USED_THREAD;
}

/** A thread for as long as one session has it. Once closed, it cannot reach the thread's next user. */
class Loan implements Thread {
  private closed: PlyscopeError | null = null;
  private closing: Promise<void> | undefined;
  private pendingTasks = 0;
  /** A task that was heavy, or that failed, may have left anything behind. */
  private isSpoilt = false;

  constructor(
    private readonly pool: ThreadPool,
    private thread: Thread,
    private isUsed: boolean,
  ) {}

  get progress(): ProgressUpdate | null {
    return this.closed ? null : this.thread.progress;
  }

  get ended(): PlyscopeError | null {
    return this.closed ?? this.thread.ended;
  }

  async run(task: Task): Promise<unknown> {
    if (this.ended) throw this.ended;
    if (isHeavy(task)) this.prepareForHeavyWork();
    this.pendingTasks++;
    try {
      return await this.thread.run(task);
    } catch (error) {
      this.isSpoilt = true;
      throw error;
    } finally {
      this.pendingTasks--;
    }
  }

  cancel(): void {
    if (!this.closed) this.thread.cancel();
  }

  close(): Promise<void> {
    this.closed = this.ended ?? closedGame();
    this.closing ??= this.isFitToLend ? this.pool.takeBack(this.thread) : this.thread.close();
    return this.closing;
  }

  private get isFitToLend(): boolean {
    return this.pendingTasks === 0 && !this.isSpoilt;
  }

  private prepareForHeavyWork(): void {
    if (this.isUsed && this.isFitToLend) {
      void this.pool.takeBack(this.thread);
      this.thread = this.pool.newThread();
      this.isUsed = false;
    }
    this.isSpoilt = true;
  }
}

/** Has threads ready, so that no solve waits for one to load. */
export class ThreadPool {
  /** Used threads that hold nothing, with the last one returned at the end. */
  private readonly idle: Thread[] = [];
  /** A new thread, started ahead of need. */
  private spare: Thread | null;
  private spareTimer: NodeJS.Timeout | undefined;
  private isDisposed = false;

  constructor(private readonly startThread: () => Thread) {
    this.spare = startThread();
  }

  /** A thread that holds no game. Closing it gives it back. */
  lend(): Thread {
    const used = this.idle.pop();
    if (used?.ended) return this.lend();
    return new Loan(this, used ?? this.newThread(), used !== undefined);
  }

  /** A thread that has done no work. */
  newThread(): Thread {
    const thread = this.spare && !this.spare.ended ? this.spare : this.startThread();
    this.spare = null;
    clearTimeout(this.spareTimer);
    if (this.isDisposed) return thread;
    this.spareTimer = setTimeout(() => {
      this.spare = this.startThread();
    }, SPARE_DELAY_MS);
    return thread;
  }

  /** Empties a thread that has nothing to do, and keeps it or ends it. */
  async takeBack(thread: Thread): Promise<void> {
    const bytes = (await thread.run({ kind: 'forget' }).catch(() => Infinity)) as number;
    const hasRoom = !this.isDisposed && this.idle.length < MAX_IDLE_THREADS;
    if (hasRoom && bytes <= MAX_IDLE_BYTES) this.idle.push(thread);
    else await thread.close();
  }

  /** Ends the threads that are not lent. The rest end as they come back. */
  async dispose(): Promise<void> {
    const threads = [this.spare, ...this.idle.splice(0)];
    this.isDisposed = true;
    this.spare = null;
    clearTimeout(this.spareTimer);
    await Promise.all(threads.map(async (thread) => thread?.close()));
  }
}
