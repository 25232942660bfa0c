import { onDestroy, untrack } from 'svelte';
import type { Asked, Job, Params, Result } from '../../shared/protocol';
import { CallError } from './transport';
import { notices, type Notice } from './notices.svelte';
import { Session } from './session.svelte';

export type Question<Q extends Asked> = Omit<Params<Q>, 'session'>;

/** The latest answer to a question that changes. It keeps the last one while the next is on its way. */
export interface Answer<Q extends Asked> {
  readonly value: Result<Q> | undefined;
  /** The question that `value` answers. */
  readonly asked: Question<Q> | undefined;
  /** Why the question as it stands was refused, to be shown in place of its answer. */
  readonly refusal: string | undefined;
  /** Whether the question as it stands has been answered or refused. */
  readonly fresh: boolean;
}

/**
 * Asks again whenever the question changes, and drops any answer that has been overtaken. A
 * question of null is not asked. Call it where effects can be made.
 */
export function watch<Q extends Asked>(
  session: Session,
  method: Q,
  question: () => Question<Q> | null,
  report: (error: unknown, retry: () => void) => void,
  interrupts = false,
): Answer<Q> {
  const text = $derived(JSON.stringify(question()));
  let latest = $state.raw<{
    text: string;
    asked?: Question<Q>;
    value?: Result<Q>;
    refusal?: string;
  }>();
  $effect(() => {
    const [asking, attempt] = [text, session.attempt];
    const asked = JSON.parse(asking) as Question<Q> | null;
    if (asked === null || (attempt > 0 && untrack(() => latest?.text) === asking)) return undefined;
    let current = true;
    let offer: Notice | null = null;
    const ask = async (): Promise<Result<Q> | undefined> => {
      if (interrupts) await session.interrupt();
      return current ? session.call(method, asked) : undefined;
    };
    untrack(ask).then(
      (value) => {
        if (current) latest = { text: asking, asked, value };
      },
      (error: unknown) => {
        if (!current) return;
        if (error instanceof CallError && error.refusal)
          latest = { text: asking, refusal: error.message };
        else {
          report(error, () => session.attempt++);
          offer = error instanceof CallError && error.code === 'cancelled' ? notices.current : null;
        }
      },
    );
    return () => {
      current = false;
      // There is no trying again once the question has gone. State is read later, as here it is stale.
      queueMicrotask(() => notices.withdraw(offer));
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
    get fresh() {
      return latest?.text === text;
    },
  };
}

/** A thread for a component's side jobs, which ends with it. */
export function jobSession(): Session {
  const session = new Session();
  onDestroy(() => session.close());
  return session;
}

/** As `watch`, for a side job. Work on a question that has been overtaken is given up. */
export function watchJob<J extends Job>(
  method: J,
  question: () => Question<J> | null,
  session = jobSession(),
): Answer<J> {
  return watch(session, method, question, (error, retry) => notices.fail(error, retry), true);
}

/** While an expression is half typed, the last one that could be read stays in sight. */
export function lastAnswered<J extends Job>(
  answer: Answer<J>,
  blank: () => boolean,
): { readonly value: Result<J> | undefined } {
  let last: Result<J> | undefined;
  const value = $derived.by(() => {
    last = blank() ? undefined : (answer.value ?? last);
    return last;
  });
  return {
    get value() {
      return value;
    },
  };
}
