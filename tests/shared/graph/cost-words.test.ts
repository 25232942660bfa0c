import { expect, test } from 'vitest';
import { Pace } from '../../../shared/graph/solver/pace';
import { SEARCH_PHASE, WORK_BACK_PHASE } from '../../../shared/graph/solver/phases';
import { costWords } from '../../../shared/graph/words/cost';

test('a forecast rounds its bound upward, and gives each end of its time a fitting unit', () => {
  expect(costWords({ positions: 201_356_100, bytes: 5 * 2 ** 30, seconds: [5, 180] })).toBe(
    'Up to 210,000,000 positions: expect 5 seconds to 3 minutes, and about 5.0 GiB of memory.',
  );
  expect(costWords({ positions: 3e6, bytes: 80 * 2 ** 20, seconds: [0.1, 9] })).toBe(
    'Up to 3,000,000 positions: expect 1 to 9 seconds, and about 80 MiB of memory.',
  );
});

/** What is forecast every quarter of a second, for 2 s of search and 4 s of working back. */
function forecasts(slowest, settled) {
  const pace = new Pace(slowest);
  return Array.from({ length: 24 }, (_, tick) => {
    const at = tick / 4;
    const [phase, share] =
      at < 2 ? [SEARCH_PHASE, at / 2] : [WORK_BACK_PHASE, (settled * (at - 2)) / 4];
    return pace.secondsLeft({ phase, done: 1e6 * share, total: 1e6 }, at);
  });
}

test('a forecast of up to 90 seconds closes in on a solve of 6', () => {
  const left = forecasts(90, 1);
  expect(left.slice(0, 3)).toEqual([null, null, 7.5]);
  expect(left.at(-4)).toBe(1);
  for (let tick = 2; tick < 24; tick++) expect(left[tick]).toBeGreaterThanOrEqual(6 - tick / 4);
  // A game of draws settles few positions, and that is not taken for a slow pace.
  expect(Math.max(...forecasts(90, 0.01))).toBe(7.5);
  // A first forecast that has proved too short is dropped.
  expect(forecasts(1, 1).at(-4)).toBe(1);
});
