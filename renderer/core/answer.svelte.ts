import { untrack } from 'svelte';
import type { Ambiguity } from '../../shared/core/errors';
import type { Asked, Result } from '../../shared/protocol';
import { hasCode, isRefusal } from './connection.svelte';
import type { Notice, Notices } from './notices.svelte';
import type { Session, SessionParams } from './session.svelte';

/** The latest answer to a question that changes. It keeps the last one while the next is on its way. */
export interface Answer<Q extends Asked> {
  readonly value: Result<Q> | undefined;
  /** The question that `value` answers. */
  readonly asked: SessionParams<Q> | undefined;
  /** Why the question as it stands was refused, to be shown in place of its answer. */
  readonly refusal: string | undefined;
  /** With a refusal: the readings to choose among, if what was typed has several. */
  readonly ambiguity: Ambiguity | undefined;
  /** Whether the question as it stands has been answered or refused. */
  readonly fresh: boolean;
  /** Whether work on it was cancelled, or failed, and has not been started again. */
  readonly stopped: boolean;
}

interface WatchOptions {
  notices: Notices;
  /** Tells the user of a failure that is no refusal. */
  report: (error: unknown, retry: () => void) => void;
  /** Whether work on a question that has been overtaken, or withdrawn, is given up. */
  interrupts?: boolean;
}

/**
 * Asks again whenever the question changes, and drops any answer that has been overtaken. A
 * question of null is not asked. Call it where effects can be made.
 */
export function watch<Q extends Asked>(
  session: Session,
  method: Q,
  question: () => SessionParams<Q> | null,
  { notices, report, interrupts = false }: WatchOptions,
): Answer<Q> {
  const text = $derived(JSON.stringify(question()));
  let latest = $state.raw<{
    text: string;
    asked?: SessionParams<Q>;
    value?: Result<Q>;
    refusal?: string;
    ambiguity?: Ambiguity;
  }>();
  let stopped = $state(false);
  let pendingCalls = 0;

  $effect(() => {
    const asking = text;
    const asked = JSON.parse(asking) as SessionParams<Q> | null;
    const answeredBeforeRetry = session.attempt > 0 && untrack(() => latest?.text) === asking;
    if (asked === null && interrupts && pendingCalls > 0) void session.interrupt();
    if (asked === null || answeredBeforeRetry) return undefined;
    let current = true;
    let offerToRetry: Notice | null = null;

    async function ask(params: SessionParams<Q>): Promise<void> {
      if (interrupts && pendingCalls > 0) await session.interrupt();
      if (!current) return;
      stopped = false;
      pendingCalls++;
      try {
        accept({ text: asking, asked: params, value: await session.call(method, params) });
      } catch (error) {
        fail(error);
      } finally {
        pendingCalls--;
      }
    }

    function accept(answer: typeof latest): void {
      if (current) latest = answer;
    }

    function fail(error: unknown): void {
      if (!current || session.closed) return;
      if (isRefusal(error)) {
        accept({ text: asking, refusal: error.message, ambiguity: error.details.ambiguity });
        return;
      }
      stopped = true;
      report(error, () => session.attempt++);
      if (hasCode(error, 'cancelled')) offerToRetry = notices.current;
    }

    untrack(() => void ask(asked));
    return () => {
      current = false;
      // There is no trying again once the question has gone. State is read later, as here it is stale.
      queueMicrotask(() => notices.withdraw(offerToRetry));
    };
  });

  return {
    get value() {
      return latest?.value;
    },
    get asked() {
      return latest?.asked;
    },
    get refusal() {
      return latest?.text === text ? latest.refusal : undefined;
    },
    get ambiguity() {
      return latest?.text === text ? latest.ambiguity : undefined;
    },
    get stopped() {
      return stopped;
    },
    get fresh() {
      return latest?.text === text;
    },
  };
}
