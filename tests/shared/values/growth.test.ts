import { expect, test } from 'vitest';
import { noProgress } from '../../../shared/core/progress';
import { Algebra } from '../../../shared/values/algebra/algebra';
import { totalOf } from '../../../shared/values/model/summand';
import { evaluate } from '../../../shared/values/service/calculator';
import { partsOf } from '../../../shared/values/service/sums';

const series = (term) => (count) => Array.from({ length: count }, (_, i) => term(i + 1)).join('+');

function refusalOf(expression, algebra = new Algebra(noProgress)) {
  try {
    totalOf(partsOf(expression, algebra), algebra, 'moves');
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

const valueOf = (expression) => evaluate(expression, new Algebra(noProgress), {}).value;

test('a sum of two large parts is refused long before it reaches the limit', () => {
  const tree = (lowest) => `{(${series((n) => `±${lowest * 2 ** n}`)(11)})|-99999999}`;
  let steps = 0;
  const algebra = new Algebra((_, done) => (steps = done));
  expect(refusalOf(`${tree(1)}+${tree(2048)}`, algebra)).toContain('more than 2,000,000 others');
  expect(steps).toBeLessThan(300_000);
});

test('a sum that will be too long to write is refused before it is all added up', () => {
  let steps = 0;
  const algebra = new Algebra((_, done) => (steps = done));
  expect(() => evaluate(series((n) => `±${n}`)(40), algebra, {})).toThrow('characters to write');
  expect(steps).toBeLessThan(400_000);
});

test('parts that add up to a number cancel, however far apart they are', () => {
  const switches = series((n) => `±${n}`)(40);
  const shifted = series((n) => `{${n + 1}|${1 - n}}`)(40);
  expect(valueOf(`${switches}+${shifted}`)).toBe('40');
});

test('a large part and its negative cancel without being added up', () => {
  const large = `{(${series((n) => `±${n}`)(12)})|-9999}`;
  const stepsFor = (expression) => {
    const algebra = new Algebra(noProgress);
    const { value } = evaluate(expression, algebra, {});
    return { value, steps: algebra.steps };
  };
  const alone = stepsFor(large);
  expect(stepsFor(`${large} - ${large}`)).toEqual({
    value: '0',
    steps: expect.closeTo(alone.steps, -3),
  });
});
