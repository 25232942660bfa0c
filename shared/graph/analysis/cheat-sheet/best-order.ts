import type { Minimiser } from '../../../core/integer-program';
import type { Side } from '../../../core/players';
import type { Solution } from '../../solver/solve';
import { planHabit } from '../plan';
import { arenaOf, takeUpHabit, type Goal, type RememberedMoves } from './arena';
import { sheetFault } from './check';
import { SheetSearch } from './search';

/** One order is given no more than this, in milliseconds, so that others get their turn. */
const TIME_FOR_ONE = 1500;

function permutations<T>(items: readonly T[]): T[][] {
  if (items.length === 0) return [[]];
  return items.flatMap((first) =>
    permutations(items.filter((item) => item !== first)).map((rest) => [first, ...rest]),
  );
}

/**
 * The order of preferences that needs the fewest exceptions. A further preference only breaks ties,
 * which cannot harm a plan. So only orders of them all are tried, and the idle ones are dropped after.
 */
export function bestOrder(
  solution: Solution,
  side: Side,
  goal: Goal,
  names: readonly string[],
  minimise: Minimiser,
  deadline: number,
): { preferences: string[]; exceptions: number; orders: number; complete: boolean } {
  const { game, progress } = solution;
  const arena = arenaOf(solution, side, goal);
  const orders = permutations(names);
  const halfTime = (Date.now() + deadline) / 2;
  let complete = true;

  // Many orders play alike. One of each kind is kept, with a quick guess at its exceptions.
  const kinds = new Map<string, { order: string[]; sheet: RememberedMoves }>();
  for (const [index, order] of orders.entries()) {
    progress('Trying orders', index, orders.length);
    takeUpHabit(arena, planHabit(game, side, order));
    const play = arena.turns
      .map(({ own, habit }) => own && habit?.map(({ position }) => position))
      .join(';');
    if (!kinds.has(play)) kinds.set(play, { order, sheet: new SheetSearch(arena).sheet });
    if (Date.now() < halfTime) continue;
    complete = index === orders.length - 1;
    break;
  }

  const likeliestFirst = [...kinds.values()].sort((a, b) => a.sheet.size - b.sheet.size);
  let [best] = likeliestFirst;
  for (const [index, { order }] of likeliestFirst.entries()) {
    if (best.sheet.size === 0) break;
    if (Date.now() >= deadline) {
      complete = false;
      break;
    }
    const below = best.sheet.size;
    takeUpHabit(arena, planHabit(game, side, order));
    const search = new SheetSearch(arena);
    search.improve(minimise, {
      below,
      deadline: Math.min(deadline, Date.now() + TIME_FOR_ONE),
      onProgress: () => progress('Counting each order’s exceptions', index, likeliestFirst.length),
    });
    if (search.bound < Math.min(below, search.size)) complete = false;
    if (search.size < below) best = { order, sheet: search.sheet };
  }

  let preferences = best.order;
  for (const name of [...best.order].reverse()) {
    const fewer = preferences.filter((each) => each !== name);
    const holds = sheetFault(game, side, goal, planHabit(game, side, fewer), best.sheet) === null;
    if (holds && fewer.length > 0) preferences = fewer;
  }
  const exceptions = best.sheet.size;
  return { preferences, exceptions, orders: orders.length, complete: complete || exceptions === 0 };
}
