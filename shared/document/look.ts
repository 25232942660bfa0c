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
  /** Whether the user's line and bookmarks are marked. */
  withWalk: boolean;
  /** How many generations of a tree are drawn. Null for all that it has. */
  generations: number | null;
}

export const USUAL_LOOK: Look = {
  positions: null,
  values: false,
  answers: true,
  certainOnly: false,
  notation: null,
  withWalk: false,
  generations: null,
};

/** Whether a figure's layout must give away nothing about who wins. */
export function isNeutral({ answers, certainOnly }: Look): boolean {
  return !answers || certainOnly;
}
