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
