import type { KeptState } from '../../shared/study/kept-state';
import { isSameStudy } from '../../shared/study/schema';

/** Moving about a game is kept once it pauses. Anything else is kept at once. */
const PAUSE_MS = 400;

function isSameState(a: KeptState, b: KeptState): boolean {
  const sameFile = a.name === b.name && a.saved === b.saved;
  const sameSettings = a.theme === b.theme && a.exports === b.exports;
  return sameFile && sameSettings && a.learnt === b.learnt && isSameStudy(a.study, b.study);
}

/** Whether two states differ in anything that the user has written or learnt. */
function differInWork(a: KeptState, b: KeptState): boolean {
  const parts = ['notes', 'own', 'sets', 'sums', 'trees', 'wording'] as const;
  return (
    a.learnt !== b.learnt ||
    a.saved !== b.saved ||
    parts.some((part) => a.study[part] !== b.study[part])
  );
}

interface KeeperContext {
  /** Sends a state to the host. */
  send(state: KeptState): Promise<void>;
  /** Tells the host that the page is going away. */
  leave(): Promise<unknown>;
  /** Told when sending begins to fail, and when it works again. */
  onfailure(error: unknown): void;
  onrecovery(): void;
}

/** Hands the window's state to the host as it changes, so that it comes back after a restart. */
export class Keeper {
  /** Whether the last state that was sent has not been kept. */
  failing = false;
  /** The state that the host has. A window that has changed nothing sends nothing. */
  private sent: KeptState;
  private sending: Promise<void> | null = null;
  private closed = false;
  private readonly stopEffects: () => void;

  constructor(
    private readonly current: () => KeptState,
    private readonly context: KeeperContext,
  ) {
    this.sent = current();
    this.stopEffects = $effect.root(() => {
      $effect(() => {
        const delay = differInWork(current(), this.sent) ? 0 : PAUSE_MS;
        const timer = setTimeout(() => void this.flush(), delay);
        return () => clearTimeout(timer);
      });
    });
  }

  /** Sends the state if it has changed. One call is under way at a time, and the last has the latest state. */
  flush(): Promise<void> {
    this.sending ??= this.sendUntilLevel().finally(() => {
      this.sending = null;
    });
    return this.sending;
  }

  /** The page is going away, so there is no waiting for a call that is under way. It may yet come back. */
  async leave(): Promise<void> {
    const state = this.current();
    const keeping = isSameState(state, this.sent) ? null : this.send(state);
    await Promise.allSettled([keeping, this.context.leave()]);
  }

  close(): Promise<void> {
    this.stopEffects();
    this.closed = true;
    return this.leave();
  }

  private async send(state: KeptState): Promise<void> {
    await this.context.send(state);
    this.sent = state;
    if (this.failing) this.context.onrecovery();
    this.failing = false;
  }

  private async sendUntilLevel(): Promise<void> {
    try {
      while (!this.closed && !isSameState(this.current(), this.sent))
        await this.send(this.current());
    } catch (error) {
      if (!this.failing) this.context.onfailure(error);
      this.failing = true;
    }
  }
}
