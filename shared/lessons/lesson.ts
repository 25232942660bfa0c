import type { GameChoice } from '../core/schemas';
import type { Overview } from '../graph/results';
import { NO_HIGHLIGHTS, type HighlightName, type Highlights } from '../graph/views/highlights';
import type { SolvedPosition } from '../graph/views/view';
import type { Asked, LineRequest, Params, Result } from '../protocol';
import type { TreeOverview } from '../strategic/results';
import type { Setup } from '../study/graph-state';
import type { GameSource, StrategicState } from '../study/strategic-state';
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

export type StepSetting =
  | GameSetting
  | { sum: string; tab: ValuesState['tab'] }
  | { tree: GameSource; state?: Partial<StrategicState> };

/** A question about the chosen position, or about the open tree. The solver knows the answer. */
export type Exercise =
  /** A plain move is judged with no word of values, for before they have been taught. */
  | { kind: 'move'; plain?: boolean }
  | { kind: 'outcome' | 'value' | 'class' | 'birthday' | 'temperature' }
  | { kind: 'strategies'; player: number; reduced: boolean }
  /** In a matrix: a pure equilibrium, a dominated strategy, or a player's chance in the mixed equilibrium. */
  | { kind: 'equilibrium' }
  | { kind: 'dominated' | 'mix'; player: number }
  /** In a tree: whether one of its equilibria is subgame-perfect. */
  | { kind: 'credible'; index: number };

export interface Mark {
  right: boolean;
  reason: string;
}

/** An exercise as it is put to a student. */
export interface Question {
  prompt: string;
  /** A move, given as the position that it reaches; a text, with a hint; or one of a few choices. */
  form: 'move' | { hint: string } | { choices: Record<string, string> };
  answer: string;
  mark(answer: string): Promise<Mark> | Mark;
}

export interface Step {
  /** Progress is kept under it, so it should not change. */
  title: string;
  /** Paragraphs. Each `{{fact}}` or `{{fact argument}}` is filled in from facts.ts. */
  text: string[];
  scene: StepSetting;
  /** Until it is answered, a view that would give it away shows the position instead. */
  exercise?: Exercise;
}

export interface Lesson {
  name: string;
  title: string;
  about: string;
  steps: Step[];
}

/** What is on the screen, and the way to ask about it. */
export interface Solver {
  game?: { overview: Overview; spot: SolvedPosition; setup: Setup };
  tree?: TreeOverview;
  ask<M extends Asked>(
    method: M,
    params: Omit<Params<M>, 'session' | 'revision'>,
  ): Promise<Result<M>>;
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
