import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Fraction } from '../../../shared/core/fraction';
import { cooled } from '../../../shared/values/algebra/cooling';
import { formatValue } from '../../../shared/values/algebra/print';
import { fractionOf, stopAt, thermographOf } from '../../../shared/values/algebra/thermograph';
import { heatOf, temperatureReport } from '../../../shared/values/service/temperature';
import { opened } from '../../support/own';
import { algebra, valueOf } from '../../support/values';

const heat = (expression) => heatOf(valueOf(expression), algebra);
const advice = (expression) => temperatureReport({ algebra }, { expression }).advice.join(' ');

/** Options that are far apart, so that many of these games are hot. */
const { game: anyGame } = fc.letrec((tie) => ({
  options: fc.array(tie('game'), { minLength: 1, maxLength: 2 }),
  game: fc.oneof(
    { maxDepth: 3, depthSize: 'small' },
    fc.constantFrom('-5', '-2', '-1/2', '0', '*', '^', '3/4', '1', '3', '6'),
    fc.tuple(tie('options'), tie('options')).map(([left, right]) => `{${left}|${right}}`),
    fc.tuple(tie('options'), tie('options')).map(([left, right]) => `{${left}|${right}}`),
  ),
}));

test.each([
  ['3', '-1', '3', '3', '3'],
  ['5/8', '-1/8', '5/8', '5/8', '5/8'],
  ['1/2^', '0', '1/2', '1/2', '1/2'],
  ['{4|1}', '3/2', '5/2', '4', '1'],
  ['{3||2|1}', '3/4', '9/4', '3', '2'],
  ['{5|0||-1}', '1', '0', '0', '-1'],
  ['domineering(3,3)', '1', '0', '1', '-1'],
])('%s has the temperature %s, the mean %s and the stops %s and %s', (expression, ...known) => {
  const { temperature, mean, leftStop, rightStop } = heat(expression);
  expect([temperature, mean, leftStop, rightStop]).toEqual(known);
});

test.each([
  ['0', '0'],
  ['*2', '0'],
  ['^', '1'],
  ['v*', '-1'],
  ['^3', '3'],
  ['^<2>', '0'],
  ['1', null],
  ['Tiny(2)', null],
])('the atomic weight of %s is %s', (expression, weight) => {
  expect(heat(expression).atomicWeight).toBe(weight);
});

describe('on random games', () => {
  test('means add, and a sum is no hotter than its hottest part', () => {
    fc.assert(
      fc.property(anyGame, anyGame, (...texts) => {
        const [first, second] = texts.map((text) => thermographOf(valueOf(text)));
        const sum = thermographOf(valueOf(texts.join(' + ')));
        expect(sum.mean.equals(first.mean.add(second.mean))).toBe(true);
        expect([first, second].some((part) => sum.temperature.lte(part.temperature))).toBe(true);
      }),
    );
  });

  test('the walls are the stops of the cooled game, and cooling a sum cools its parts', () => {
    const anyTax = fc.nat(40).map((eighths) => new Fraction(eighths, 8));
    fc.assert(
      fc.property(anyGame, anyGame, anyTax, (text, other, tax) => {
        const [game, second] = [text, other].map((each) => valueOf(each));
        const cool = (value) => cooled(value, tax, algebra);
        expect(thermographOf(game).walls.map((wall) => stopAt(wall, tax).toFraction())).toEqual(
          cool(game).stops.map((stop) => fractionOf(stop).toFraction()),
        );
        expect(cool(algebra.add(game, second))).toBe(algebra.add(cool(game), cool(second)));
      }),
    );
  });
});

test.each([
  ['cool({4|1}, 1)', '{3|2}'],
  ['cool({4|1}, 3/2)', '5/2*'],
  ['cool({4|1}, 2)', '5/2'],
  ['toads(TFT.TFF)', '^'],
  ['toads(TT..FF)', '*'],
  ['toads(TTT..FFF)', '+-1/8'],
  ['toads(T..F.) - toads(T..F.)', '0'],
  ['clobber(xox/ox.)', '{^^*|*,v}'],
  ['clobber(xo)', '*'],
])('%s is %s', (expression, value) => {
  expect(formatValue(valueOf(expression))).toBe(formatValue(valueOf(value)));
});

test.each([
  ['cool(*, -1)', /tax/],
  ['toads(TX.F)', /“X” is not T, F or a dot/],
  ['clobber(xo/x)', /row 2/],
  ['toads(TTTTTT......FFFFFF)', /is valued where/],
  ['clobber(4,4)', /up to 12 stones/],
])('%s is refused', (expression, cause) => {
  expect(() => valueOf(expression)).toThrow(cause);
});

test('among switches the hottest is best, and with a follow-up it need not be', () => {
  expect(advice('{3|2} + {1|-3} + {-1|-3}')).toMatch(
    /hottest is part 2, at 2\. For Left the hottest is best.*For Right the hottest is best/,
  );
  expect(advice('{3|-3} + {20|2||0}')).toMatch(/For Left the hottest is not best: in part 2/);
});

test('misère Domineering on 2 by 4 is won by whoever starts, and has no value', () => {
  for (const first of ['left', 'right']) {
    const rules = { rows: 2, columns: 4, misere: true, first };
    const { start, noValues } = opened({ game: 'domineering', rules }).overview;
    expect([start.outcome, start.value]).toEqual(['win', undefined]);
    expect(noValues).toContain('only in normal play');
  }
});
