import { memoize } from '../../core/memoize';
import { PROGRESS_MASK } from '../../core/progress';
import { GROUP_PAGE, type Band, type Census, type Group } from '../model/census';
import { DRAW, reportedOutcome, type Solution } from '../solver/solve';
import { bestPlayOf } from './margins';

const MAX_ROWS = 12;
const MAX_BANDS = 7;

/** Where a generation begins in `order`. */
function startOf({ order, generation }: Solution, wanted: number): number {
  let low = 0;
  let high = order.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (generation[order.all[middle]] < wanted) low = middle + 1;
    else high = middle;
  }
  return low;
}

function bands(first: number, last: number, max: number): Band[] {
  const width = Math.ceil((last - first + 1) / max);
  return Array.from({ length: Math.ceil((last - first + 1) / width) }, (_, index) => [
    first + index * width,
    Math.min(last, first + (index + 1) * width - 1),
  ]);
}

export const censusOf = memoize((solution: Solution): Census => {
  const { generation } = solution;
  const { distance } = bestPlayOf(solution);
  const order = solution.order.all;
  const decided = bestPlayOf(solution).decided.all;
  const distances = bands(0, distance[decided.at(-1) ?? order[0]], MAX_BANDS);
  const generations = bands(1, generation[order[order.length - 1]], MAX_ROWS);
  const columns: Census['columns'] = [
    ...distances.map((band) => ({ outcome: 'win' as const, distances: band })),
    ...distances.map((band) => ({ outcome: 'loss' as const, distances: band })),
    { outcome: 'draw', distances: [0, 0] },
  ];
  const counts = generations.map(() => columns.map(() => 0));
  for (let index = 0; index < decided.length; index++) {
    if ((index & PROGRESS_MASK) === 0)
      solution.progress('Counting positions', index, decided.length);
    const position = decided[index];
    const column = Math.floor(distance[position] / (distances[0][1] + 1));
    const row = counts[Math.floor((generation[position] - 1) / generations[0][1])];
    row[column + (reportedOutcome(solution, position) === 'win' ? 0 : distances.length)]++;
  }
  generations.forEach(([first, last], row) => {
    const all = startOf(solution, last + 1) - startOf(solution, first);
    counts[row][columns.length - 1] = counts[row].reduce((rest, count) => rest - count, all);
  });
  const used = (_: unknown, column: number): boolean => counts.some((row) => row[column] > 0);
  return {
    columns: columns.filter(used),
    rows: generations.map((band, row) => ({ generations: band, counts: counts[row].filter(used) })),
  };
});

/** One page of a group's positions. */
export function membersOf(solution: Solution, group: Group, page: number): number[] {
  const { generation, outcome } = solution;
  const { distance } = bestPlayOf(solution);
  const order = solution.order.all;
  const decided = bestPlayOf(solution).decided.all;
  const [earliest, latest] = group.generations;
  const [nearest, farthest] = group.distances;
  const drawn = group.outcome === 'draw';
  const pool = drawn
    ? order.subarray(startOf(solution, earliest), startOf(solution, latest + 1))
    : decided;
  const members: number[] = [];
  for (let index = 0, skip = page * GROUP_PAGE; index < pool.length; index++) {
    const position = pool[index];
    const belongs = drawn
      ? outcome[position] === DRAW
      : distance[position] >= nearest &&
        distance[position] <= farthest &&
        generation[position] >= earliest &&
        generation[position] <= latest &&
        reportedOutcome(solution, position) === group.outcome;
    if (!belongs) continue;
    if (skip > 0) skip--;
    else members.push(position);
    if (members.length === GROUP_PAGE) break;
  }
  return members;
}
