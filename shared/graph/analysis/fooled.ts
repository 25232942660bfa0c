// Where a search to a depth is fooled. One pass over the solved graph gives every position's value at
// one depth from the values at the depth before, so no position is searched by itself.
import { tooLarge } from '../../core/errors';
import type { Fraction } from '../../core/fraction';
import { PROGRESS_MASK } from '../../core/progress';
import { formatCount } from '../../core/text';
import { MAX_DEPTH } from '../../search/settings';
import { numberWithMover, withoutMover } from '../model/with-mover';
import { keepsTurn, outcomeAt, resultOfMove, type Solution } from '../solver/solve';
import type { Evaluation } from './evaluation';
import { childLister } from './game-space';
import { usualSide } from './movers';

const MAX_CHECKED_MOVES = 2_000_000;
/** The look for a safe depth is given up after so many moves, over all its passes. */
const MAX_PASSED_MOVES = 30_000_000;

/** The level of an end, for the player to move there. No evaluation has so high a one. */
const ENDS = { win: 2 ** 30, draw: 0, loss: -(2 ** 30) };

/** A move that the search picks, and that worsens the outcome. */
export interface Blunder {
  from: number;
  to: number;
}

export interface Fooling {
  /** At the depth that was asked about, nearest the start first. */
  blunders: Blunder[];
  /** How many positions have a move, and so were checked. */
  checked: number;
  /** How many blunders it makes at depth 1, at depth 2, and so on. */
  counts: number[];
  /** The least depth at which it makes none. Null if it errs at every depth that was counted. */
  safeDepth: number | null;
}

/** Whole numbers that are ordered as the amounts are, also when both are negated. */
function levelsOf(amounts: readonly Fraction[]): number[] {
  const keyOf = ({ n, d }: Fraction): string => `${n}/${d}`;
  const sizes = new Map(amounts.map((amount) => [keyOf(amount), amount.abs()]));
  const rising = [...sizes.values()].sort((a, b) => a.compare(b));
  const levels = new Map(rising.map((size, index) => [keyOf(size), index + 1]));
  return amounts.map((amount) => amount.compare(0) * (levels.get(keyOf(amount)) ?? 0));
}

/** Every position's value to the player to move, one depth after another. */
class Deepening {
  readonly movers: number[];
  private readonly values: Int32Array;
  private readonly next: Int32Array;

  constructor(
    private readonly solution: Solution,
    evaluate: Evaluation,
  ) {
    const { game, order, degree } = solution;
    this.movers = Array.from(order.all).filter((position) => degree[position] > 0);
    this.values = new Int32Array(game.size);
    for (const position of order.all)
      if (degree[position] === 0) this.values[position] = ENDS[outcomeAt(solution, position)];
    const levels = levelsOf(this.movers.map((position) => evaluate(position)));
    for (const [index, position] of this.movers.entries()) this.values[position] = levels[index];
    this.next = new Int32Array(game.size);
  }

  /** Looks one move further, and gives the blunders at that depth. */
  deepen(phase: string): Blunder[] {
    const { solution, movers } = this;
    const blunders: Blunder[] = [];
    const successors = new Uint32Array(solution.bufferSize);
    for (let index = 0; index < movers.length; index++) {
      if ((index & PROGRESS_MASK) === 0) solution.progress(phase, index, movers.length);
      const from = movers[index];
      const count = solution.game.successors(from, successors);
      let best = -Infinity;
      let bestOfBad = -Infinity;
      for (let i = 0; i < count; i++) {
        const worth = this.worth(from, successors[i]);
        best = Math.max(best, worth);
        if (this.worsens(from, successors[i])) bestOfBad = Math.max(bestOfBad, worth);
      }
      this.next[from] = best;
      // The order of the board is slow to list, and matters only if a bad move is among the best.
      if (bestOfBad < best) continue;
      const to = this.firstWorth(from, best);
      if (this.worsens(from, to)) blunders.push({ from, to });
    }
    for (const from of movers) this.values[from] = this.next[from];
    return blunders;
  }

  /** Where the first move of this value leads, in the order of the board. */
  private firstWorth(from: number, worth: number): number {
    const { solution } = this;
    const children = childLister(solution.game)(numberWithMover(from, usualSide(solution, from)));
    const index = children.findIndex((child) => this.worth(from, withoutMover(child)) === worth);
    return withoutMover(children[index]);
  }

  private worsens(from: number, to: number): boolean {
    return resultOfMove(this.solution, from, to) !== outcomeAt(this.solution, from);
  }

  /** A move's value to the player who makes it. */
  private worth(from: number, to: number): number {
    return keepsTurn(this.solution.game, from, to) ? this.values[to] : -this.values[to];
  }
}

export function findFooling(solution: Solution, evaluate: Evaluation, depth: number): Fooling {
  if (solution.moveCount > MAX_CHECKED_MOVES)
    throw tooLarge(
      `Every position is checked only in games of up to ${formatCount(MAX_CHECKED_MOVES)} moves.`,
    );
  const deepening = new Deepening(solution, evaluate);
  // A search that looks further than the longest win sees every win and loss, and cannot err.
  const longest = deepening.movers.reduce((most, at) => Math.max(most, solution.distance[at]), 0);
  const checked = deepening.movers.length;
  const fooling: Fooling = { blunders: [], checked, counts: [], safeDepth: null };
  const needed = Math.min(depth, longest + 1);
  const deepest = Math.min(MAX_DEPTH, MAX_PASSED_MOVES / solution.moveCount);
  for (let at = 1; at <= needed || (fooling.safeDepth === null && at <= deepest); at++) {
    const blunders = deepening.deepen(`Checking every position at depth ${at}`);
    fooling.counts.push(blunders.length);
    if (at === depth) fooling.blunders = blunders;
    if (blunders.length === 0) fooling.safeDepth ??= at;
  }
  return fooling;
}
