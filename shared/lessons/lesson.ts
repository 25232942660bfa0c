import type { Exercise } from '../exercise/schema';
import type { Side } from '../core/players';
import type { GameChoice, StoredGame } from '../core/schemas';
import type { GameListing } from '../graph/model/definition';
import type { Overview } from '../graph/results';
import { NO_HIGHLIGHTS, type Highlights } from '../graph/drawing/highlights';
import type { HighlightName, SolvedPosition } from '../graph/drawing/drawing';
import type { Asked, LineRequest, Params, Result } from '../protocol';
import type { TreeSource } from '../strategic/model/source';
import type { PosedSearch, TreeOverview, WholeSearch } from '../strategic/results';
import type { Setup } from '../study/graph-state';
import type { StrategicState } from '../study/strategic-state';
import type { ValuesState } from '../study/values-state';
import type { SideTab } from '../study/views';

/** How the explorer is set for a step. */
export interface GameSetting {
  game: GameChoice;
  view?: Partial<Setup>;
  tab?: SideTab;
  /** The chosen position, which a tree is rooted at; or else a line to walk, or a trap to pick. */
  at?: string;
  line?: LineRequest;
  trap?: string;
  generations?: number;
  /** The title of the explanation to scroll to. */
  section?: string;
  /** Whether the labelling waits to be replayed. */
  replay?: boolean;
}

export interface SumSetting {
  sum: string;
  tab?: ValuesState['tab'];
  /** Who is to move, and the user's own games that the sum names. */
  side?: Side;
  games?: Record<string, StoredGame>;
}

export type StepSetting =
  GameSetting | SumSetting | { tree: TreeSource; state?: Partial<StrategicState> };

export interface Mark {
  right: boolean;
  reason: string;
  /** What follows the reason, as a list. */
  details?: string[];
  /** The answer is right as far as it goes. The exact one is asked for, and no try is counted. */
  isRounded?: boolean;
  /** For a wrong answer about a search: the step at which it first went wrong. */
  step?: number;
  /** And the place of the entry that is at fault. */
  entry?: number;
}

export function markRight(reason: string): Mark {
  return { right: true, reason };
}

export function markWrong(reason: string): Mark {
  return { right: false, reason };
}

/** A kind of question, and why it cannot be set on this subject, if it cannot. */
export interface Kind {
  exercise: Exercise;
  whyNot: string | null;
}

/** The tree of a search, and all that a student is to enter. An entry with a node is made on the tree. */
export interface SearchForm {
  search: PosedSearch;
  entries: { label: string; node?: number; isSwitch?: boolean }[];
}

/** An exercise as it is put to a student. */
export interface Question {
  prompt: string;
  /** What a student needs in order to answer, however the prompt is worded. */
  guide?: string;
  /** A move, given as the position that it reaches; a text, with a hint; one of a few choices; or entries on a search. */
  form: 'move' | { hint: string } | { choices: Record<string, string> } | SearchForm;
  answer: string;
  /** Every right answer in words, where `answer` or its choice does not say it all. */
  rightAnswers?: string[];
  mark(answer: string): Promise<Mark> | Mark;
}

export function isSearchForm(form: Question['form']): form is SearchForm {
  return typeof form === 'object' && 'search' in form;
}

export interface LessonStep {
  title: string;
  /** Progress is kept under it, or else under the title, which should then not change. */
  id?: string;
  /** Paragraphs. Each `{{fact}}` or `{{fact argument}}` is filled in from facts.ts. */
  text: string[];
  scene: StepSetting;
  /** Until it is answered, a view that would give it away shows the position instead. */
  exercise?: Exercise;
  /** In place of the exercise's usual one. */
  prompt?: string;
}

/** One of ours, or a lecturer's exercise set. */
export interface Lesson {
  name: string;
  title: string;
  about: string;
  /** The game whose picture stands for it. */
  cover?: string;
  steps: LessonStep[];
  /** The id of the exercise set that it is made from. Its `about` is then the set's instructions. */
  set?: string;
}

/** All that is needed to put a question and to mark it. An exported page has one, made from a snapshot. */
export interface Examiner {
  game?: { overview: Pick<Overview, 'draws'>; solved: SolvedPosition };
  sum?: { expression: string; side: Side; games: Record<string, StoredGame> };
  tree?: TreeOverview;
  ask<M extends Asked>(
    method: M,
    params: Omit<Params<M>, 'session' | 'revision'>,
  ): Promise<Result<M>>;
}

/** What is on the screen, and the way to ask about it. */
export interface Oracle extends Examiner {
  game?: { overview: Overview; solved: SolvedPosition; setup: Setup };
  /** The search of its tree. */
  search?: WholeSearch;
  /** Every built-in game of positions. */
  listings: readonly GameListing[];
}

export function shown<T>(subject: T | null | undefined): T {
  if (subject === undefined || subject === null)
    throw new Error('The lesson asks about something that is not there.');
  return subject;
}

/** A step starts with the win regions alone, and adds these. */
export function adding(...names: HighlightName[]): Highlights {
  return {
    ...NO_HIGHLIGHTS,
    regions: true,
    ...Object.fromEntries(names.map((name) => [name, true])),
  };
}

export function builtIn(game: string, rules: GameChoice['rules'] | string): GameChoice {
  return typeof rules === 'string' ? { game, preset: rules, rules: {} } : { game, rules };
}
