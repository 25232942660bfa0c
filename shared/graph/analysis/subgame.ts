// Games that are derived from a solved one: what lies under a position, and the game with its mover.
import { badInput, tooLarge } from '../../core/errors';
import { Cache, memoize } from '../../core/memoize';
import type { Side } from '../../core/players';
import { formatCount } from '../../core/text';
import { isReached } from '../solver/explore';
import { solve, type Solution } from '../solver/solve';
import { solutionWithMover } from './regions';

/** Telling A from B solves a graph of twice the size, which the memory budget does not cover. */
const MAX_WITH_MOVER = 2_000_000;

/** The position with this text, which the start must reach. */
export function positionOf(solution: Solution, text: string): number {
  const { position } = solution.game.parse(text);
  if (!isReached(solution, position)) throw badInput(`The start never reaches ${text}.`);
  return position;
}

/** A subgame is drawn, described and exported in turn, so the last one is kept. */
const lastSubgame = memoize<Solution, Cache<string, Solution>>(() => new Cache(1));

/** What lies under one position, solved as a game of its own. */
export function solveSubgame(whole: Solution, at: { position: string; side: Side }): Solution {
  const start = positionOf(whole, at.position);
  const first = whole.game.turns?.side(start) ?? at.side;
  if (whole.game.start === start && whole.game.first === first) return whole;
  return lastSubgame(whole).get(`${start} ${first}`, () =>
    solve({ ...whole.game, start, first }, whole.progress),
  );
}

export function canSolveWithMover({ game }: Solution): boolean {
  return game.turns !== undefined || game.size <= MAX_WITH_MOVER;
}

/** `wanted` begins the refusal: “A plan can be tried”. */
export function requireWithMover(solution: Solution, wanted: string): Solution {
  if (canSolveWithMover(solution)) return solutionWithMover(solution);
  throw tooLarge(`${wanted} only in games of up to ${formatCount(MAX_WITH_MOVER)} positions.`);
}
