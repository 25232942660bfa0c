// All that an exported page knows of a game: its positions and moves, with their outcomes, and no rules.
import type { Side, SideNames } from '../../core/players';
import type { Quality } from '../analysis/ranking';
import type { PoolEntry } from './pool';
import type { Permutation } from './turning';

export const QUALITIES: readonly Quality[] = ['best', 'weaker', 'slip', 'trap'];

/** A state is a position with its mover. Each is known by its index in these columns, and 0 is the start. */
export interface StateColumns {
  side: Side[];
  /** In the pool. */
  player: number[];
  /** In the pool. */
  picture: number[];
  /** In the pool: the position's text, or null where its picture says as much. */
  text: number[];
  winner: (Side | null)[];
  distance: (number | null)[];
  /** Empty in a game without scores. */
  margin: number[];
  /** Null where the game goes on, but the snapshot does not. */
  moveCount: (number | null)[];
}

/** The moves of each state in turn, best first. */
export interface MoveColumns {
  /** How far its state is past that of the move before it. Such numbers repeat, and so compress well. */
  step: number[];
  /** In the pool: its words and its gestures. */
  act: number[];
  /** In `QUALITIES`. */
  quality: number[];
  /** The one that turns its state into the position that the move really leaves. Empty without symmetry. */
  symmetry: number[];
}

export interface SnapshotNote {
  state: number;
  /** How the board was turned for its author. */
  symmetry: number;
  /** The moves by which its author came from the page's start: where each leads, and the parts that played it. */
  way?: { state: number; parts: string[] }[];
  text: string;
  bookmarked: boolean;
  /** A note for either mover is on two states, and is listed only at the one nearer the start. */
  isRepeat: boolean;
}

export interface Snapshot {
  verdict: string;
  sides: SideNames;
  partizan: boolean;
  positions: number;
  /** If it is cut short: how many moves from its start it reaches. */
  depth: number | null;
  /** In a game with a limit on its moves: how many are left at the start. */
  movesLeft: number | null;
  pool: PoolEntry[];
  states: StateColumns;
  moves: MoveColumns;
  /** In a game that uses symmetry. */
  symmetries?: {
    permutations: readonly Permutation[];
    /** The one by which the start is shown. */
    atStart: number;
    /** For each act: what it is on the board as each symmetry turns it. */
    images: Record<number, number[]>;
  };
  notes: SnapshotNote[];
}

/** What the player of a game is given. */
export interface GamePage {
  /** In words. */
  rules: string;
  snapshot: Snapshot;
}
