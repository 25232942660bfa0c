import type { Real } from './real';

/** Something that can be read off a subject, which is a position or a game of a sweep. */
export type Quantity<S> =
  | { type: 'truth'; read: (subject: S) => boolean }
  | { type: 'number'; read: (subject: S) => Real }
  | { type: 'list'; read: (subject: S) => readonly Real[] }
  | { type: 'text'; read: (subject: S) => string }
  /** A user's own value, whose type is known only once it is read. */
  | { type: 'json'; read: (subject: S) => unknown };

export type Word<S> = Quantity<S> & {
  about: string;
  /** Why no subject has it, if none has. A condition that used it would be false everywhere. */
  whyAbsent?: () => string | null;
  /** Of a number that some subjects lack: which do, as in “draws have none”. */
  lacking?: string;
  /** Of a list: whether it is always in that order. */
  highestFirst?: boolean;
};

/** By name. */
export type Words<S> = Readonly<Record<string, Word<S>>>;

export type Test<S> = (subject: S) => boolean;

/** All that a condition can speak of. */
export interface Vocabulary<S> {
  words: Words<S>;
  subjects: Iterable<S>;
  /** Where subjects are positions: how many of one's moves there are, and how many lead to one that passes a test. */
  moves?: {
    total: (subject: S) => number;
    passing: (test: Test<S>) => (subject: S) => number;
  };
}

/** A word or a function, as the box for conditions offers it. */
export interface Completion {
  name: string;
  about: string;
  takesBrackets: boolean;
}

export interface Example {
  text: string;
  about: string;
}

/** A condition often names a subject's parts several times, so what was last read of one is kept. */
export function keepingLast<S, T>(read: (subject: S) => T): (subject: S) => T {
  let lastSubject: S | undefined;
  let last: T;
  return (subject) => {
    if (subject !== lastSubject) last = read(subject);
    lastSubject = subject;
    return last;
  };
}

/** The same words, of subjects in another form. */
export function wordsThrough<S, T>(words: Words<S>, convert: (subject: T) => S): Words<T> {
  const converted = keepingLast(convert);
  const entries = Object.entries(words).map(([name, word]) => [
    name,
    { ...word, read: (subject: T) => word.read(converted(subject)) },
  ]);
  return Object.fromEntries(entries) as Words<T>;
}
