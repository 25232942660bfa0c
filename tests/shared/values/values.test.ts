import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { calculate, stalkFor } from '../../../shared/values/service/calculator';
import { equivalence } from '../../../shared/values/service/sums';
import { ancestorOf, binaryExpansion, childrenOf } from '../../../shared/values/algebra/birthdays';
import { dyadic, formatDyadic, numberBirthday, ZERO } from '../../../shared/values/algebra/dyadic';
import { formatValue, showValue } from '../../../shared/values/algebra/print';
import { birthday } from '../../../shared/values/algebra/value';
import {
  algebra,
  anyForm,
  classOf,
  formText,
  reportOn,
  upTo,
  valueOf,
  winsFirst,
  worth,
} from '../../support/values';

const anyNumber = fc
  .tuple(fc.integer({ min: -70, max: 70 }), fc.nat(5))
  .map(([above, below]) => dyadic(BigInt(above), below));
const anyCompact = fc
  .tuple(fc.constantFrom(0n, 0n, 1n, -3n), fc.nat(1), fc.integer({ min: -3, max: 3 }), fc.nat(11))
  .map(([above, below, ups, star]) => algebra.compact(dyadic(above, below), ups, star));
const anyValue = fc.oneof(
  anyForm.map((form) => valueOf(formText(form))),
  anyCompact,
);
const optionsOf = (value) => [0, 1].map((side) => algebra.optionsOf(value, side));
const check = (property) => fc.assert(property, { numRuns: 400 });

test.each([
  ['{|}', '0'],
  ['{0|0}', '*'],
  ['{0|*}', '^'],
  ['{0,*|0}', '^*'],
  ['{0|^}', '^^*'],
  ['{1/4|1}', '1/2'],
  ['{-1|5/2}', '0'],
  ['{5/4|2}', '3/2'],
  ['{1/2|1/2}', '1/2*'],
  ['{*|*}', '0'],
  ['{↑|↓}', '*'],
  ['±1', '{1|-1}'],
  ['{2|1||−1}', '{{2|1}|-1}'],
  ['{1|-1} + {1|-1}', '0'],
  ['1/2^10 + 1/2¹⁰', '1/512'],
  ['1½ – 0.75', '3/4'],
  ['3/6', '1/2'],
  ['UP + Star - ⇓', '^^^*'],
  ['-1^', '-1^'],
  ['2 - 1^', '1v'],
  ['-(1^)', '-1v'],
  ['*1000000 + 1/2 + *1000001', '1/2*'],
  ['{0|*1000000}', '^*1000001'],
  ['{1|-1} + *1000000', '{1*1000000|-1*1000000}'],
  ['1/2^200 + 9007199254740993 - 1/2^200', '9007199254740993'],
])('%s is %s', (text, value) => expect(worth(text)).toBe(value));

test('values print as in the textbooks, and have their birthdays', () => {
  expect(['3/4', '*2', '1/2*', '^', '{1|-1}'].map((text) => showValue(valueOf(text)))).toEqual([
    '3/4',
    '*2',
    '1/2*',
    '↑',
    '{1|−1}',
  ]);
  expect(
    ['0', '3/4', '33/128', '45/64', '^', '*1000000'].map((text) => Number(birthday(valueOf(text)))),
  ).toEqual([0, 3, 8, 7, 2, 1000000]);
});

test('there are 22 games born by day 2, and 1,474 by day 3', () => {
  const antichains = (values) =>
    values.reduce(
      (all, value) => [
        ...all,
        ...all
          .filter((chain) => chain.every((each) => algebra.compare(each, value) === 'confused'))
          .map((chain) => [...chain, value]),
      ],
      [[]],
    );
  let born = [algebra.zero];
  const counts = upTo(2).map(() => {
    const sides = antichains(born);
    born = [...new Set(sides.flatMap((left) => sides.map((right) => algebra.game(left, right))))];
    return born.length;
  });
  expect(counts).toEqual([4, 22, 1474]);
  expect(born.filter((value) => birthday(value) === 3n)).toHaveLength(1474 - 22);
});

describe('for any games', () => {
  test('the class of a sum is who wins it when every move is tried', () =>
    check(
      fc.property(anyForm, anyForm, (a, b) => {
        const text = `${formText(a)} + ${formText(b)}`;
        const wins = [0, 1].map((side) => winsFirst(side, [a, b]));
        expect(algebra.outcome(valueOf(text))).toBe(classOf(...wins));
        expect(calculate(text, algebra).best.map((move) => move?.wins ?? false)).toEqual(wins);
      }),
    ));

  test('G − G is 0, and comparison is the class of the difference', () =>
    check(
      fc.property(anyValue, anyValue, (a, b) => {
        expect(algebra.add(a, algebra.negate(a))).toBe(algebra.zero);
        const classes = { greater: 'L', less: 'R', equal: 'P', confused: 'N' };
        expect(algebra.outcome(algebra.add(a, algebra.negate(b)))).toBe(
          classes[algebra.compare(a, b)],
        );
      }),
    ));

  test('sums commute and associate', () =>
    check(
      fc.property(anyValue, anyValue, anyValue, (a, b, c) => {
        expect(algebra.add(algebra.add(a, b), c)).toBe(algebra.add(algebra.add(c, b), a));
      }),
    ));

  test('each shortcut for a sum gives what the definition does', () =>
    check(
      fc.property(anyValue, anyValue, (a, b) => {
        const [left, right] = [0, 1].map((side) => [
          ...optionsOf(a)[side].map((option) => algebra.add(option, b)),
          ...optionsOf(b)[side].map((option) => algebra.add(a, option)),
        ]);
        expect(algebra.add(a, b)).toBe(algebra.game(left, right));
      }),
    ));

  test('comparisons and birthdays follow from the options', () =>
    check(
      fc.property(anyValue, anyValue, (a, b) => {
        const blocked =
          optionsOf(a)[0].some((each) => algebra.atMost(b, each)) ||
          optionsOf(b)[1].some((each) => algebra.atMost(each, a));
        expect(algebra.atMost(a, b)).toBe(!blocked);
        expect(Number(birthday(a))).toBe(
          Math.max(
            -1,
            ...optionsOf(a)
              .flat()
              .map((each) => Number(birthday(each))),
          ) + 1,
        );
      }),
    ));

  test('whatever is printed reads back', () =>
    check(
      fc.property(anyValue, anyValue, (a, b) => {
        const sum = algebra.add(a, algebra.negate(b));
        expect(valueOf(formatValue(sum))).toBe(sum);
        expect(valueOf(showValue(sum))).toBe(sum);
        expect(valueOf(reportOn(`${showValue(a)} - (${showValue(b)})`).text)).toBe(sum);
      }),
    ));

  test('a third game tells unequal ones apart', () =>
    check(
      fc.property(anyValue, anyValue, (a, b) => {
        const { witness } = equivalence([a, b].map(formatValue), algebra);
        const classes = witness?.sums.map(({ text }) => algebra.outcome(valueOf(text))) ?? [];
        expect(new Set(classes).size).toBe(a === b ? 0 : 2);
      }),
    ));
});

test('numbers are born day by day, and each has its stalk and its binary digits', () => {
  expect(childrenOf(ZERO).flatMap(childrenOf).map(formatDyadic)).toEqual([
    '-2',
    '-1/2',
    '1/2',
    '2',
  ]);
  expect(binaryExpansion(dyadic(-173n, 6))).toBe('−10.101101');
  expect(stalkFor('33/128', algebra)).toBe('LRRLRRRR');
  check(
    fc.property(anyNumber, (number) => {
      const stalk = stalkFor(formatDyadic(number), algebra);
      expect([worth(`hackenbush(${stalk})`), BigInt(stalk.length)]).toEqual([
        formatDyadic(number),
        numberBirthday(number),
      ]);
      expect(childrenOf(number).map((child) => ancestorOf(child, 1))).toEqual([number, number]);
    }),
  );
});

test('the calculator shows the form, and the simplicity rule on the options as they were given', () => {
  const { form, explanations } = calculate('{-2, -1 | 5/2}', algebra);
  expect(form).toBe('{−1, −2 | 5/2}');
  expect(explanations[1].blocks[0]).toMatch(
    'the oldest number above −1 and below 5/2: 0, born on day 0',
  );
});

test.each([
  ['1 + 1/3', /column 5: “1\/3” is not dyadic/],
  ['0.1', 'not dyadic'],
  ['1/0', 'divided by 0'],
  ['{1,2}', /column 5: a comma, or the \|/],
  ['{1|2', /column 5: a comma or }/],
  ['{1|2|3}', /column 5: a second \|/],
  ['↑ + $', /column 5.*there is “\$”/],
  ['{'.repeat(50_000), 'limited to 100 deep'],
  ['±'.repeat(50_000), 'limited to 100 deep'],
  ['^'.repeat(5000), 'limited to 400 in a row'],
  ['9'.repeat(5000), 'digits'],
  ['1/2^99999999999', 'a power is limited'],
  ['*99999999999', 'a nimber is limited'],
  ['{0|{0|-1}} + *1000000', 'the limit is *500'],
  ['±'.repeat(60) + '{3|1}', 'limited'],
])('bad input %# is refused', (text, cause) => expect(() => reportOn(text)).toThrow(cause));
