import type { Outcome, Side } from '../core/players';
import type { Geometry } from './geometry';
import type { BoardGameData, MoveData } from './schema';

// A board game with every name and direction resolved. All that the rules mention is in
// `BoardRules.sides`, so a symmetry is a permutation of the sites that maps each side's `patterns`
// and each of its `goals` onto themselves.

/** A set of sites: bit `i` is site `i`. It is a signed integer of 32 bits. */
export type Mask = number;

/** A position as a plain value. */
export interface BoardPosition {
  /** A's and B's. Shared pieces are all in the first. */
  pieces: [Mask, Mask];
  /** How many each has left to place; 0 for a side that never runs out. */
  hands: [number, number];
  scores: [number, number];
  mover: Side;
}

/** One move between given sites, with all that it asks of the board. "Own" includes shared pieces. */
export interface Pattern {
  kind: MoveData['kind'];
  /** The sites that the piece leaves and comes to, and that of the piece it removes; -1 for none. */
  from: number;
  to: number;
  taken: number;
  /** Each of these must hold an own piece, an enemy, or either. */
  own: Mask;
  enemy: Mask;
  occupied: Mask;
  /** None of these may hold an own piece, or an enemy. A site that must be free is in both. */
  notOwn: Mask;
  notEnemy: Mask;
  /** Unless both are empty: an own piece must stand in the first, or an enemy in the second. */
  someOwn: Mask;
  someEnemy: Mask;
  afterPlacing: boolean;
}

/** An end that one side meets by where its pieces stand. `end` is its index in the data. */
export type Goal = { end: number; result: Outcome } & (
  | /** A row, a group or a site to reach. */ { kind: 'groups'; groups: Mask[] }
  | /** `neighbours` is by site. */ { kind: 'join'; from: Mask; to: Mask; neighbours: Mask[] }
  | /** `ahead` is by site: those farther forward. */ { kind: 'past'; ahead: Mask[] }
  | { kind: 'out'; left: number }
);

export interface SideRules {
  patterns: Pattern[];
  /** In the order in which they are tried. */
  goals: Goal[];
  /** Each scores 1 for the side when its move completes it. */
  scoring: { group: Mask; again: boolean }[];
  /** Whether it places pieces, and never runs out. */
  hasEndlessHand: boolean;
  /** What having no move means for it, unless the game has scores. */
  stuck: Outcome;
}

export interface BoardRules {
  data: BoardGameData;
  geometry: Geometry;
  sides: [SideRules, SideRules];
  start: BoardPosition;
  /** Whether any group scores. Play then ends only when the mover is stuck, and the higher score wins. */
  hasScores: boolean;
}

/**
 * The seam for symmetry. It replaces A's and B's pieces, `masks[at]` and `masks[at + 1]`, by those
 * of their representative. Given one, the numbered game passes every position through it just
 * before numbering it (the start, successors, predecessors, moves and typed text), and drops repeats.
 */
export type Canonicalise = (masks: Int32Array, at: number) => void;

export function maskOf(sites: readonly number[]): Mask {
  return sites.reduce((mask, site) => mask | (1 << site), 0);
}

export function sitesOf(mask: Mask): number[] {
  const sites: number[] = [];
  for (let rest = mask; rest !== 0; rest &= rest - 1) sites.push(31 - Math.clz32(rest & -rest));
  return sites;
}

/** Whose piece stands on a site. A shared piece counts as A's. */
export function ownerAt({ pieces }: BoardPosition, site: number): Side | null {
  if ((pieces[0] >>> site) & 1) return 0;
  return (pieces[1] >>> site) & 1 ? 1 : null;
}
