import { onDestroy } from 'svelte';
import type { Job, Result } from '../../shared/protocol';
import { watch, type Answer } from '../core/answer.svelte';
import { Session, type SessionParams } from '../core/session.svelte';
import { getEnvironment } from './context.svelte';

// Side jobs, which need no open game, as a component asks for them.

/** A thread that ends with the component. */
export function jobSession(): Session {
  const session = new Session(getEnvironment().host);
  onDestroy(() => session.close());
  return session;
}

/** As `watch`, for a side job. Work on a question that has been overtaken is given up. */
export function watchJob<J extends Job>(
  method: J,
  question: () => SessionParams<J> | null,
  session = jobSession(),
): Answer<J> {
  const { notices } = getEnvironment();
  const report = (error: unknown, retry: () => void): void => notices.fail(error, retry);
  return watch(session, method, question, { notices, report, interrupts: true });
}

/**
 * While an expression is half typed, the last one that could be read stays in sight. It does not
 * stay under a question, where it would be taken for the answer.
 */
export function lastAnswered<J extends Job>(
  answer: Answer<J>,
  blank: () => boolean,
): { readonly value: Result<J> | undefined } {
  let last: Result<J> | undefined;
  const value = $derived.by(() => {
    last = blank() || answer.ambiguity ? undefined : (answer.value ?? last);
    return last;
  });
  return {
    get value() {
      return value;
    },
  };
}
