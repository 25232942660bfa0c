import fc from 'fast-check';
import { expect, test } from 'vitest';
import { noProgress } from '../../../shared/core/progress';
import { openGame } from '../../../shared/graph/service/open';
import { dyadic } from '../../../shared/values/algebra/dyadic';
import { formatValue, showValue } from '../../../shared/values/algebra/print';
import { writeSum } from '../../../shared/values/model/sum-text';
import { playSum, warningsOf } from '../../../shared/values/service/sums';
import { algebra, anyForm, formText, reportOn, valueOf, worth } from '../../support/values';

const warnings = (text) => warningsOf(text, algebra);

test.each([
  ['+-1', '{1|-1}'],
  ['+−5/4', '{5/4|-5/4}'],
  ['-+-2', '{2|-2}'],
  ['3 + +-1', '{4|2}'],
  ['3 - +-1', '{4|2}'],
  ['{7|+-2}', '{7|{2|-2}}'],
  ['+ -1', '-1'],
  ['3 + -1', '2'],
  ['+-{3|1}', '{{3|1}|{-1|-3}}'],
  ['±{2,2*}', '{2,2*|-2,-2*}'],
  ['+-(2,2*)', '{2,2*|-2,-2*}'],
  ['^3', '^^^'],
  ['v2*', 'vv*'],
  ['-5^2*3', '-5 + ^^ + *3'],
  ['7^', '7 + ^'],
  ['^<1>', '^'],
  ['^<2>', '{0|v*}'],
  ['↑²', '{0|v*}'],
  ['^[2]', '^ + ^<2>'],
  ['v[3]*', '* - ^ - ^<2> - ^<3>'],
  ['-1^<2>', '-1 + ^<2>'],
  ['Tiny(3)', '{0||0|-3}'],
  ['Miny(1/2 + *)', '{1/2*|0||0}'],
  ['-4Tiny(2)', '-4 + Tiny(2)'],
  ['1 - 4Miny(2)', '-3 + Tiny(2)'],
  ['*(2+7)', '*9'],
  ['3*{1|0}', '{2|1}'],
  ['-2*(^ + 1)', '-2vv'],
  ['(^*)*3', '^^^*'],
  ['3 *5', '3 + *5'],
  ['{3*5|2↑}', '{3 + *5|2 + ^}'],
  ['1/2^3', '1/8'],
  ['2* - 1', '1*'],
  ['2^ - 1', '1^'],
  ['2^*-1', '1^*'],
])('%s is %s, with no warning', (typed, meant) => {
  expect(worth(typed)).toBe(worth(meant));
  expect(warnings(typed)).toEqual([]);
});

test.each([
  ['3+-1', '2', '3±1', '{4|2}'],
  ['+-1 +- 2+-4', '±1 - 6', '+-1 ± 2±4', '±1 + ±2 + ±4'],
  ['½ + 3*5', '7/2 + *5', '½ + 15', '31/2'],
  ['1/2 * 4', '1/2 + *4', '2', '2'],
  ['2↑', '2 + ^', '↑2', '^^'],
  ['Nim(1) - 3↓*', '-3 + ^', 'Nim(1) - ↓3*', '^^^'],
  ['2^5', '2^^^^^', '32', '32'],
  ['2*-1', '1*', '(-2)', '-2'],
  ['1 - 1/2 * -3', '-5/2*', '1 - (-3/2)', '5/2'],
  ['2*±1', '{3*|1*}', '2*(±1)', '0'],
  ['2^-1', '1^', '1/2', '1/2'],
  ['1/4^3', '1/64', '1/4 ^3', '1/4^^^'],
  ['{1|0}*2', '1', '{1|0} + *2', '{1*2|*2}'],
])('%s is read as %s, and the warning offers %s', (typed, read, offered, meant) => {
  expect(worth(typed)).toBe(worth(read));
  expect(warnings(typed)).toMatchObject([{ remedy: { expression: offered } }]);
  expect(worth(offered)).toBe(worth(meant));
  expect(warnings(offered)).toEqual([]);
});

test('a power that no game is worth is warned of, with nothing to offer', () => {
  expect(worth('10^-2')).toBe(worth('8^'));
  expect(warnings('10^-2')).toEqual([{ message: expect.stringContaining('not a power of two') }]);
});

test.each([
  ['2*↑', 'use brackets: 2*(↑)'],
  ['{2*nim(3)|0}', 'use brackets: 2*(nim(3))'],
  ['2³', 'should come here'],
  ['^^3', 'should come here'],
  ['^401', 'limited to 400'],
  ['^<0>', 'begin at 1'],
  ['^[101]', 'limited to 100'],
  ['Tiny 2', 'as in Tiny(2)'],
  ['{1,2}', 'the | between'],
  ['*(1-2)', 'negative size'],
  ['101*(^)', 'limited to 100 parts'],
  ['99*{99*{99*{99*{1|}|}|}|}', 'too long'],
  ['+-'.repeat(200) + '1', 'limited to 100 deep'],
])('%s is refused', (typed, cause) => {
  expect(() => valueOf(typed)).toThrow(cause);
});

const anyValue = fc
  .tuple(
    anyForm,
    fc.integer({ min: -12, max: 12 }),
    fc.nat(2),
    fc.integer({ min: -3, max: 3 }),
    fc.nat(4),
  )
  .map(([form, numerator, exponent, ups, star]) =>
    algebra.add(
      valueOf(formText(form)),
      algebra.compact(dyadic(BigInt(numerator), exponent), ups, star),
    ),
  );

test('a sum that Plyscope writes reads back the same, with no warning, and so does each move', () => {
  fc.assert(
    fc.property(fc.array(anyValue, { minLength: 1, maxLength: 2 }), (values) => {
      const written = writeSum(values.map(formatValue));
      expect(valueOf(written)).toBe(algebra.sum(values));
      const { text, sides } = reportOn(written);
      const moved = sides[0].moves.map(({ part, index }) =>
        playSum({ expression: text, side: 0, part, index }, algebra),
      );
      expect([written, text, ...moved].flatMap(warnings)).toEqual([]);
    }),
    { numRuns: 60 },
  );
});

test('a printed value reads back the same, and only the forms 3*5 and 2↑ are queried', () => {
  const doubtful = /^[-−]?([\d/]+\*\d+|\d+[↑↓](\*\d*)?)$/;
  fc.assert(
    fc.property(anyValue, (value) => {
      for (const printed of [formatValue(value), showValue(value)]) {
        expect(valueOf(printed)).toBe(value);
        expect(warnings(printed).length, printed).toBe(doubtful.test(printed) ? 1 : 0);
      }
    }),
  );
});

test('a Chopsticks position may be all in one pair of square brackets', () => {
  const game = openGame({ game: 'chopsticks', rules: {} }, 2 ** 31, noProgress).solution.game;
  for (const text of ['[1211]', ' [1,2,1,1] ', '[12][11]'])
    expect(game.format(game.parse(text).position)).toBe('(2,1) (1,1)');
  expect(() => game.parse('[121]')).toThrow('not a position');
});
