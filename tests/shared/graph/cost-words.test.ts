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

/** What is forecast every quarter of a second of a step, given the share that is done at each time. */
function countdown(seconds, shareAt, pace = new Pace(), phase = SEARCH_PHASE) {
  return Array.from({ length: 4 * seconds }, (_, tick) =>
    pace.secondsLeft({ phase, done: 1e6 * shareAt(tick / 4), total: 1e6 }, tick / 4),
  );
}

test('an even step is counted down exactly, and the next begins afresh', () => {
  const pace = new Pace();
  const left = countdown(20, (at) => at / 20, pace);
  expect(left.slice(0, 9)).toEqual(Array(9).fill(null));
  for (let tick = 9; tick < 80; tick++) expect(left[tick]).toBeCloseTo(20 - tick / 4);
  // A game of draws settles few positions, and that is not taken for a slow pace.
  expect(countdown(4, (at) => at / 100, pace, WORK_BACK_PHASE)).toEqual(Array(16).fill(null));
});

test('a step that goes by jerks is counted down without a rise', () => {
  const left = countdown(40, (at) => Math.floor(at / 2) / 20);
  for (let tick = 25; tick < 160; tick++) {
    expect(left[tick]).toBeLessThanOrEqual(left[tick - 1]);
    const truth = 40 - tick / 4;
    expect(Math.abs(left[tick] - truth)).toBeLessThan(0.3 * truth + 2);
  }
});

test('a count that proves far too short is put right', () => {
  const left = countdown(100, (at) => Math.min(at / 4, 0.5 + at / 200));
  expect(left[8]).toBeCloseTo(2);
  expect(left[4 * 50]).toBeCloseTo(50, -1);
});
