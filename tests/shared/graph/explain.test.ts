import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fibonacciDigits } from '../../../shared/games/wythoff/fibonacci';
import { explain } from '../../../shared/graph/service/explain';
import { openGame } from '../../../shared/graph/service/open';
import { planReport } from '../../../shared/graph/service/play';
import { inspect } from '../../../shared/graph/service/positions';
import { noProgress } from '../../../shared/core/progress';
import { Labelling } from '../../../shared/graph/drawing/labelling';
import { Locator } from '../../../shared/graph/drawing/locate';
import { partOf, upTo } from '../../support/values';
import { viewOf } from '../../../shared/graph/views';

const open = (game, rules = {}, preset) => openGame({ game, rules, preset }, 2 ** 31, noProgress);

function explained(...choice) {
  const game = open(...choice);
  const all = explain(game, { at: game.overview.start, terms: null });
  return Object.fromEntries(all.map(({ title, blocks }) => [title, blocks]));
}

function chartOf(text, terms = null) {
  const [chart, words] = partOf(text).explain(terms)[0].blocks;
  return { ...chart, words };
}

function naiveOctal(code, last) {
  const values = [];
  for (const heap of upTo(last)) {
    const seen = new Set();
    [...code].forEach((digit, i) => {
      for (let a = 0, left = heap - i - 1; a <= left; a++)
        if (digit & (1 << ((a > 0) + (left - a > 0)))) seen.add(values[a] ^ values[left - a]);
    });
    values.push(upTo(seen.size).find((value) => !seen.has(value)));
  }
  return values;
}

test('Nim 13,19,10 is explained by its mex and its binary columns', () => {
  const all = explained('nim', { heaps: '13,19,10' });
  const { mex, slots } = all['The mex of the options'][1];
  expect([mex, slots.findIndex(({ options }) => options.length === 0)]).toEqual([20, 20]);
  const [, before, move, after] = all['Binary columns'];
  expect(before.table.rows.map((row) => row.slice(2).join(''))).toEqual([
    '10011',
    '01101',
    '01010',
    '10100',
  ]);
  expect(move).toMatch('heap 1 from 19 to 7.');
  expect(after.table.rows.at(-1)).toEqual(['Nim-sum', 0, 0, 0, 0, 0, 0]);
});

test('Fibonacci digits give the known pairs, and every winning move of Wythoff’s game', () => {
  expect([17, 10, 15].map(fibonacciDigits)).toEqual(['100101', '10010', '100010']);
  const pairs = explained('wythoff')['The lost pairs'][2].table.rows.slice(1, 10);
  expect(pairs.map(([, a, b]) => `${a},${b}`).join(' ')).toBe(
    '1,2 3,5 4,7 6,10 8,13 9,15 11,18 12,20 14,23',
  );
  const game = open('wythoff', { heaps: '24,24' });
  for (const position of upTo(24).flatMap((a) => upTo(24).map((b) => `${a},${b}`))) {
    const at = { position, side: 0 };
    const [digits, { blocks }] = explain(game, { at, terms: null }).slice(2);
    const { moves, solved } = inspect(game.solution, at);
    const claimed = blocks[1].table.marks.map(({ row }) => blocks[1].table.rows[row][1]);
    expect(claimed.sort()).toEqual(
      moves
        .filter(({ result }) => result === 'win')
        .map(({ to }) => to.position)
        .sort(),
    );
    expect(/wins\.$/.test(digits.blocks[2])).toBe(solved.outcome === 'win');
  }
});

test('Chomp’s winning bite is marked, and stolen from the reply to the small bite', () => {
  const all = explained('chomp');
  expect(all['The move that wins'][1].frames[0].marked).toEqual(['1.2']);
  const { frames } = all['Strategy stealing'][1];
  expect(frames.map(({ picture, marked }) => `${picture.lengths} ${marked}`)).toEqual([
    '4,4,4 2.3',
    '4,4,3 1.2',
    '4,4,4 1.2',
    '4,2,2 ',
  ]);
  expect(explained('chomp', { rows: 2, columns: 5 })['Strategy stealing'][2]).toMatch(
    'nothing to steal',
  );
});

test('a period is stated where it is proved, and only there', () => {
  expect(chartOf('kayles(5)').period).toEqual({ from: 71, length: 12 });
  expect(chartOf('dawson(5)').period).toEqual({ from: 52, length: 34 });
  expect(chartOf('bricks(5)').period).toEqual({ from: 0, length: 3 });
  expect(chartOf('octal(0.007, 5)')).toMatchObject({
    period: null,
    words: expect.stringContaining('No period is proved'),
  });
  // Its first 9,000 values are all 0.
  expect(chartOf('bricks(5, [9000])').period).toBeNull();
});

test('charted values, periodic or not, are those of a naive search', () => {
  fc.assert(
    fc.property(fc.stringMatching(/^[0-7]{1,3}$/), (code) => {
      expect(chartOf(`octal(0.${code}, 1)`, 600).values).toEqual(naiveOctal(code, 600));
    }),
    { numRuns: 25 },
  );
  fc.assert(
    fc.property(fc.uniqueArray(fc.integer({ min: 1, max: 12 }), { minLength: 1 }), (take) => {
      const code = upTo(12, 1).map((amount) => (take.includes(amount) ? 3 : 0));
      expect(chartOf(`bricks(1, [${take}])`, 400).values).toEqual(naiveOctal(code, 400));
    }),
    { numRuns: 25 },
  );
});

test('the chocolate game’s sequence is its own every second term', () => {
  const [whole, odd] = explained('chocolate')['A sequence that contains itself'];
  expect(odd.values.join(' ')).toBe('0 1 0 2 1 3 0 4 2 5 1 6 3 7 0 8');
  expect(whole.values.slice(0, 16)).toEqual(odd.values);
});

test.each([
  ['nim', { misere: true }, 'misère'],
  ['octal', { misere: true }, 'misère'],
  ['sum', { misere: true }, 'misère'],
  ['chomp', { ediblePoison: true }, 'edible poison'],
  ['chopsticks', { transfers: true }, 'cycle'],
  ['chopsticks', {}, 'impartial'],
])('%s with %j says why it has no value', (game, rules, reason) => {
  expect(explained(game, rules)['No Grundy value'][0]).toMatch(reason);
});

test.each([
  ['nim', 'classic'],
  ['nim', 'marienbad'],
  ['chopsticks', 'expanded'],
])('the replay of %s %s labels a node only from those before it', (game, preset) => {
  const view = viewOf(open(game, {}, preset).solution, {
    kind: 'network',
    seated: false,
    aspect: 1.4,
  });
  const locator = new Locator(view);
  const labelling = new Labelling(locator);
  expect([labelling.unlabelled(0).size, labelling.unlabelled(labelling.steps).size]).toEqual([
    view.nodes.length,
    0,
  ]);
  for (const step of upTo(labelling.steps - Number(game === 'chopsticks'), 1)) {
    const node = labelling.node(step);
    const waiting = labelling.unlabelled(step - 1);
    const known = locator
      .edgesFrom(node.id)
      .filter(({ to }) => !waiting.has(to))
      .map(({ to }) => locator.nodes.get(to));
    const proved = node.grundy === null && known.some(({ outcome }) => outcome === 'loss');
    expect(proved || known.length === node.degree).toBe(true);
    expect(labelling.reason(step, false)).toMatch(
      node.grundy === null
        ? node.outcome === 'win'
          ? /won for .\.$/
          : /lost for .\.$/
        : `value is ${node.grundy}.`,
    );
  }
});

test.each([
  ['nim', 'nimSum', 'win'],
  ['nim', 'takeMost', 'loss'],
  ['bricks', 'threes', 'win'],
  ['bricks', 'even', 'loss'],
  ['octal', 'pairs', 'win'],
])('in %s, the rule of thumb %s ends in a %s at worst', (game, name, worst) => {
  expect(planReport(open(game), { preferences: [name], side: 0, mutual: false }).worst).toBe(worst);
});
