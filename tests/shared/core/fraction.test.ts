import { expect, test } from 'vitest';
import { Fraction, ONE, readExact, total, weightedTotal } from '../../../shared/core/fraction';
import { seededRandom } from '../../../shared/core/random';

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

test('a weighted total is the total of the products', () => {
  const random = seededRandom(1);
  const whole = (most) => Math.floor(most * random());
  for (let length = 0; length < 40; length++) {
    const [amounts, weights] = [0, 1].map(() =>
      Array.from({ length }, () => new Fraction(whole(21) - 10, 1 + whole(30))),
    );
    const products = amounts.map((amount, index) => amount.mul(weights[index]));
    expect(weightedTotal(amounts, weights).toFraction()).toBe(total(products).toFraction());
  }
});

test('a weighted total is refused only if it is too long once reduced', () => {
  const [half, third] = [2n ** 3000n, 3n ** 2000n].map((long) => new Fraction(1n, long));
  expect(weightedTotal([half, third], [half.inverse(), ONE]).equals(third.add(1))).toBe(true);
  expect(() => weightedTotal([half, third], [ONE, ONE])).toThrow('1,200 digits');
});
