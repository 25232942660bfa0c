import { expect, test } from 'vitest';
import { noProgress } from '../../../shared/core/progress';
import { favouriteMove, MonteCarloSearch } from '../../../shared/search/monte-carlo';
import { MonteCarloTrace } from '../../../shared/search/monte-carlo-trace';
import { searchSettingsSchema } from '../../../shared/search/settings';
import { listSpace } from '../../support/search';

// Random play favours the last move, whose leaves have the best average, and best play the first.
const TREE = JSON.parse('[[6,7,6],[2,9,6],[13,12,1]]');

function search(given) {
  const { space, outline } = listSpace(TREE);
  const rounds = new MonteCarloSearch(space, searchSettingsSchema.parse(given), noProgress);
  return { rounds, trace: new MonteCarloTrace(rounds, outline) };
}

test.each([1, 2, 3])('with the seed %i it settles on the minimax move', (seed) => {
  const { root } = search({ seed, rounds: 5000 }).rounds;
  expect(favouriteMove(root.role, root.children)).toBe(0);
  expect(root.children.reduce((sum, { visits }) => sum + visits, 0)).toBe(5000);
  expect(root.children[0].total / root.children[0].visits).toBeCloseTo((6 - 1) / 12, 1);
});

test('a step is the same whether it is come to forward or back, or in a shorter search', () => {
  const { trace } = search({ rounds: 50 });
  const forward = Array.from({ length: 81 }, (_, step) => trace.at(step));
  trace.at(trace.lastStep);
  for (let step = 80; step >= 0; step--) expect(trace.at(step)).toEqual(forward[step]);
  expect(search({ rounds: 20 }).trace.at(80)).toEqual(forward[80]);
});

test('a round tells the value of its leaf, and why each player picks its move', () => {
  const { space, outline } = listSpace(JSON.parse('[[2,10],[4,6]]'));
  const rounds = new MonteCarloSearch(space, searchSettingsSchema.parse({}), noProgress);
  // Only the root is drawn, and yet MIN's move is explained.
  const trace = new MonteCarloTrace(rounds, { ...outline, children: [] });
  let byMin = 0;
  for (let round = 0; round < 100; round++) {
    const [, leaf, counts] = /value (\d+)\. That counts ([\d.]+),/.exec(
      trace.at(4 * round + 3).sentence,
    );
    expect(Number(counts)).toBe((leaf - 2) / 8);

    const told = /MAX picks (\d).*MIN .* picks (\d).*, (\S+) − (\S+)\. /.exec(
      trace.at(4 * round + 1).sentence,
    );
    if (!told) continue;
    byMin++;
    const node = rounds.root.children[told[1] - 1];
    const earlier = rounds.rounds
      .slice(0, round)
      .filter(({ last }) => last === node || last.parent === node);
    const parts = node.children.map((child) => {
      const visits = earlier.filter(({ last }) => last === child).length;
      return [child.total / child.visits, Math.sqrt((2 * Math.log(earlier.length)) / visits)];
    });
    const scores = parts.map(([mean, bonus]) => mean - bonus);
    expect(scores[told[2] - 1]).toBe(Math.min(...scores));
    expect(told.slice(3)).toEqual(parts[told[2] - 1].map((part) => part.toFixed(2)));
  }
  expect(byMin).toBe(94);
});
