import { abridge } from './text';

export type ErrorCode =
  | 'bad-input'
  | 'too-large'
  | 'cancelled'
  | 'closed'
  | 'worker-died'
  | 'file'
  | 'lost-graph'
  | 'internal';

/** A failure whose message is written for the user. */
export class PlyscopeError extends Error {
  constructor(
    readonly code: ErrorCode,
    message: string,
    /** For a game that is too large for a graph: an expression that still gives its value. */
    readonly expression?: string,
    /** For a fault in a user's rules: the line that it is on. */
    readonly line?: number,
  ) {
    super(message);
  }
}

export function badInput(message: string): PlyscopeError {
  return new PlyscopeError('bad-input', message);
}

export function isBadInput(error: unknown): error is PlyscopeError {
  return error instanceof PlyscopeError && error.code === 'bad-input';
}

export function tooLarge(message: string): PlyscopeError {
  return new PlyscopeError('too-large', message);
}

/** What `work` gives, or its refusal if it passes a limit. Any other failure is thrown. */
export function withinLimits<T>(work: () => T): { result?: T; refusal?: string } {
  try {
    return { result: work() };
  } catch (error) {
    if (error instanceof PlyscopeError && error.code === 'too-large')
      return { refusal: error.message };
    throw error;
  }
}

/** A user's text as a message repeats it: in quotes, and cut short when long. */
export function quote(text: string): string {
  return `“${abridge(text)}”`;
}
