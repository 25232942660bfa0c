import type { Index } from '../../core/indexes';
import type { Side } from '../../core/players';
import type { Explanation } from '../../document/blocks';
import type { Move } from '../../figure/pictures/move';
import type { Picture } from '../../figure/pictures/picture';
import type { Algebra } from '../algebra/algebra';
import type { SumPurpose } from '../algebra/growth';
import type { Value } from '../algebra/value';
import { writeSum } from './sum-text';

/** Play on a game's own plain states, for listing all that a summand leads to without making a summand of each. */
export interface Walk<State = unknown> {
  start: State;
  /** The states that a side's moves lead to, in the order of those moves. */
  next(state: State, side: Side): State[];
  /** An empty one, of the kind that suits these states. */
  newIndex(): Index<State>;
  summand(state: State): Summand;
}

/** A position in normal play that can be added to others. Side 0 is Left, and side 1 Right. */
export interface Summand {
  /** The game's name. */
  title: string;
  impartial: boolean;
  /** As an expression, which reads back as this position. */
  text(): string;
  /** Enough to tell it from the other positions of the same start. */
  short(): string;
  /** Another position's short form, as typed, in the spelling that `short` gives. */
  respelled?(short: string): string;
  /** The same game with the players' roles swapped. An impartial game is its own. */
  negative?(): Summand;
  /** The separate games that it has fallen into. */
  pieces?(): Summand[];
  /** Found from the game's theory where it has one, so with no graph. */
  value(): Value;
  /** True where it is known beforehand that `value` will refuse. */
  isPastValuing?(): boolean;
  /** One move to each distinct position. With `movesTo`, it may stop once it has more than `max`. */
  moves(side: Side, max: number): Move<Summand>[];
  /** The same play with no words, where that is much quicker. All that it leads to must have one too. */
  walk?(): Walk;
  /** For an impartial game with very many moves: those that leave this Grundy value, likewise. */
  movesTo?(grundy: number, max: number): Move<Summand>[];
  picture(): Picture;
  /** Play from here has at most this many positions, with about this many moves at each. */
  size(): { positions: number; degree: number };
  /** `terms` is how long a sequence to chart, or null for the game's own choice. */
  explain?(terms: number | null): Explanation[];
}

export function isImpartial(parts: readonly Summand[]): boolean {
  return parts.every(({ impartial }) => impartial);
}

export function totalOf(parts: readonly Summand[], algebra: Algebra, purpose?: SumPurpose): Value {
  const values = parts.map((part) => part.value());
  return algebra.sum(values, purpose);
}

/** A sum as an expression. */
export function textOf(parts: readonly Summand[]): string {
  return writeSum(parts.map((part) => part.text()));
}

/** A sum as a position of its graph. */
export function shortSum(parts: readonly Summand[]): string {
  return parts.map((part) => part.short()).join(' + ');
}

/** How an expression names a game, as in `nim(3,4,5)`. */
export interface Notation {
  name: string;
  title: string;
  /** What goes between the brackets. */
  example: string;
  /** Reads the text between the brackets, or throws a `Misreading`. */
  read(text: string, algebra: Algebra): Summand;
}

/** The values of a game by its two sizes, which needs no graph. */
export interface SizeTable {
  title: string;
  /** What to look for in it, in a sentence. */
  about: string;
  /** What the rows and the columns count. */
  axes: [string, string];
  /** The smallest size, the largest at first sight, and the largest that the table may go to. */
  first: number;
  usual: number;
  partizan?: boolean;
  most: number;
  value(row: number, column: number, algebra: Algebra): Value;
  /** The name of the notation that takes the row and the column. */
  notation: string;
  columnFirst?: boolean;
}
