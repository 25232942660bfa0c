import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Fraction } from '../../../shared/core/fraction';
import { noProgress } from '../../../shared/core/progress';
import { graphService } from '../../../shared/graph/service';
import { sweepFailures } from '../../../shared/graph/views/sweep/claim';
import { chopsticks, ownLine } from '../../support/games';

const game = (name, rules = {}) => graphService.open({ game: name, rules }, null, noProgress);
const claim = (open, text) =>
  graphService.queries.matches(open, { condition: { text, claim: true }, limit: 1 });

describe('arithmetic', () => {
  const one = game('bricks', { heap: 0 });

  test.each([
    '0.1+0.2=0.3',
    '1/3*3=1',
    '1/49*49 = 1',
    'not 0.1 + 0.2 > 0.3 and not 0.1 + 0.2 != 0.3',
    'floor(0.29 * 100) = 29 and floor(-7/2) = -4',
    '0.3 mod 0.1 = 0 and -1/2 mod 3 = 2.5',
    '1.1 ** 2 = 1.21 and 10 ** (-3) = 1e-3 and (-2/3) ** 3 = -8/27',
    '1/3 != 0.3333333333333333 and 1/3 > 0.33333333333333333333',
    'sum(0.1, 0.2, [0.3, 0.4]) = 1 and max(1/3, 0.3) = 1/3 and min([1/3, 1], 2) = 2/6',
    'abs(0.1 - 0.3) = 0.2 and (0.1 + 0.2, 1) = (0.3, 3/3) and [7, 8][0.1 * 10] = 8',
    '2 ** 53 + 1 != 2 ** 53 and 9007199254740993 mod 2 = 1 and 3 ** 100 mod 5 = 1',
    'gcd(6 ** 40, 4 ** 50) = 2 ** 40 and xor(2 ** 70, 1) - 2 ** 70 = 1 and gcd(0.2 * 30, 4) = 2',
    '2 ** 2000 > 3 ** 1000 and 1 ** (10 ** 30) = 1 and (-1) ** (10 ** 30 + 1) = -1 and 0 ** 0 = 1',
    'sqrt(0.01) = 0.1 and sqrt(2) ** 2 = 2 and floor(sqrt(3) * sqrt(3)) = 3',
    '1000 ** (1/3) = 10 and phi * phi - phi - 1 = 0 and sqrt(2) != 1.41421356237',
    'not 0 ** (-1) >= 0 and not 1 mod 0 >= 0 and not min(1/2, 1/0) < 1 and not max(1/0, 1/2) < 1',
  ])('%s is true', (text) => {
    expect(claim(one, text)).toMatchObject({ count: 0 });
  });

  test('identities hold at every position', () => {
    const heaps = game('bricks', { heap: 500 });
    for (const text of [
      'n * 0.1 = n / 10',
      'n / 49 * 49 = n',
      'floor(n * 0.07 * 100) = 7 * n',
      '3 ** n mod 2 = 1',
      'floor(n * phi * phi) = floor(n * phi) + n',
    ])
      expect(claim(heaps, text), text).toMatchObject({ count: 0 });
  });

  test('any sum, difference, product or quotient is the one that fractions give', () => {
    const whole = fc.oneof(
      fc.bigInt(-20n, 20n),
      fc.bigInt(2n ** 53n - 3n, 2n ** 53n + 3n),
      fc.bigInt(-(2n ** 30n), 2n ** 30n),
    );
    const step = fc.tuple(fc.constantFrom('add', 'sub', 'mul', 'div'), whole, whole);
    const signs = { add: '+', sub: '-', mul: '*', div: '/' };
    fc.assert(
      fc.property(fc.array(step, { maxLength: 4 }), (steps) => {
        let text = '1';
        let value = new Fraction(1);
        for (const [name, above, below] of steps) {
          if (above === 0n || below === 0n) continue;
          text = `(${text} ${signs[name]} ((${above}) / (${below})))`;
          value = value[name](new Fraction(above, below));
        }
        const exact = `(${value.toFraction()})`;
        const floor = value.floor().toFraction();
        const stated = `${text} = ${exact} and ${text} < ${exact} + 1e-90 and floor(${text}) = ${floor}`;
        expect(claim(one, stated), stated).toMatchObject({ count: 0 });
      }),
      { numRuns: 300 },
    );
  });

  test('a user’s own decimals are as written, and their thirds are thirds', () => {
    const own = ownLine({ cash: 100.1, share: 1 / 3 });
    for (const text of ['p.cash - 100 = 0.1', 'p.cash = 100.1', 'p.share = 1/3', '3 * p.share = 1'])
      expect(claim(own, text), text).toMatchObject({ count: 0 });
    expect(claim(ownLine(100.1), 'n - 100 = 0.1')).toMatchObject({ count: 0 });
  });

  test.each([
    ['1 < 2 ** 5000', 'Column 5: “2 ** 5000” grows past'],
    ['1 < 1e5000', 'Column 5: “1e5000” has more than'],
  ])('%s is refused, and not taken as false', (text, message) => {
    expect(claim(one, text).fault.message).toContain(message);
  });
});

describe('a claim that fails only where something has no value', () => {
  const expanded = chopsticks('expanded');

  test.each([
    ['distance >= 0', '“distance” has no value (draws have none)'],
    ['not win implies distance mod 2 = 0 or distance mod 2 = 1', '“distance” has no value (draws'],
    ['depth > 0', '“depth” has no value (only traps have one)'],
    ['distance + depth >= 0', '(draws have none) or “depth” has no value'],
    ['every(distance >= 0)', '“distance” has no value after some move'],
    ['safe / moves <= 1', '“safe / moves” has no value, and holds'],
  ])('%s says so', (text, words) => {
    expect(claim(expanded, text).absence).toContain(words);
  });

  test.each(['distance < 3', 'not draw', 'not draw implies distance >= 0', 'every(distance < 3)'])(
    '%s does not',
    (text) => {
      const answer = claim(expanded, text);
      expect([answer.checked, answer.absence]).toEqual([208, undefined]);
    },
  );

  test('a field that only some positions have is named', () => {
    const { count, absence } = claim(ownLine({ debt: 2 }, {}), 'p.debt > 0');
    expect([count, absence]).toEqual([1, expect.stringContaining('“p.debt” has no value')]);
  });

  test('so does a claim about a sweep', () => {
    const games = [chopsticks('base'), expanded].map(({ overview }) => ({ rules: {}, overview }));
    expect(sweepFailures('distance > 0', [], games).absence).toContain('draws have none');
    expect(sweepFailures('distance > 99', [], games).absence).toBeUndefined();
  });
});
