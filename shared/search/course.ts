// The course of a Monte Carlo search: what it would choose as the rounds go by, beside the truth.
import { favouriteMove, type MonteCarloSearch, type Round, type Tally } from './monte-carlo';
import { compareScores } from './score';

/** The search after some round. Its numbers are MAX's, from 0 to 1. */
export interface CoursePoint {
  round: number;
  /** The move that it would choose, unless chance moves first. */
  move: number | null;
  /** That move's mean and its true outcome. If there is no such move, they are the root's. */
  mean: number;
  truth: number;
}

export interface RootMove {
  name: string;
  /** What it is worth with best play: as the tree writes it, and from 0 to 1. */
  worth: string;
  truth: number;
  isBest: boolean;
}

export interface Course {
  moves: RootMove[];
  /** The root's true outcome, from 0 to 1. */
  truth: number;
  /** Every early round, and later ones ever further apart. */
  points: CoursePoint[];
  /** The round from which its choice is always a best move. Null if its last choice is not. */
  rightFrom: number | null;
}

/** The next point is at least this many times as late as the last. */
const POINT_SPACING = 1.03;

/** Adds a round to the tallies of the root's moves. */
function count(tallies: Tally[], { last, result }: Round): void {
  let first = last;
  while (first.parent?.parent) first = first.parent;
  if (!first.parent) return;
  tallies[first.move].visits++;
  tallies[first.move].total += result;
}

function noTallies({ space }: MonteCarloSearch): Tally[] {
  if (space.role(space.root) === 'end') return [];
  return space.children(space.root).map(() => ({ visits: 0, total: 0 }));
}

export function courseOf(search: MonteCarloSearch): Course {
  const { space, root, rounds } = search;
  const value = space.truth(space.root);
  const truth = search.scaled(value.amount.valueOf());
  const tallies = noTallies(search);
  const moves = tallies.map((_, move): RootMove => {
    const worth = space.truth(space.children(space.root)[move]);
    return {
      name: space.moveName(space.root, move),
      worth: space.show(worth),
      truth: search.scaled(worth.amount.valueOf()),
      isBest: root.role !== 'chance' && compareScores(worth, value) === 0,
    };
  });

  const points: CoursePoint[] = [];
  let total = 0;
  let settled: CoursePoint | null = null;
  for (const [index, played] of rounds.entries()) {
    const round = index + 1;
    count(tallies, played);
    total += played.result;
    const move = favouriteMove(root.role, tallies);
    const point: CoursePoint = { round, move, mean: total / round, truth };
    if (move !== null) {
      point.mean = tallies[move].total / tallies[move].visits;
      point.truth = moves[move].truth;
    }
    if (move !== null && moves[move].isBest) settled ??= point;
    else settled = null;
    const due = (points.at(-1)?.round ?? 0) * POINT_SPACING;
    if (round >= due || round === rounds.length) points.push(point);
  }
  if (settled && !points.includes(settled)) points.push(settled);
  points.sort((a, b) => a.round - b.round);
  return { moves, truth, points, rightFrom: settled?.round ?? null };
}
