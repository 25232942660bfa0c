import { expect, test } from 'vitest';
import { readExact } from '../../../shared/core/fraction';

test.each([
  ['1 1/2', '3/2'],
  ['−2\u00a03/4', '-11/4'],
  ['-0 1/2', '-1/2'],
  [' - 1 / 18 ', '-1/18'],
  ['.80', '4/5'],
])('%j is %s', (typed, value) => {
  expect(readExact(typed).toFraction()).toBe(value);
});

test.each(['2 3', '1 000', '1. 5', '1/2 3', '1 3/2', '1 1/0', '1.5 1/2', '1 -1/2'])(
  '%j is refused',
  (typed) => expect(readExact(typed)).toBeTypeOf('string'),
);
