// A search as a list of steps. The window, the frames of an export and an exercise's marking all read it.

/** What stands at a node of the outline. A node that the search has not come to has no marks. */
export interface NodeMarks {
  /** `open` while the search is inside it. All that lies under a node that is cut off is `cut` too. */
  status: 'open' | 'done' | 'cut';
  /** Its value, or a bound such as "≥ 4". For Monte Carlo, its mean. Empty while nothing is known. */
  value: string;
  /** For alpha-beta, unless it is a leaf. */
  window?: { alpha: string; beta: string };
  /** Whether it is the move that its parent chooses, so far. */
  isChosen?: boolean;
  /** Whether its value is an evaluation at the depth limit. */
  isEvaluated?: boolean;
  /** Whether its value is worked out from evaluations, and is no bound. */
  isEstimate?: boolean;
  /** On each move that is cut off, such as "α = 4 > β = 2". */
  cutBecause?: string;
  /** For Monte Carlo. */
  visits?: number;
}

export type StepKind =
  | 'start'
  | 'enter'
  | 'leaf'
  | 'return'
  | 'cut'
  | 'finish'
  | 'select'
  | 'expand'
  | 'simulate'
  | 'back-up';

export interface Step {
  kind: StepKind;
  sentence: string;
  /** The node at which it happens. */
  node: number;
}

/** The search as it stands after one step. */
export interface Moment extends Step {
  /** By the id of a node of the outline. */
  marks: Map<number, NodeMarks>;
}

export interface Trace {
  /** Steps run from 0, at which nothing has been done, to this one. */
  lastStep: number;
  at(step: number): Moment;
  /** Marks that between them are as wide as any that a node ever has, so that a drawing can keep room for them. */
  everyMark(): Iterable<[node: number, marks: Partial<NodeMarks>]>;
}
