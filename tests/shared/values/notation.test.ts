import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { noProgress } from '../../../shared/core/progress';
import { Answers } from '../../../shared/core/reading';
import { abridge } from '../../../shared/core/text';
import { openGame } from '../../../shared/graph/service/open';
import { dyadic } from '../../../shared/values/algebra/dyadic';
import { formatValue, showValue } from '../../../shared/values/algebra/print';
import { withStoredMeaning } from '../../../shared/values/model/notation/doubt';
import { writeSum } from '../../../shared/values/model/sum-text';
import { playSum, settledExpression } from '../../../shared/values/service/sums';
import { addedUp } from '../../../shared/values/views/sum-words';
import { algebra, anyForm, formText, reportOn, valueOf, worth } from '../../support/values';

function questionAbout(text) {
  try {
    return valueOf(text) && null;
  } catch (error) {
    return error.details.ambiguity;
  }
}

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
  ['-5↑2*3', '-5 + ^^ + *3'],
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
  ['1/2^10', '1/1024'],
  ['1/4³', '1/64'],
  ['1/2↑3', '1/2 + ^^^'],
  ['3*5', '3 + *5'],
  ['-1/2*2', '*2 - 1/2'],
  ['2↑', '2 + ^'],
  ['Nim(1) - 3↓*', '-3 + ^'],
  ['nim(1,500)', '*501'],
  ['2* - 1', '1*'],
  ['2^ - 1', '1^'],
  ['2^*-1', '1^*'],
])('%s is %s, with no question', (typed, meant) => {
  expect(worth(typed)).toBe(worth(meant));
});

// What is typed, then each reading's name and meaning. The last is the one that older studies had.
describe.each([
  ['3+-1', { 'plus-minus': '{4|2}', negative: '2' }],
  ['+-1 +- 2+−4', { 'plus-minus': '±1 + ±2 + ±4', negative: '±1 - 6' }],
  ['{nim(1)+-1|(0)+-*}', { 'plus-minus': '{* + ±1|0}', negative: '{-1*|*}' }],
  ['2^5', { power: '32', ups: '2^^^^^' }],
  ['3^4', { power: '81', ups: '3^^^^' }],
  ['1 - 0.5^2*', { power: '3/4*', ups: '1/2vv*' }],
  ['{-7^2|3^0}', { power: '{-49|1}', ups: '{-7^^|3}' }],
  ['2^-1', { power: '1/2', ups: '1^' }],
  ['4 ^ - 2', { power: '1/16', ups: '2^' }],
  ['3/2^-1', { power: '6', ups: '1/2^' }],
  ['1/4^3', { ups: '1/4^^^', power: '1/64' }],
  ['1 1/8^2', { ups: '9/8^^', power: '65/64' }],
  ['2*-1', { product: '-2', nimber: '1*' }],
  ['1 - 1/2 * -3', { product: '5/2', nimber: '-5/2*' }],
  ['2*±1', { product: '0', nimber: '{3*|1*}' }],
  ['2 * - {3|1} + 1', { product: '-3', nimber: '{2*|*}' }],
  ['½ + 3 * 5', { product: '31/2', nimber: '7/2*5' }],
  ['0.5*4', { product: '2', nimber: '1/2*4' }],
  ['3*1', { product: '3', nimber: '3*' }],
  ['↑ * 3', { product: '^^^', nimber: '^*3' }],
  ['{1|0}*2', { nimber: '{1*2|*2}', product: '1' }],
  ['-{{1|0} * 2|0}', { nimber: '{0|{*2|-1*2}}', product: '{0|-1}' }],
  ['Tiny(1)*2', { nimber: 'Tiny(1) + *2', product: 'Tiny(1) + Tiny(1)' }],
  ['2 up', { 'times-arrow': '^^', 'plus-arrow': '2^' }],
  ['-3 ↓*', { 'times-arrow': '^^^*', 'plus-arrow': '-3v*' }],
  ['{1,000|0}', { thousands: '{1000|0}', separate: '{1|0}' }],
  ['kayles(1 000) + kayles(1000)', { thousands: '0', separate: '* + kayles(1000)' }],
  ['nim(1,024)', { thousands: '*1024', separate: '*25' }],
])('%s', (typed, meanings) => {
  test('is not valued, and each reading is offered in a form that asks nothing more', () => {
    const { readings } = questionAbout(typed);
    expect(readings.map(({ name }) => name).sort()).toEqual(Object.keys(meanings).sort());
    for (const { name, expression } of readings) {
      expect(worth(expression), expression).toBe(worth(meanings[name]));
      expect(settledExpression(typed, new Answers(name))).toBe(expression);
    }
  });

  test('keeps the meaning that it was stored with', () => {
    expect(worth(withStoredMeaning(typed))).toBe(worth(Object.values(meanings).at(-1)));
  });
});

test('a preview has the reading, and its value unless a game would have to be searched', () => {
  const previews = (text) => questionAbout(text).readings.map(({ preview }) => preview.words);
  expect(previews('3+-1')).toEqual(['3±1 = {4|2}', '3 + -1 = 2']);
  expect(previews('2^5')).toEqual(['32', '2↑5 = 2↑↑↑↑↑']);
  expect(previews('chomp(9,9)+-1')).toEqual(['chomp(9,9)±1', 'chomp(9,9) + -1']);
});

test('each kind of doubt is a question of its own, even one that an answer uncovers', () => {
  const read = (answers) => settledExpression('2^3*4+-1', new Answers(answers));
  expect(() => read('power')).toThrow('“8 * 4”');
  expect(() => read('power product')).toThrow('“32+-1”');
  expect(read('power product plus-minus')).toBe('32±1');
  expect(() => read('power ups')).toThrow('Give only one');
});

test.each(['10^-2', '4^-1/2', '0^-1', '2^-9999'])(
  '%s is asked about, though no game is worth the power',
  (typed) => {
    const [power] = questionAbout(typed).readings;
    expect(power.preview.words).toContain('cannot value');
    expect(() => valueOf(power.expression)).toThrow('At column');
  },
);

test('any text is valued, refused or asked about, and every run of answers comes to an end', () => {
  const piece = fc.constantFrom(...'1 2 4 000 1/4 0.5 ^ ↑ up * + - ± ( ) { | } ,'.split(' '), ' ');
  fc.assert(
    fc.property(fc.array(piece, { minLength: 1, maxLength: 8 }), fc.nat(1), (pieces, pick) => {
      let text = pieces.join('');
      for (let asked = 0; questionAbout(text); asked++) {
        expect(asked).toBeLessThan(pieces.length);
        text = questionAbout(text).readings[pick].expression;
      }
      expect(questionAbout(withStoredMeaning(pieces.join('')))).toBeFalsy();
    }),
    { numRuns: 3000 },
  );
});

test.each([
  ['2*↑', 'use brackets: 2*(↑)'],
  ['{2*nim(3)|0}', 'use brackets: 2*(nim(3))'],
  ['2³', 'should come here'],
  ['2^5 +', 'the expression ends'],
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

test('a sum that Plyscope writes reads back the same, with no question, and so does each move', () => {
  fc.assert(
    fc.property(fc.array(anyValue, { minLength: 1, maxLength: 2 }), (values) => {
      const written = writeSum(values.map(formatValue));
      const { text, start, sides } = reportOn(written);
      const shown = addedUp(values.map((value) => showValue(value)));
      for (const printed of [written, text, start, shown])
        expect(valueOf(printed), printed).toBe(algebra.sum(values));
      for (const { part, index, total } of sides[0].moves) {
        const moved = playSum({ expression: text, side: 0, part, index }, algebra);
        expect(abridge(showValue(valueOf(moved))), moved).toBe(total);
      }
    }),
    { numRuns: 60, examples: [[['2*', '-1'].map(valueOf)], [['2^', '-1'].map(valueOf)]] },
  );
});

test('a printed value reads back as printed, with no question', () => {
  fc.assert(
    fc.property(anyValue, (value) => {
      for (const printed of [formatValue(value), showValue(value)])
        expect(valueOf(printed), printed).toBe(value);
    }),
    { numRuns: 500 },
  );
});

test('a Chopsticks position may be all in one pair of square brackets', () => {
  const game = openGame({ game: 'chopsticks', rules: {} }, 2 ** 31, noProgress).solution.game;
  for (const text of ['[1211]', ' [1,2,1,1] ', '[12][11]'])
    expect(game.format(game.parse(text).position)).toBe('(2,1) (1,1)');
  expect(() => game.parse('[121]')).toThrow('not a position');
});
