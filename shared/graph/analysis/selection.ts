import type { Test } from '../../conditions/vocabulary';
import { PROGRESS_MASK } from '../../core/progress';
import { PositionSet } from '../solver/position-set';
import { DRAW, type Solution } from '../solver/solve';
import { finitePlay } from './finite';
import { rankPositions } from './ranking';
import { bestPlayOf } from './margins';

/** Some of a solved game's positions. */
export interface Selection {
  members: PositionSet;
  count: number;
}

/** Very many positions may tie, so they are ranked in batches of at least this many. */
const RANKED_AT_ONCE = 4096;

export function select(solution: Solution, test: Test<number>): Selection {
  const { game, progress } = solution;
  const order = solution.order.all;
  const members = new PositionSet(game.size);
  let count = 0;
  for (let index = 0; index < order.length; index++) {
    if ((index & PROGRESS_MASK) === 0) progress('Testing the condition', index, order.length);
    if (!test(order[index])) continue;
    members.add(order[index]);
    count++;
  }
  return { members, count };
}

/** In the order in which they were reached. */
export function* selectedPositions(solution: Solution, { members }: Selection): Generator<number> {
  const order = solution.order.all;
  for (let index = 0; index < order.length; index++) {
    if ((index & PROGRESS_MASK) === 0) solution.progress('Listing positions', index, order.length);
    if (members.has(order[index])) yield order[index];
  }
}

/** The `limit` members with the lowest scores. Ties go to the lower generation, then by text. */
export function firstMembers(
  solution: Solution,
  { members }: Selection,
  limit: number,
  score: (position: number) => number = () => 0,
): number[] {
  const { generation, progress } = solution;
  const order = solution.order.all;
  let kept: number[] = [];
  /** The last of those that are kept, once there are enough. */
  let worst: number | undefined;
  for (let index = 0; index < order.length; index++) {
    if ((index & PROGRESS_MASK) === 0) progress('Listing positions', index, order.length);
    const position = order[index];
    if (!members.has(position)) continue;
    if (
      worst !== undefined &&
      (score(position) - score(worst) || generation[position] - generation[worst]) > 0
    )
      continue;
    kept.push(position);
    if (kept.length < 2 * limit + RANKED_AT_ONCE) continue;
    kept = rankPositions(solution, kept, score).slice(0, limit);
    worst = kept.at(-1);
  }
  return rankPositions(solution, kept, score).slice(0, limit);
}

const ENDLESS = 2 ** 32;

/** How far a position is from the end: its distance, or for a draw the most moves that are left. */
export function movesLeft(solution: Solution): (position: number) => number {
  const { outcome, decided, order } = solution;
  const { distance } = bestPlayOf(solution);
  const span = decided.length < order.length ? finitePlay(solution).span : null;
  return (position) => {
    if (!span || outcome[position] !== DRAW) return distance[position];
    return span[position] > 0 ? span[position] - 1 : ENDLESS;
  };
}
