import { wordsThrough, type Words } from '../../conditions/vocabulary';
import type { Bits } from '../../core/bits';
import { otherSide, type Outcome, type Side } from '../../core/players';
import type { Explanation } from '../../document/blocks';
import type { Move } from '../../figure/pictures/move';
import type { Picture } from '../../figure/pictures/picture';
import type { Algebra } from '../../values/algebra/algebra';
import type { Value } from '../../values/algebra/value';

/** A row or a column of a game's table. They are sorted by `order`, number by number. */
export interface Coordinate {
  label: string;
  order: number[];
}

/**
 * For games whose positions say whose turn it is. Without it, two sides alternate. With it, a move
 * gives another move by leading to a position of the same side.
 */
export interface Turns<P> {
  sideNames: readonly [string, string];
  /** Whether outcomes are reported for side 0 and not for the mover. */
  reportsForFirstSide: boolean;
  /** Whether the sides are Left and Right, whose moves differ. */
  partizan?: boolean;
  side(position: P): Side;
  player(position: P): string;
}

/** For a game in which one position stands for all that the board's symmetries turn it into. */
export interface Symmetries<P> {
  /** Each is known by a number below this, and 0 moves nothing. */
  count: number;
  /** For each: where it takes each site of the board's picture. */
  permutations: readonly (readonly number[])[];
  standsFor(position: P): number;
  /** The one that turns the position that `parse` gives for a text into the one that was typed. */
  ofText(text: string): number;
  /** The same positions, with the texts, the pictures and the moves of their images under a symmetry. */
  turned(symmetry: number): Description<P>;
}

/**
 * What every game says about its positions, however it represents them. Where sides alternate, a
 * position is seen by its mover and does not say who that is, so `mover` is passed in.
 */
export interface Description<P> {
  start: P;
  /** The side that moves at the start. */
  first: Side;
  turns?: Turns<P>;
  symmetries?: Symmetries<P>;
  /** Whether it is declared impartial. Grundy values then apply, unless it has cycles or `noValues`. */
  impartial?: boolean;
  /** Why these rules are not the normal play that values need. */
  noValues?: string;
  /** In a partizan game, in normal play. */
  value?: (position: P) => Value;
  /** The one that its values belong to. */
  algebra?: Algebra;
  /** The position as an expression, to be added to others. */
  expression?: (position: P) => string;
  /** The game's own theory, applied to a position. `terms` is as for a `Summand`. */
  explain?: (position: P, algebra: Algebra, terms: number | null) => Explanation[];
  /** How the game has ended at a position with no move, for the side whose turn it is. */
  ending(position: P): Outcome;
  /**
   * In a game with scores: by how many points the side whose turn it is leads, at a position with
   * no move. It is negative if that side is behind, and its sign must agree with `ending`.
   */
  finalLead?: (position: P) => number;
  /** One move for each distinct successor. */
  moves(position: P, mover: Side): Move<P>[];
  /** The position's text, which `parse` reads back. It names the players if given the mover. */
  format(position: P, mover?: Side): string;
  /** A short form for a node's label. */
  compact(position: P): string;
  /** The State column of the written notation. */
  state(position: P): string;
  /** Throws a `bad-input` error. Gives `mover` when the text names one. */
  parse(text: string): { position: P; mover?: Side };
  picture(position: P, mover: Side): Picture;
  /** The text without what the rules remember, such as a ban, for matching across rule sets. */
  bare?: (position: P) => string;
  /** What to match across rule sets by, where the same text may stand for different positions. */
  identity?: (position: P) => string;
  /** What a condition can say of a position's own parts, such as its hands. */
  parts?: Words<P>;
  /** For a game whose positions have two coordinates: what they are, row first. */
  grid?: {
    titles: [string, string];
    /** The first heading of an exported table, if that is not the two titles. */
    corner?: string;
    place: (position: P) => [Coordinate, Coordinate];
  };
}

/** Finds all that a large set of positions leads to, more quickly than by listing each one's moves. */
export interface Spread {
  /** How many parts the work has. They may be done in any order, and by different threads. */
  parts: number;
  /** Whether every move leads to a lower number, which the solver cannot see without listing them. */
  falling?: boolean;
  /** Adds some of the successors of `from` to `to`. All the parts together add every one. */
  mark(part: number, from: Bits, to: Bits): void;
  /** Writes how many successors each position has, from `first` up to `last`, at its own place in `degree`. Gives their sum. */
  countMoves(first: number, last: number, degree: Uint8Array | Uint16Array | Uint32Array): number;
}

/** A game whose positions are the integers below `size`: the one form that the solver takes. */
export interface Game extends Description<number> {
  size: number;
  /** Room enough for any position's successors, and unless `mostPredecessors` is given, for those. */
  bufferSize: number;
  mostPredecessors?: number;
  /** Writes the distinct successors into `out` and returns how many there are. */
  successors(position: number, out: Uint32Array): number;
  /** The exact inverse of `successors`. Without it, the solver stores every move. */
  predecessors?(position: number, out: Uint32Array): number;
  spread?: Spread;
  /** Whether a position has no move, where that is much quicker to tell than its successors. */
  isOver?: (position: number) => boolean;
  /** The Grundy value by a formula, which saves a pass over every move. */
  grundy?: (position: number) => number;
  /** The most moves that play can last, by a formula. That saves work on every move too. */
  height?: (position: number) => number;
  /** Where a text may leave out part of a position: all that it could mean, the likeliest first. */
  readings?(text: string): Iterable<number>;
  /** In a user's rules: each position's JSON, which stays the same when its label changes. */
  keys?: { of(position: number): string; find(key: string, mover: Side): number | undefined };
}

/** A game whose positions are ordinary values. `numberPositions` makes it a `Game`. */
export interface ValueGame<P> extends Description<P> {
  /** Equal for equal positions, and only for them. */
  key(position: P): string | number;
  /** The successors, repeats allowed. */
  next(position: P): P[];
}

/** A game as it looks once a symmetry has turned the board. */
export function turnedBy<P>(game: Description<P>, symmetry = 0): Description<P> {
  return game.symmetries && symmetry !== 0 ? game.symmetries.turned(symmetry) : game;
}

/** Who moves at `to`, after `side` has moved there. */
export function sideAfter(game: Game, side: Side, to: number): Side {
  return game.turns?.side(to) ?? otherSide(side);
}

/** The `ending` of a game in which the higher score wins. */
export function outcomeOfLead(lead: number): Outcome {
  if (lead === 0) return 'draw';
  return lead > 0 ? 'win' : 'loss';
}

/** The same description over another representation of its positions. */
export function recode<P, Q>(
  game: Description<P>,
  encode: (position: P) => Q,
  decode: (position: Q) => P,
): Description<Q> {
  const { turns, bare, grid, expression, explain, value, identity, parts, finalLead } = game;
  const { symmetries } = game;
  return {
    start: encode(game.start),
    first: game.first,
    impartial: game.impartial,
    noValues: game.noValues,
    value: value && ((position) => value(decode(position))),
    algebra: game.algebra,
    expression: expression && ((position) => expression(decode(position))),
    explain: explain && ((position, ...rest) => explain(decode(position), ...rest)),
    turns: turns && {
      ...turns,
      side: (position) => turns.side(decode(position)),
      player: (position) => turns.player(decode(position)),
    },
    symmetries: symmetries && {
      count: symmetries.count,
      permutations: symmetries.permutations,
      ofText: (text) => symmetries.ofText(text),
      standsFor: (position) => symmetries.standsFor(decode(position)),
      turned: (symmetry) => recode(symmetries.turned(symmetry), encode, decode),
    },
    ending: (position) => game.ending(decode(position)),
    finalLead: finalLead && ((position) => finalLead(decode(position))),
    moves: (position, mover) =>
      game.moves(decode(position), mover).map((move) => ({ ...move, to: encode(move.to) })),
    format: (position, mover) => game.format(decode(position), mover),
    compact: (position) => game.compact(decode(position)),
    state: (position) => game.state(decode(position)),
    parse: (text) => {
      const { position, mover } = game.parse(text);
      return { position: encode(position), mover };
    },
    picture: (position, mover) => game.picture(decode(position), mover),
    identity: identity && ((position) => identity(decode(position))),
    parts: parts && wordsThrough(parts, decode),
    bare: bare && ((position) => bare(decode(position))),
    grid: grid && { ...grid, place: (position) => grid.place(decode(position)) },
  };
}

/** The same game from a typed position, or unchanged when there is none. */
export function startingFrom<P, G>(game: G & Description<P>, text: string | undefined): G {
  if (text === undefined) return game;
  const { position, mover } = game.parse(text);
  return { ...game, start: position, first: game.turns?.side(position) ?? mover ?? 0 };
}
