// An exercise as an exported page holds it: the solver's replies, over which the usual code marks it.
import { canonical } from '../core/canonical';
import { noProgress } from '../core/progress';
import type { Exercise } from '../exercise/schema';
import type { Asked, Params } from '../protocol';
import type { TreeSlice } from '../strategic/views/tree/slice';
import { algebraFor } from '../values/algebra/algebra';
import { compareTyped, readValue } from '../values/model/typed-value';
import { shown, type Examiner } from './lesson';
import type { Subject } from './subject';

export interface Snapshot extends Pick<
  Subject,
  'rules' | 'posed' | 'solved' | 'moves' | 'options'
> {
  exercise: Exercise;
  facts: Omit<Examiner, 'ask'>;
  /** Each under its `replyKey`. */
  replies: Record<string, unknown>;
  /** Where a game's value is asked for: that value. It can be typed in too many ways to keep a reply for each. */
  value?: string;
  /** On a search: the tree at each step at which an answer can go wrong. */
  steps: Partial<Record<number, TreeSlice>>;
}

export interface PageQuestion {
  /** Progress is kept under it. It changes if the question does. */
  id: string;
  title: string;
  text: string[];
  /** In place of the exercise's usual one. */
  prompt?: string;
  snapshot: Snapshot;
}

/** All that the page of an exercise set is given. */
export interface SetPage {
  /** Tells its progress from that of other pages on the same site. */
  name: string;
  title: string;
  instructions: string;
  /** Each is named by a letter. */
  versions: { name: string; questions: PageQuestion[] }[];
}

/** The user's own games are left out, so that their rules stay out of the page. */
export function replyKey(method: Asked, params: object): string {
  return canonical([method, { ...params, games: undefined }]);
}

export function examinerOf({ facts, replies, value }: Snapshot): Examiner {
  function reply(method: Asked, params: object): unknown {
    if (method !== 'compareTyped') return shown(replies[replyKey(method, params)]);
    const algebra = algebraFor(noProgress);
    const { typed } = params as Params<'compareTyped'>;
    return compareTyped(typed, readValue(shown(value), algebra), algebra);
  }
  return { ...facts, ask: (method, params) => Promise.resolve(reply(method, params) as never) };
}
