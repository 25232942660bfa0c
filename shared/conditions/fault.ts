import { PlyscopeError } from '../core/errors';

/** A stretch of a condition's text, as indices. `to` is just past it. */
export interface TextSpan {
  from: number;
  to: number;
}

export interface Fault extends TextSpan {
  message: string;
}

/** A condition that cannot be read, with the place in it that is to blame. */
export class ConditionError extends PlyscopeError {
  readonly fault: Fault;

  constructor({ from, to }: TextSpan, cause: string) {
    super('bad-input', `Column ${from + 1}: ${cause}`);
    this.fault = { from, to, message: this.message };
  }
}

/** What `work` gives, or else the fault in the condition that it reads. */
export function orFault<T>(work: () => T): T | { fault: Fault } {
  try {
    return work();
  } catch (error) {
    if (error instanceof ConditionError) return { fault: error.fault };
    throw error;
  }
}
