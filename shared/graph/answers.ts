import type { Completion, Example } from '../conditions/vocabulary';
import type { Outcome, Side } from '../core/players';
import type { MoveName } from '../figure/pictures/move';
import type { Picture } from '../figure/pictures/picture';
import type { Goal } from './analysis/cheat-sheet/arena';
import type { Family, FamilyStop } from './model/family';
import type { MoveReport } from './results';
import type { HabitRule } from './schemas';
import type { PositionTexts, SolvedPosition } from './drawing/drawing';

// The answers to a user's own questions: cheat sheets, proofs and conditions.

export interface SheetEntry {
  solved: SolvedPosition;
  picture: Picture;
  move: MoveReport;
  /** The end of a shortest line on which it comes up, and how many positions come before that. */
  way: { positions: string[]; side: Side; before: number };
}

export interface CheatSheet {
  side: Side;
  habit: HabitRule;
  /** The habit in words: what the player does wherever the sheet says nothing. */
  rule: string;
  /** Null where that side loses, and so has no sheet. */
  goal: Goal | null;
  /** How many positions it has, and how few a sheet might have. It is proved least if they are equal. */
  size: number;
  bound: number;
  /** In the order of their texts, so that one can be looked up. There may be only the first of them. */
  entries: SheetEntry[];
}

export interface BestPlan {
  preferences: string[];
  exceptions: number;
  /** How many orders there are, and whether it is proved that none needs fewer exceptions. */
  orders: number;
  complete: boolean;
}

/** A move, and where it leads. */
export interface ProofMove extends MoveName {
  /** In the written notation. */
  action: string;
  to: SolvedPosition;
  /** In a game that uses symmetry: the one that turns `to` into the board that the move leaves. */
  symmetry?: number;
  /** And the texts of that board. */
  leaves?: PositionTexts;
}

/** How one side wins, or never loses. */
export interface Defence {
  side: Side;
  goal: Goal;
  /** Its own moves before the opponent first has the turn. */
  opening: ProofMove[];
  /** The positions that it leaves to the opponent, each with every move there and the answer to it. */
  rows: { solved: SolvedPosition; replies: { move: ProofMove; answers: ProofMove[] }[] }[];
  /** False where there are too many to list. */
  complete: boolean;
}

/** The winner's defence, or in a draw one for each side. */
export interface Proof {
  root: SolvedPosition;
  over: boolean;
  /** Whether the game has scores, of which the proof says nothing. */
  scored: boolean;
  defences: Defence[];
}

export interface Matches {
  /** Whether it was taken as a claim. The positions are then those where it fails. */
  claim: boolean;
  count: number;
  checked: number;
  /** Those nearest the start first or, for a claim, those nearest the end. */
  positions: SolvedPosition[];
  /** Says so, if a claim fails only where something in it has no value. */
  absence?: string;
}

/** Every position of a family up to a size, a pair's first number changing slowest. */
export interface SolvedFamily {
  family: Family;
  last: number;
  /** Why `last` is less than was asked, if it is. */
  stop: FamilyStop | null;
  outcomes: Outcome[];
  /** Their Grundy values. Null where those do not apply. */
  values: number[] | null;
}

export interface ConditionHelp {
  completions: Completion[];
  examples: Example[];
}
