import { expect, test } from 'vitest';
import { costWords } from '../../../shared/graph/words/cost';

test('a forecast rounds its bound upward, and gives each end of its time a fitting unit', () => {
  expect(costWords({ positions: 201_356_100, bytes: 5 * 2 ** 30, seconds: [5, 180] })).toBe(
    'Up to 210,000,000 positions: expect 5 seconds to 3 minutes, and about 5.0 GiB of memory.',
  );
  expect(costWords({ positions: 3e6, bytes: 80 * 2 ** 20, seconds: [0.1, 9] })).toBe(
    'Up to 3,000,000 positions: expect 1 to 9 seconds, and about 80 MiB of memory.',
  );
});
