import { expect, test } from 'vitest';
import { noProgress } from '../../../shared/core/progress';
import { seededRandom } from '../../../shared/core/random';
import { leastCounts } from '../../../shared/search/counts';
import { courseOf } from '../../../shared/search/course';
import { MonteCarloSearch } from '../../../shared/search/monte-carlo';
import { listSpace } from '../../support/search';

function least(list, cutsOnTies = true) {
  const { nodes, leaves } = leastCounts(
    listSpace(list).space,
    { depth: null, cutsOnTies },
    noProgress,
  );
  return [Number(nodes), Number(leaves)];
}

/** Every way to order the moves at every node. */
function orders(item) {
  if (!Array.isArray(item)) return [item];
  if (item.length === 0) return [[]];
  return item.flatMap((first, place) =>
    orders(first).flatMap((head) =>
      orders(item.toSpliced(place, 1)).map((rest) => [head, ...rest]),
    ),
  );
}

function naiveCounts(list, cutsOnTies) {
  const counts = [0, 0];
  const search = (item, isMax, alpha, beta) => {
    counts[0]++;
    if (!Array.isArray(item)) return (counts[1]++, item);
    let best = isMax ? -Infinity : Infinity;
    for (const child of item) {
      best = (isMax ? Math.max : Math.min)(best, search(child, !isMax, alpha, beta));
      if (isMax) alpha = Math.max(alpha, best);
      else beta = Math.min(beta, best);
      if (alpha > beta || (cutsOnTies && alpha === beta)) break;
    }
    return best;
  };
  search(list, true, -Infinity, Infinity);
  return counts;
}

test.each([true, false])(
  'the least counts are those of the best of all orders (cutting on ties: %s)',
  (cutsOnTies) => {
    const random = seededRandom(29);
    const below = (limit) => Math.floor(random() * limit);
    const grow = (depth) =>
      depth === 0 || below(5) === 0
        ? below(4)
        : Array.from({ length: 1 + below(3) }, () => grow(depth - 1));
    for (let tried = 0; tried < 150;) {
      const list = [grow(3), grow(2), grow(below(3))];
      if (list.flat(Infinity).length > 10) continue;
      tried++;
      const all = orders(list).map((order) => naiveCounts(order, cutsOnTies));
      const fewest = [0, 1].map((column) => Math.min(...all.map((counts) => counts[column])));
      expect(least(list, cutsOnTies), JSON.stringify(list)).toEqual(fewest);
    }
  },
);

test.each([
  [2, 5],
  [3, 4],
  [4, 3],
  [5, 2],
])('with %i moves and depth %i, the least is Knuth and Moore’s count', (moves, depth) => {
  const random = seededRandom(moves);
  const grow = (left) =>
    left === 0 ? Math.floor(random() * 9) : Array.from({ length: moves }, () => grow(left - 1));
  expect(least(grow(depth))[1]).toBe(
    moves ** Math.ceil(depth / 2) + moves ** Math.floor(depth / 2) - 1,
  );
});

test('the course of Monte Carlo says from which round its choice is right', () => {
  // Random play favours the first move, which loses to one reply.
  const { space } = listSpace([
    [9, 9, 9, 9, 0],
    [5, 6],
  ]);
  const after = (rounds) =>
    courseOf(new MonteCarloSearch(space, { rounds, exploration: Math.SQRT2, seed: 1 }, noProgress));
  const { rightFrom, moves, points, truth } = after(5000);
  expect(moves.map(({ worth, isBest }) => [worth, isBest])).toEqual([
    ['0', false],
    ['5', true],
  ]);
  expect(truth).toBeCloseTo(5 / 9);
  expect(points.length).toBeLessThan(250);
  expect(points.at(-1).mean).toBeCloseTo(truth, 1);
  expect(after(rightFrom - 1).rightFrom).toBeNull();
  expect(after(rightFrom).rightFrom).toBe(rightFrom);
});
