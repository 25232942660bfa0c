import type { PositionDisplay } from '../figure/node-picture';

/** How positions are written: `11|11`, `(1,1) (1,1)` or `A(1,1) B(1,1)`. */
export const POSITION_NOTATIONS = ['short', 'full', 'named'] as const;
export type PositionNotation = (typeof POSITION_NOTATIONS)[number];

/** What the user wants the nodes to hold, in the window and in a figure alike. */
export interface NodeContent {
  /** Null leaves it to the game. */
  positions: PositionDisplay | null;
  /** Whether each has its Grundy value, or its value between Left and Right. */
  values: boolean;
}

/** What the user wants a figure to show. Each kind of figure heeds the parts that apply to it. */
export interface Look extends NodeContent {
  /** Without them, nothing in the figure tells who wins. */
  answers: boolean;
  /** Whether only the wins that are certain are coloured, and the rest left undecided. */
  certainOnly: boolean;
  /** Null leaves it to the figure. */
  notation: PositionNotation | null;
  /** Whether it is for a narrow place, where a tree is best written in the short notation. */
  isNarrow: boolean;
  /** Whether the user's line and bookmarks are marked. */
  withWalk: boolean;
  /** How many generations of a tree are drawn. Null for all that it has. */
  generations: number | null;
  /** Whether the user's notes stand on it as callouts. */
  notes: boolean;
  /** For a strip: the id of its line, or null for the first that is offered. */
  line: string | null;
  /** The first and the last move that a strip draws, from 1. Null for those of the whole line. */
  firstMove: number | null;
  lastMove: number | null;
  /** Whether a strip says who wins under each picture. */
  outcomes: boolean;
}

export const USUAL_LOOK: Look = {
  positions: null,
  values: false,
  answers: true,
  certainOnly: false,
  notation: null,
  isNarrow: false,
  withWalk: false,
  generations: null,
  notes: false,
  line: null,
  firstMove: null,
  lastMove: null,
  outcomes: false,
};

/** Whether a figure's layout must give away nothing about who wins. */
export function isNeutral({ answers, certainOnly }: Look): boolean {
  return !answers || certainOnly;
}
