import { canonical } from '../../core/canonical';
import type { Progress } from '../../core/progress';
import { formatCount, pluralise } from '../../core/text';
import type { Estimate, GameDefinition, RuleSet } from '../model/definition';
import type { Game } from '../model/game';
import { gameWithLimit, splitMovesLeft } from '../model/move-limit';
import { listedGame, listReached, type Overrun, type SearchBudget } from '../model/reached';
import { costOf, MAX_MOVES_PER_POSITION } from '../solver/budget';

// A loose estimate may be thousands of times too high, so such a game is searched before it is
// believed. What a search finds does not depend on the free memory, so neither does the numbering.

/** A game that is estimated to be smaller is solved as it is numbered. */
const SMALLEST_SEARCHED = 1_000_000;
/** A listed position costs several times as much as a numbered one, so a list must be this much shorter. */
const LEAST_SAVING = 16;
/** A search passes either of these within about three seconds. */
const BUDGET: SearchBudget = { positions: 5_000_000, moves: 50_000_000 };
const BUDGET_ON_DEMAND: SearchBudget = { positions: 300_000, moves: 600_000 };
/** The most that is built to search in: a game's numbers, the moves that it lists first, and the memory of its values. */
const MAX_NUMBERS = 2 ** 30;
const MAX_LISTED_MOVES = 2_000_000;
const MAX_VALUE_BYTES = 2 ** 29;
/** A listed position's key and its slots, in arrays that may be half empty. */
const INDEX_BYTES = 40;

/** Rules with the best estimate that there is of them. */
export interface Sized {
  ruleSet: RuleSet;
  estimate: Estimate;
  /** Where a search has passed its budget: what it found, in a sentence, and a change that would fit. */
  overrun?: { finding: string; fitting: string | null };
}

function isWorthSearching({ positions, hopeless }: Estimate): boolean {
  return hopeless === undefined && positions > SMALLEST_SEARCHED;
}

export function isSearched(ruleSet: RuleSet, from: string | undefined): boolean {
  return ruleSet.isLoose(from) && isWorthSearching(ruleSet.estimate(from));
}

/** The game that a search goes through, with the memory that this holds. */
interface Ground {
  game: Game;
  bytes: number;
  budget: SearchBudget;
}

/** Null if it is too large even to search in. */
function groundOf(unlimited: RuleSet, from: string | undefined, progress: Progress): Ground | null {
  const estimate = unlimited.estimate(from);
  const { positions, moves, stores, listedMoves = 0 } = estimate;
  // It is the solver that stores moves, so only values take memory here.
  const valueBytes = stores === 'values' ? costOf(estimate).bytes : 0;
  const canBuild =
    positions <= MAX_NUMBERS &&
    moves <= positions * MAX_MOVES_PER_POSITION &&
    listedMoves <= MAX_LISTED_MOVES &&
    valueBytes <= MAX_VALUE_BYTES;
  if (canBuild) return { game: unlimited.build(from, progress), bytes: valueBytes, budget: BUDGET };
  const game = unlimited.buildOnDemand?.(from);
  if (!game) return null;
  const { bytes } = costOf({ ...BUDGET_ON_DEMAND, stores: 'values' });
  return { game, bytes, budget: BUDGET_ON_DEMAND };
}

function overrunWords(
  { passed, depth }: Overrun,
  budget: SearchBudget,
  canLowerLimit: boolean,
): Sized['overrun'] {
  const where = depth > 0 ? `, ${pluralise(depth + 1, 'move')} from the start` : '';
  return {
    finding: `A search gave up at ${formatCount(budget[passed])} ${passed}${where}.`,
    fitting: canLowerLimit && depth > 0 ? `move limit ${depth}` : null,
  };
}

function search(
  ruleSet: RuleSet,
  from: string | undefined,
  bound: Estimate,
  progress: Progress,
): Sized {
  const limit = Number(ruleSet.rules.moveLimit);
  const { rest, left } =
    from === undefined ? { rest: from, left: limit } : splitMovesLeft(from, limit);
  const ground = groundOf(ruleSet.unlimited ?? ruleSet, rest, progress);
  if (!ground) return { ruleSet, estimate: bound };
  const { game } = ground;
  const positions = Math.min(ground.budget.positions, Math.ceil(bound.positions / LEAST_SAVING));
  const budget = { ...ground.budget, positions };
  const listed = listReached(game, limit > 0 ? left : null, budget, progress);

  if ('passed' in listed) {
    // A lower limit has a lower estimate, and fits for certain only if that still allows the same search.
    const lowerBound = (bound.positions * (listed.depth + 1)) / (limit + 1);
    const canLowerLimit = rest === from && lowerBound >= LEAST_SAVING * positions;
    const overrun = overrunWords(listed, budget, canLowerLimit);
    // A game that has been built need not be built again. One that was too large to build will be refused.
    const build = (): Game => (limit > 0 ? gameWithLimit(game, limit, left) : game);
    const isBuilt = ground.budget === BUDGET;
    return { ruleSet: isBuilt ? { ...ruleSet, build } : ruleSet, estimate: bound, overrun };
  }
  const build = (): Game =>
    limit > 0 ? gameWithLimit(game, limit, left, listed) : listedGame(game, listed);
  const { size } = listed.graph;
  const estimate: Estimate = {
    positions: size,
    moves: listed.moveCount,
    stores: 'moves',
    heldBytes: ground.bytes + INDEX_BYTES * size + 4 * listed.moveCount,
  };
  return { ruleSet: { ...ruleSet, build }, estimate };
}

/** A game is checked and then built, and one search serves both. */
let last: { game: GameDefinition; key: string; sized: Sized } | null = null;

/** Lets go of the last search's list. */
export function forgetSearch(): void {
  last = null;
}

/** The rule set that this gives may be built only from `from`. */
export function sizeUp(
  game: GameDefinition,
  ruleSet: RuleSet,
  from: string | undefined,
  progress: Progress,
): Sized {
  const estimate = ruleSet.estimate(from);
  if (!ruleSet.isLoose(from) || !isWorthSearching(estimate)) return { ruleSet, estimate };
  const key = canonical([ruleSet.rules, from ?? null]);
  if (last?.game !== game || last.key !== key) {
    forgetSearch();
    last = { game, key, sized: search(ruleSet, from, estimate, progress) };
  }
  return last.sized;
}

/** The rule set to build, whose search is then no longer kept. */
export function takeSearched(
  game: GameDefinition,
  ruleSet: RuleSet,
  from: string | undefined,
  progress: Progress,
): RuleSet {
  const sized = ruleSet.isLoose(from) ? sizeUp(game, ruleSet, from, progress) : { ruleSet };
  forgetSearch();
  return sized.ruleSet;
}
