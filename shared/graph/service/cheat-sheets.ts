import { badInput, tooLarge } from '../../core/errors';
import type { Minimiser } from '../../core/integer-program';
import { LIMITS } from '../../core/limits';
import { Cache, memoize } from '../../core/memoize';
import { otherSide, type Side } from '../../core/players';
import { compareText } from '../../core/text';
import { withoutPlayers } from '../../figure/pictures/picture';
import { sightedChoices } from '../analysis/opponent';
import { planHabit } from '../analysis/plan';
import {
  arenaOf,
  goalAt,
  takeUpHabit,
  type Goal,
  type Habit,
  type RememberedMoves,
} from '../analysis/cheat-sheet/arena';
import { bestOrder } from '../analysis/cheat-sheet/best-order';
import { sheetFault } from '../analysis/cheat-sheet/check';
import { SheetSearch } from '../analysis/cheat-sheet/search';
import type { BestPlan, CheatSheet, SheetEntry } from '../answers';
import type { Game } from '../model/game';
import type { HabitRule } from '../schemas';
import { successorsOf } from '../solver/explore';
import { keepsTurn, WIN, type Solution } from '../solver/solve';
import { searchPhase, standingRule, whyNoSheet, type Manner } from '../views/cheat-sheet/words';
import { sideNames, solvedAt } from '../drawing/solved-position';
import type { GraphParams } from './methods';
import type { OpenGame } from './open';
import { checkPreferences } from './play';
import { movesAt } from './positions';

/** In positions: how much of the line to an entry is given. */
const MAX_WAY = 40;
const MAX_KEPT_SEARCHES = 8;

/** The solver is large, so it is loaded only when it is first wanted. */
async function loadMinimiser(): Promise<Minimiser> {
  const { minimiser } = await import('../../core/highs');
  return minimiser;
}

/** Refuses a game that is too large for a sheet, having looked at no more of it than the limit. */
export function checkSheetSize(game: Game): void {
  const reached = new Set([game.start]);
  const buffer = new Uint32Array(game.bufferSize);
  let moves = 0;
  for (const position of reached) {
    const count = game.successors(position, buffer);
    moves += count;
    for (let i = 0; i < Math.min(count, LIMITS.sheetPositions); i++) reached.add(buffer[i]);
    const refusal = whyNoSheet({ positions: reached.size, moves });
    if (refusal !== null) throw tooLarge(refusal);
  }
}

function habitOf(solution: Solution, side: Side, rule: HabitRule): Habit {
  if ('sight' in rule) return (position) => sightedChoices(solution, position, rule.sight);
  return planHabit(solution.game, side, rule.preferences);
}

function mannerOf(solution: Solution): Manner {
  const { game, outcome, degree } = solution;
  const order = solution.order.all;
  const keepsItsTurn = (from: number): boolean =>
    successorsOf(solution, from).some((to) => keepsTurn(game, from, to));
  return {
    movesTwice: order.some(keepsItsTurn),
    losesByMoving: order.some((position) => degree[position] === 0 && outcome[position] === WIN),
  };
}

interface KeptSearch {
  search: SheetSearch;
  /** How long it has run for. */
  seconds: number;
}

/** A search that has been cancelled, or has run out of time, is asked again for its best so far. */
const keptSearches = memoize(() => new Cache<string, KeptSearch>(MAX_KEPT_SEARCHES));

/** One that is held to some `work` is kept apart, so that no other search changes its result. */
function searchFor(
  solution: Solution,
  side: Side,
  goal: Goal,
  rule: HabitRule,
  work?: number,
): KeptSearch {
  return keptSearches(solution).get(JSON.stringify([side, rule, work]), () => {
    const arena = arenaOf(solution, side, goal);
    takeUpHabit(arena, habitOf(solution, side, rule));
    return { search: new SheetSearch(arena), seconds: 0 };
  });
}

function entriesOf(
  solution: Solution,
  side: Side,
  search: SheetSearch,
  limit: number,
): SheetEntry[] {
  const { game } = solution;
  const sheet: RememberedMoves = search.sheet;
  const ways = search.ways(MAX_WAY);
  const texts = [...sheet.keys()].map((position) => ({ position, text: game.format(position) }));
  // The shorter text comes first, so that 9 is before 10.
  texts.sort((a, b) => a.text.length - b.text.length || compareText(a.text, b.text));
  return texts.slice(0, limit).flatMap(({ position }) => {
    const to = game.format(sheet.get(position) ?? position);
    const move = movesAt(solution, position, side).find((each) => each.to.position === to);
    const found = ways.get(position);
    if (!move || !found) throw new Error('A cheat sheet has an entry that cannot be played.');
    const way = {
      positions: found.turns.map((turn) => game.format(turn.position)),
      side: found.turns[0].own ? side : otherSide(side),
      before: found.before,
    };
    return {
      solved: solvedAt(solution, position, side),
      // Like the position's text beside it, it names the players only where the position does.
      picture: game.turns
        ? game.picture(position, side)
        : withoutPlayers(game.picture(position, side)),
      move,
      way,
    };
  });
}

/** `seconds` is how long the search may take in all, counting earlier calls for the same sheet. */
export async function cheatSheet(
  open: OpenGame,
  params: GraphParams<'cheatSheet'>,
): Promise<CheatSheet> {
  const { solution, overview } = open;
  const { game, progress } = solution;
  const { habit, seconds, work, limit = Infinity } = params;
  checkSheetSize(game);
  if ('preferences' in habit) checkPreferences(open, habit.preferences);
  const side = params.side ?? overview.start.winner ?? 0;
  const goal = goalAt(solution, game.start, game.first, side);
  const rule = standingRule(habit, mannerOf(solution), open.preferences);
  if (goal === null) return { side, habit, rule, goal, size: 0, bound: 0, entries: [] };

  const kept = searchFor(solution, side, goal, habit, work);
  const { search } = kept;
  if (search.bound < search.size && kept.seconds < seconds) {
    search.improve(await loadMinimiser(), {
      deadline: Date.now() + (seconds - kept.seconds) * 1000,
      work,
      onProgress: () => progress(searchPhase(search.bound), search.size, null),
    });
    kept.seconds = seconds;
  }

  const fault = sheetFault(game, side, goal, habitOf(solution, side, habit), search.sheet);
  if (fault !== null) throw new Error(`The cheat sheet that was found does not hold: ${fault}.`);
  const { size, bound } = search;
  const entries = entriesOf(solution, side, search, limit);
  return { side, habit, rule, goal, size, bound, entries };
}

export async function bestPlan(
  open: OpenGame,
  { side, seconds }: GraphParams<'bestPlan'>,
): Promise<BestPlan> {
  const { solution, preferences } = open;
  const { game } = solution;
  checkSheetSize(game);
  const goal = goalAt(solution, game.start, game.first, side);
  if (goal === null)
    throw badInput(`No plan can help: ${sideNames(game)[side]} is lost from the start.`);
  const names = preferences.map(({ name }) => name);
  const minimise = await loadMinimiser();
  return bestOrder(solution, side, goal, names, minimise, Date.now() + seconds * 1000);
}
