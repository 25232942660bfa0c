import { SvelteSet } from 'svelte/reactivity';
import type { ProgressUpdate } from '../../shared/core/progress';
import type { Method, Params, Result } from '../../shared/protocol';
import { call } from './transport';

const POLL_MS = 120;

type SessionMethod = { [M in Method]: Params<M> extends { session: string } ? M : never }[Method];

/** The sessions that have been working for long enough to show it. */
export const busySessions = new SvelteSet<Session>();

/** One game's worker, as the page sees it. */
export class Session {
  progress = $state.raw<ProgressUpdate | null>(null);
  /** Whether its game has been solved, after which cancelling gives up one task and no more. */
  solved = false;
  closed = false;
  /** What solving its game should take, if that is long. */
  outlook: string | null = null;
  /** Raised to have every unanswered question asked again. */
  attempt = $state(0);

  private readonly id = crypto.randomUUID();
  private calls = 0;
  private last: Promise<unknown> | undefined;
  private poller: ReturnType<typeof setInterval> | undefined;

  async call<M extends SessionMethod>(
    method: M,
    params: Omit<Params<M>, 'session'>,
  ): Promise<Result<M>> {
    if (this.calls++ === 0) this.poller = setInterval(() => void this.poll(), POLL_MS);
    try {
      const result = await (this.last = call(method, { ...params, session: this.id } as Params<M>));
      this.solved ||= method === 'open' || method === 'openTree';
      return result;
    } finally {
      if (--this.calls === 0) {
        clearInterval(this.poller);
        busySessions.delete(this);
      }
    }
  }

  /** Gives up what it is doing, but keeps its thread, and waits until it is free. */
  async interrupt(): Promise<void> {
    if (this.calls === 0) return;
    const { last } = this;
    await Promise.allSettled([call('cancel', { session: this.id }), last]);
  }

  cancel(): void {
    this.signal(this.solved ? 'cancel' : 'close');
  }

  close(): void {
    this.closed = true;
    this.signal('close');
  }

  /** If the host cannot be reached, the calls that are waiting on it say so. */
  private signal(method: 'cancel' | 'close'): void {
    call(method, { session: this.id }).catch(() => undefined);
  }

  private async poll(): Promise<void> {
    this.progress = await call('progress', { session: this.id }).catch(() => null);
    if (this.calls > 0 && this.progress) busySessions.add(this);
  }
}
