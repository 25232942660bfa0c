import { abridge } from './text';

export type ErrorCode =
  | 'bad-input'
  | 'ambiguous'
  | 'too-large'
  | 'cancelled'
  | 'closed'
  | 'worker-died'
  | 'file'
  | 'lost-graph'
  | 'no-server'
  | 'internal';

/** One of the meanings that an input may have. */
export interface Reading {
  /** What `--read` calls it: lower-case words joined by hyphens. */
  name: string;
  /** The answer in a few words, for its button. */
  label: string;
  /** What comes of it: a sentence, the beginning of a table whose first row is its header, or both. */
  preview: { words?: string; rows?: string[][] };
  /** For an expression: the same one written so as to have only this meaning. */
  expression?: string;
}

/** The question that is put when an input has more than one ordinary meaning. */
export interface Ambiguity {
  message: string;
  readings: Reading[];
}

/** What a failure may carry beside its message. */
export interface ErrorDetails {
  /** For a game that is too large for a graph: an expression that still gives its value. */
  expression?: string;
  /** For a fault in a user's rules: the line that it is on. */
  line?: number;
  /** For an input with several meanings: the question. */
  ambiguity?: Ambiguity;
}

/** A failure whose message is written for the user. */
export class PlyscopeError extends Error {
  constructor(
    readonly code: ErrorCode,
    message: string,
    readonly details: ErrorDetails = {},
  ) {
    super(message);
  }
}

/** The question that a failure puts, if it is about an input with several meanings. */
export function ambiguityOf(error: unknown): Ambiguity | undefined {
  return error instanceof PlyscopeError ? error.details.ambiguity : undefined;
}

export function badInput(message: string): PlyscopeError {
  return new PlyscopeError('bad-input', message);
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

/** What `work` gives, or null if it is refused for any reason. A cancellation or a bug is thrown. */
export function unlessRefused<T>(work: () => T): T | null {
  try {
    return work();
  } catch (error) {
    if (error instanceof PlyscopeError && error.code !== 'cancelled') return null;
    throw error;
  }
}

/** A user's text as a message repeats it: in quotes, and cut short when long. */
export function quote(text: string): string {
  return `“${abridge(text)}”`;
}

/** What is wrong with a typed text, as the middle of a sentence. Whoever knows its place says the rest. */
export class Misreading extends Error {}

/** What `read` gives or, if it throws a `Misreading`, what `otherwise` makes of the cause. */
export function unlessMisread<T>(read: () => T, otherwise: (cause: string) => T): T {
  try {
    return read();
  } catch (error) {
    if (error instanceof Misreading) return otherwise(error.message);
    throw error;
  }
}

/** What `read` makes of a typed position. If it is none, the refusal ends with the advice. */
export function readPosition<T>(text: string, advice: string, read: () => T): T {
  return unlessMisread(read, (cause) => {
    throw badInput(`${quote(text)} is not a position: ${cause}. ${advice}`);
  });
}
