import { expect, test } from 'vitest';
import { noProgress } from '../../../shared/core/progress';
import { Algebra } from '../../../shared/values/algebra/algebra';
import { partsOf, totalForMoves } from '../../../shared/values/service/sums';

const series = (term) => (count) => Array.from({ length: count }, (_, i) => term(i + 1)).join('+');

function refusalOf(expression, algebra = new Algebra(noProgress)) {
  try {
    totalForMoves(partsOf(expression, algebra), algebra);
    return null;
  } catch (error) {
    return error.message;
  }
}

test.each([
  ['switches', series((n) => `±${n}`), 40],
  ['tinies', series((n) => `Tiny(${n})`), 30],
  ['copies', (count) => `${count}*(^<100>)`, 100],
])('a long sum of %s is refused each time, with a size that fits', (_, sumOf, count) => {
  const algebra = new Algebra(noProgress);
  const refusal = refusalOf(sumOf(count), algebra);
  expect(refusal).toContain('harder to add up');
  expect(refusalOf(sumOf(count), algebra)).toBe(refusal);
  const fitting = Number(/with (\d+) or fewer/.exec(refusal)[1]);
  expect(refusalOf(sumOf(fitting), algebra)).toBeNull();
});
