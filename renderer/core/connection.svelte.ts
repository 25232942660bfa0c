import { SvelteSet } from 'svelte/reactivity';
import { PlyscopeError } from '../../shared/core/errors';
import type { ProgressUpdate } from '../../shared/core/progress';
import type { Failure, Method, Params, Reply, Result } from '../../shared/protocol';

/** A failure that the host has reported. */
export class CallError extends PlyscopeError {
  constructor({ code, message, ...details }: Failure) {
    super(code, message, details);
  }
}

export function hasCode(error: unknown, ...codes: Failure['code'][]): error is CallError {
  return error instanceof CallError && codes.includes(error.code);
}

/** Whether the error is about what was asked, so that asking again would be of no use. */
export function isRefusal(error: unknown): error is CallError {
  return hasCode(error, 'bad-input', 'ambiguous', 'too-large');
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Work that has gone on for long enough to be shown, with a way to cancel it. */
export interface LongTask {
  readonly progress: ProgressUpdate | null;
  /** What it should take, if that is known and long. */
  readonly outlook: string | null;
  /** Whether a view is showing its progress already. */
  readonly shownInPlace?: boolean;
  cancel(): void;
}

/** The page's way to the host: one typed call, over whatever carries it. */
export class Connection {
  readonly longTasks = new SvelteSet<LongTask>();

  constructor(private readonly send: (method: Method, params: unknown) => Promise<Reply>) {}

  async call<M extends Method>(method: M, params: Params<M>): Promise<Result<M>> {
    const reply = await this.send(method, params);
    if ('error' in reply) throw new CallError(reply.error);
    return reply.value as Result<M>;
  }
}
