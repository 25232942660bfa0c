import fc from 'fast-check';
import { expect, test } from 'vitest';
import { grundyAt } from '../../../shared/graph/analysis/grundy';
import { treeSize } from '../../../shared/graph/analysis/structure';
import { openGame } from '../../../shared/graph/service/open';
import { find, inspect } from '../../../shared/graph/service/positions';
import { noProgress } from '../../../shared/core/progress';
import { positionOf } from '../../../shared/graph/analysis/subgame';

const open = (game, rules = {}, more = {}) =>
  openGame({ game, rules, ...more }, 2 ** 31, noProgress);
const valueOf = (...choice) => open(...choice).overview.start.grundy;
const upTo = (last, first = 0) => Array.from({ length: last - first + 1 }, (_, i) => first + i);

function winningMoves(...choice) {
  const { solution, overview } = open(...choice);
  const { moves } = inspect(solution, overview.start);
  return moves
    .filter(({ result }) => result === 'win')
    .map(({ to }) => to.position)
    .sort();
}

test('Nim 13,19,10 is *20, won only by taking 19 to 7', () => {
  expect(open('nim', { heaps: '13, 19 10' }).overview.start).toMatchObject({
    position: '19,13,10',
    grundy: 20,
  });
  expect(winningMoves('nim', { heaps: '13,19,10' })).toEqual(['13,10,7']);
});

test('Nim obeys Bouton’s theorem, in normal and misère play', () => {
  fc.assert(
    fc.property(
      fc.array(fc.nat(6), { minLength: 1, maxLength: 4 }),
      fc.boolean(),
      (heaps, symmetry) => {
        const xor = heaps.reduce((a, b) => a ^ b);
        expect(valueOf('nim', { heaps: String(heaps), symmetry })).toBe(xor);
        const { outcome, grundy } = open('nim', { heaps: String(heaps), symmetry, misere: true })
          .overview.start;
        expect([outcome === 'loss', grundy]).toEqual([
          xor === (Math.max(...heaps) <= 1 ? 1 : 0),
          null,
        ]);
      },
    ),
  );
});

test('Pick-Up-Bricks has value n mod 3', () => {
  expect(upTo(9).map((heap) => valueOf('bricks', { heap }))).toEqual(upTo(9).map((n) => n % 3));
});

test('Chomp has its known winning bites and counts', () => {
  const bites = [
    [2, 2],
    [3, 3],
    [3, 4],
    [4, 7],
    [1, 1],
  ].map(([rows, columns]) => winningMoves('chomp', { rows, columns }));
  expect(bites).toEqual([['2,1'], ['3,1,1'], ['4,2,2'], ['7,7,3,3'], []]);
  const long = open('chomp', { rows: 4, columns: 7 });
  expect([long.overview.positions, Number(treeSize(long.solution).nodes).toPrecision(2)]).toEqual([
    329,
    '3.9e+13',
  ]);
  const edible = open('chomp', { rows: 2, columns: 2, ediblePoison: true });
  expect([treeSize(edible.solution), edible.overview.start.grundy]).toEqual([
    { nodes: 20n, plays: 10n },
    null,
  ]);
});

test('the large Chomp and Nim have their published counts', () => {
  expect(open('chomp', { rows: 10, columns: 10 }).overview).toMatchObject({
    positions: 184_755,
    moves: 9_053_045,
    start: { distance: 19 },
  });
  expect(open('nim', { heaps: '9,9,9,9,9,8', symmetry: false }).overview).toMatchObject({
    positions: 900_000,
    moves: 23_850_000,
    start: { distance: 53 },
  });
});

test('Wythoff’s game has its known pairs, values and winning moves', () => {
  const { solution } = open('wythoff', { heaps: '14,23' });
  const value = (a, b) => grundyAt(solution, positionOf(solution, `${a},${b}`));
  const lost = upTo(14, 1).flatMap((a) =>
    upTo(23, a)
      .filter((b) => value(a, b) === 0)
      .map((b) => `${a},${b}`),
  );
  expect(lost.join(' ')).toBe('1,2 3,5 4,7 6,10 8,13 9,15 11,18 12,20 14,23');
  expect([value(10, 15), ...upTo(8).map((n) => value(n, n))]).toEqual([
    3, 0, 2, 1, 6, 7, 8, 3, 5, 4,
  ]);
  expect(winningMoves('wythoff', { heaps: '10,15' })).toEqual(['10,6', '8,13', '9,15']);
});

test('the chocolate game’s sides have the fractal sequence, and 4 by 9 is lost', () => {
  expect(
    upTo(16, 1)
      .map((columns) => valueOf('chocolate', { rows: 1, columns }))
      .join(' '),
  ).toBe('0 1 0 2 1 3 0 4 2 5 1 6 3 7 0 8');
  expect(valueOf('chocolate', { rows: 4, columns: 9 })).toBe(0);
});

test.each([
  ['kayles', '0 1 2 3 1 4 3 2 1 4 2 6'],
  ['dawson', '0 1 1 2 0 3 1 1 0 3 3 2'],
])('%s has its known values', (preset, values) => {
  expect(
    upTo(11)
      .map((heap) => valueOf('octal', { heap }, { preset }))
      .join(' '),
  ).toBe(values);
});

test('a position beyond the start is never reached, and can be solved from', () => {
  expect(find(open('nim').solution, '9 1 1 2').unreached).toBe('9,2,1,1');
  expect(open('wythoff', {}, { from: 'B (12,20)' }).overview.start).toMatchObject({
    player: 'B',
    outcome: 'loss',
  });
});

test.each([
  ['nim', { heaps: '3,-4' }, undefined, '-4 is negative'],
  ['nim', { heaps: '' }, undefined, 'it is empty'],
  ['nim', { heaps: '1000000,999999' }, undefined, 'positions'],
  ['wythoff', { heaps: '1,2,3' }, undefined, 'it needs 2 numbers'],
  ['bricks', { take: '0,1' }, undefined, 'at least 1'],
  ['chomp', { rows: 0 }, undefined, 'Rows cannot be “0”'],
  ['chomp', {}, '2,3', 'row 2 is longer than the row below it'],
  ['chomp', {}, '900,900,900,900,900', 'positions'],
  ['octal', { code: '0.79' }, undefined, 'digits from 0 to 7'],
  ['octal', { heap: 10_000 }, undefined, 'positions'],
])('%s with %j from %s is refused', (game, rules, from, cause) => {
  expect(() => open(game, rules, { from })).toThrow(cause);
});
