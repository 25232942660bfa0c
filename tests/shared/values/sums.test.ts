import fc from 'fast-check';
import { expect, test } from 'vitest';
import { grundyAt } from '../../../shared/graph/analysis/grundy';
import { openGame } from '../../../shared/graph/service/open';
import { inspect } from '../../../shared/graph/service/positions';
import { equivalence, playSum, sizeTable } from '../../../shared/values/service/sums';
import { noProgress } from '../../../shared/core/progress';
import { algebra, partOf, reportOn, upTo, worth } from '../../support/values';
import { positionOf } from '../../../shared/graph/analysis/subgame';

const open = (game, rules) => openGame({ game, rules }, 2 ** 31, noProgress);
const size = (least, most) => fc.integer({ min: least, max: most });
const call = (name, ...sizes) => fc.tuple(...sizes).map((numbers) => `${name}(${numbers})`);
const anyPart = fc.oneof(
  call('nim', size(0, 3), size(0, 3)),
  call('bricks', size(0, 8)),
  size(0, 9).map((heap) => `bricks(${heap}, [1,3,4])`),
  call('chomp', size(1, 3), size(1, 3)),
  call('wythoff', size(0, 3), size(0, 4)),
  call('chocolate', size(1, 4), size(1, 5)),
  call('kayles', size(0, 5)),
  call('dawson', size(0, 8)),
  size(0, 5).map((heap) => `*${heap}`),
);
const anySum = fc.array(anyPart, { minLength: 1, maxLength: 3 }).map((parts) => parts.join('+'));
const winning = (text) => reportOn(text).sides[0].moves.filter(({ wins }) => wins);

test.each([
  ['nim(13,19,10)', '*20'],
  ['NIM( 13 19; 10 )', '*20'],
  ['nim(1000000, 999999)', `*${1000000 ^ 999999}`],
  ['bricks(7)', '*'],
  ['bricks(1000000000)', '*'],
  ['wythoff(10,15)', '*3'],
  ['chocolate(4,9)', '0'],
  ['chomp([4,2,2])', '0'],
  ['kayles(10)', '*2'],
  ['octal(.77, 11)', '*6'],
  ['*3 + ∗5 − *', '*7'],
])('%s is %s', (text, value) => expect(worth(text)).toBe(value));

test('a sum’s value and winning moves, found from its parts, are those of its whole graph', () => {
  fc.assert(
    fc.property(anySum, (parts) => {
      const { solution, overview } = open('sum', { parts });
      const { value, sides } = reportOn(parts);
      expect(value.heap).toBe(overview.start.grundy);
      const after = ({ part, index }) =>
        playSum({ expression: parts, side: 0, part, index }, algebra);
      const searched = inspect(solution, overview.start).moves;
      expect(
        sides[0].moves.map((move) => [after(move), move.wins, worth(after(move))]).sort(),
      ).toEqual(
        searched
          .map(({ to, result }) => [
            inspect(solution, to).expression,
            result === 'win',
            worth(`*${to.grundy}`),
          ])
          .sort(),
      );
    }),
    { numRuns: 60 },
  );
});

test('each game’s shortcut to a wanted value finds exactly the moves that trying all finds', () => {
  const large = fc.oneof(
    call('nim', size(0, 40), size(0, 40), size(0, 40)),
    call('chocolate', size(1, 90), size(1, 90)),
    call('kayles', size(0, 40), size(0, 9)),
    anyPart,
  );
  fc.assert(
    fc.property(large, size(0, 12), (text, wanted) => {
      const labels = (moves) => moves.map(({ label }) => label).sort();
      const tried = partOf(text)
        .moves(0, Infinity)
        .filter(({ to }) => to.value() === algebra.nimber(wanted));
      expect(labels(partOf(text).movesTo(wanted, Infinity))).toEqual(labels(tried));
    }),
    { numRuns: 400 },
  );
});

test('huge parts have their winning moves', () => {
  expect(winning('nim(1000000, 999999)').map(({ leaves }) => leaves)).toEqual(['999999,999999']);
  const ten = upTo(10, 1)
    .map((n) => `nim(${n * 1000})`)
    .join('+');
  expect(reportOn(ten).noGraph).toMatch('positions');
  expect(reportOn(ten).value.heap).toBe(upTo(10).reduce((total, n) => total ^ (n * 1000)));
});

test.each([
  ['nim', (a, b) => ({ heaps: `${a},${b}`, symmetry: false }), 0],
  ['wythoff', (a, b) => ({ heaps: `${a},${b}` }), 0],
  ['chocolate', (rows, columns) => ({ rows, columns }), 1],
])('the table of %s agrees with its graph', (game, rules, first) => {
  const { solution } = open(game, rules(70, 70));
  const { cells, values } = sizeTable({ game, largest: 70 }, algebra);
  const sizes = upTo(70, first);
  expect(cells.map((cell) => values[cell].heap)).toEqual(
    sizes.flatMap((a) => sizes.map((b) => grundyAt(solution, positionOf(solution, `${a},${b}`)))),
  );
});

test('the lost squares of the large queen’s board are Wythoff’s golden-ratio pairs', () => {
  const { cells, values } = sizeTable({ game: 'wythoff', largest: 500 }, algebra);
  const lost = cells.flatMap((cell, i) =>
    values[cell].outcome === 'P' ? [[Math.floor(i / 501), i % 501]] : [],
  );
  const pairs = upTo(500).map((n) =>
    [0, n].map((more) => Math.floor((n * (1 + Math.sqrt(5))) / 2) + more),
  );
  expect(lost.filter(([a, b]) => a <= b)).toEqual(pairs.filter(([, b]) => b <= 500));
});

test('3 and 6 bricks are equivalent, and any other pair has a game that tells it apart', () => {
  expect(equivalence(['bricks(3)', 'bricks(6)'], algebra)).toMatchObject({
    relation: 'equal',
    witness: null,
  });
  fc.assert(
    fc.property(anyPart, anyPart, (first, second) => {
      const { witness } = equivalence([first, second], algebra);
      const outcome = (parts) => open('sum', { parts }).overview.start.outcome;
      if (!witness) expect(outcome(`${first}+${second}`)).toBe('loss');
      else expect(outcome(witness.sums[0].text)).not.toBe(outcome(witness.sums[1].text));
    }),
  );
});

test.each([
  ['bricks(3) + *0', 'Every part is P'],
  ['bricks(3) + *2', 'Only one part is not P'],
  ['bricks(2) + *2', /settles nothing.*this sum is P/],
])('what outcomes settle about %s', (text, words) => {
  expect(reportOn(text).explanations[1].blocks[0]).toMatch(words);
});

test.each([
  ['', 'empty'],
  ['nim(3,-4)', /column 5.*-4 is negative/],
  ['nim(3) +', /column 9.*the expression ends/],
  ['nim(3) nim(4)', /column 8: \+ or −/],
  ['nim(3', /column 6: the \) that closes nim/],
  ['*2 + kayls(3)', /column 6: there is no game “kayls”/],
  ['chomp(0,3)', 'empty'],
  ['chomp([2,3])', 'row 2 is longer than the row below it'],
  ['chomp(30,30)', 'pass the limit'],
  ['octal(0.78, 4)', 'digits from 0 to 7'],
  ['octal(0.007, 999999)', 'No period has been proved'],
  ['wythoff(1,5000)', 'limited to heaps of 2,000'],
  ['bricks(5, [0])', 'at least 1'],
  ['*'.padEnd(500, '+*'), 'limited to 100 parts'],
  ['('.repeat(5000), 'limited to 100 deep'],
])('bad input %# is refused', (text, cause) => expect(() => worth(text)).toThrow(cause));
