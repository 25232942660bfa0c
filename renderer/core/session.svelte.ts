import type { ProgressUpdate } from '../../shared/core/progress';
import type { Method, Params, Result } from '../../shared/protocol';
import { CallError, type Connection, type LongTask } from './connection.svelte';

const POLL_MS = 120;

type SessionMethod = { [M in Method]: Params<M> extends { session: string } ? M : never }[Method];

/** A method's parameters, less the session that it is sent to. */
export type SessionParams<M extends SessionMethod> = Omit<Params<M>, 'session'>;

/** One worker thread, as the page sees it. The thread starts at the first call. */
export class Session implements LongTask {
  progress = $state.raw<ProgressUpdate | null>(null);
  outlook = $state<string | null>(null);
  /** Gives a better outlook from the progress of a solve, if it can. */
  refine?: (progress: ProgressUpdate) => string | null;
  shownInPlace = $state(false);
  closed = false;
  /** Raised to have every unanswered question asked again. */
  attempt = $state(0);
  private readonly id = crypto.randomUUID();
  /** Once its game is solved, cancelling gives up one task and keeps the game. */
  private solved = false;
  private started = false;
  private owners = 1;
  private pendingCalls = 0;
  private lastCall: Promise<unknown> | undefined;
  private opening: Promise<unknown> | undefined;
  private poller: ReturnType<typeof setInterval> | undefined;

  constructor(private readonly host: Connection) {}

  async call<M extends SessionMethod>(method: M, params: SessionParams<M>): Promise<Result<M>> {
    // A call would start a new thread, which nobody would then close.
    if (this.closed) throw new CallError({ code: 'closed', message: 'That game has been closed.' });
    this.started = true;
    if (this.pendingCalls === 0) this.poller = setInterval(() => void this.poll(), POLL_MS);
    this.pendingCalls++;
    try {
      const call = this.host.call(method, { ...params, session: this.id } as Params<M>);
      this.lastCall = call;
      if (method === 'open') this.opening = call;
      const result = await call;
      if (method === 'open' || method === 'openTree') {
        this.solved = true;
        this.outlook = null;
        this.refine = undefined;
      }
      return result;
    } finally {
      this.pendingCalls--;
      if (this.pendingCalls === 0) {
        clearInterval(this.poller);
        this.host.longTasks.delete(this);
      }
    }
  }

  /** Gives up what it is doing, but keeps its thread, and waits until it is free. */
  async interrupt(): Promise<void> {
    // To give up the solve itself would close the game.
    if (this.opening && !this.solved) await Promise.allSettled([this.opening]);
    if (this.pendingCalls === 0) return;
    await Promise.allSettled([this.host.call('cancel', { session: this.id }), this.lastCall]);
  }

  cancel(): void {
    this.signal(this.solved ? 'cancel' : 'close');
  }

  /** Adds an owner. The thread ends when every owner has closed it. */
  share(): this {
    this.owners++;
    return this;
  }

  close(): void {
    this.owners--;
    if (this.owners > 0 || this.closed) return;
    this.closed = true;
    if (this.started) this.signal('close');
  }

  /** If the host cannot be reached, the calls that are waiting on it say so. */
  private signal(method: 'cancel' | 'close'): void {
    this.host.call(method, { session: this.id }).catch(() => undefined);
  }

  private async poll(): Promise<void> {
    this.progress = await this.host.call('progress', { session: this.id }).catch(() => null);
    if (this.pendingCalls === 0 || !this.progress) return;
    if (this.refine) this.outlook = this.refine(this.progress);
    this.host.longTasks.add(this);
  }
}
