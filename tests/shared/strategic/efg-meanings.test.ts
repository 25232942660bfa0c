import { describe, expect, test } from 'vitest';
import { noProgress } from '../../../shared/core/progress';
import { strategicService } from '../../../shared/strategic/service';
import { openTree } from '../../../shared/strategic/service/open';
import { withStoredTrees } from '../../../shared/study/migrations/stored-trees';
import { fromText } from '../../support/trees';

const { queries } = strategicService;
const valueOf = (open) => strategicService.exactEquilibria(open).all[0].payoffs[0];

/** B guesses without seeing. A wins 4 if B takes the first action above, or the second below. */
const guessing = (first, again) => `EFG 2 R "" { "A" "B" }
  p "" 1 1 "" { "hide" "run" } 0
  p "" 2 1 "" { ${first} } 0 t "" 1 "" { 4 -4 } t "" 2 "" { 0 0 }
  p "" 2 1 "" { ${again} } 0 t "" 2 t "" 1`;

const lottery = (chances) =>
  `EFG 2 R "" { "A" } c "" 1 "" { ${chances.replace(/\S+/g, '"" $&')} } 0 ${chances.replace(/\S+/g, 't "" 0')}`;
const chancesIn = ({ tree }) => tree.sets[0].chances.map((each) => each.toFraction()).join(' ');

describe('a set that is described again', () => {
  test.each([
    ['"in" "out"', '"in" "out"', '2'],
    ['"in" "out"', '"" ""', '2'],
    ['"" ""', '"in" "out"', '2'],
    ['"in" "out"', '"In" "Out"', '2'],
    ['"in" "out"', '"out" "in"', '0'],
    ['"in" "out"', '"OUT" "IN"', '0'],
    ['"in" ""', '"" "in"', '0'],
  ])('%s and then %s is worth %s', (first, again, value) => {
    const open = fromText(guessing(first, again));
    expect([valueOf(open), open.overview.warnings]).toEqual([value, []]);
  });

  test('other names are refused', () => {
    expect(() => fromText(guessing('"in" "out"', '"up" "in"'))).toThrow(
      /line 4.*has the actions “up, in” here, and had “in, out” before/,
    );
  });

  test('chance’s probabilities go with their names', () => {
    const efg = (again) => `EFG 2 R "" { "A" } p "" 1 1 "" { "x" "y" } 0
      c "" 1 "" { "a" 1/6 "b" 1/3 "c" 1/2 } 0 t "" 0 t "" 0 t "" 0
      c "" 1 "" { ${again} } 0 t "" 1 "" { 12 } t "" 0 t "" 0`;
    expect(valueOf(fromText(efg('"b" 1/3 "c" 1/2 "a" 1/6')))).toBe('4');
    expect(() => fromText(efg('"b" 1/6 "c" 1/3 "a" 1/2'))).toThrow('other probabilities');
  });
});

describe('rounded probabilities', () => {
  test.each([
    ['0.33 0.33 0.33', '1/3 1/3 1/3'],
    ['0.167 0.167 0.667', '1/6 1/6 2/3'],
    ['0.3333333333333333 0.6666666666666666', '1/3 2/3'],
    ['0.3333333333333333 0.6666666666666667', '1/3 2/3'],
    ['3.333333333333333148e-01 6.666666666666666297e-01', '1/3 2/3'],
    ['0.0833333 0.416667 0.5', '1/12 5/12 1/2'],
    ['0.12 0.2933333333 0.2933333333 0.2933333333', '3/25 22/75 22/75 22/75'],
    ['0.30000000000000004 0.7', '3/10 7/10'],
    ['1/3 0.6667', '1/3 2/3'],
    ['0.33 0.67', '33/100 67/100'],
    ['0.333 0.333 0.334', '333/1000 333/1000 167/500'],
    ['0.123457 0.876543', '123457/1000000 876543/1000000'],
    [
      '0.0000000000000001 0.9999999999999999',
      '1/10000000000000000 9999999999999999/10000000000000000',
    ],
  ])('%s is %s', (typed, meant) => {
    expect(chancesIn(fromText(lottery(typed)))).toBe(meant);
  });

  test.each(['0.3 0.3 0.3', '0.25 0.74', '0.49 0.49', '0.333 0.333'])('%s is refused', (typed) => {
    expect(() => fromText(lottery(typed))).toThrow('and not to 1');
  });

  test('the editor takes them too', () => {
    const edit = { kind: 'chances', numbers: ['0.333', '0.333', '0.333'] };
    const { efg } = queries.treeEdit(fromText(lottery('1 0 0')), { node: 0, edit });
    expect(chancesIn(fromText(efg))).toBe('1/3 1/3 1/3');
  });
});

describe('a tree in an older study', () => {
  function stored(efg) {
    const tree = { name: 'a.efg', efg };
    const subjects = [{ tree }, { sum: '*' }];
    const { own, sets } = withStoredTrees({ own: [tree], sets: [{ questions: [{ subjects }] }] });
    expect(sets[0].questions[0].subjects).toEqual([{ tree: own[0] }, { sum: '*' }]);
    return openTree(own[0], 2 ** 30, noProgress);
  }

  test.each([
    ['"out" "in"', 'matched by name'],
    ['"up" "down"', 'refused'],
  ])('matches %s by their order, and says so', (again, today) => {
    const open = stored(guessing('"in" "out"', again));
    expect(valueOf(open)).toBe('2');
    expect(open.overview.warnings).toMatchObject([
      { message: expect.stringContaining(today), remedy: { read: '' } },
    ]);
  });

  test('keeps its decimals, and says so', () => {
    const open = stored(lottery('0.333333 0.666667'));
    expect(chancesIn(open)).toBe('333333/1000000 666667/1000000');
    expect(open.overview.warnings[0].message).toContain('Read afresh, it is 1/3');
  });

  test('is left alone if it reads as it did', () => {
    const study = { own: [{ efg: guessing('"a" "b"', '"a" "b"') }, { efg: 'NFG 1' }], sets: 7 };
    expect(withStoredTrees(study)).toEqual(study);
  });
});
