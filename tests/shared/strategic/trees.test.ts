import fc from 'fast-check';
import { expect, test } from 'vitest';
import { payoffsOfCell, payoffTable } from '../../../shared/strategic/analysis/normal-form';
import { strategyAt } from '../../../shared/strategic/analysis/strategies';
import { chanceReport, outcomeText } from '../../../shared/strategic/service/chances';
import { countReport } from '../../../shared/strategic/service/counting';
import { editTree } from '../../../shared/strategic/service/editing';
import { solutionOf } from '../../../shared/strategic/service/open';
import { playOn, solutionReport, valueOf } from '../../../shared/strategic/service/solution';
import { normalFormReport } from '../../../shared/strategic/service/normal-form';
import { strategyPage } from '../../../shared/strategic/service/strategies';
import { noProgress } from '../../../shared/core/progress';
import { anyTree, builtIn, everyStrategy, fromText, payoffsOf } from '../../support/trees';
import { upTo } from '../../support/values';

const NO_PICKS = { picks: { reduced: true, indices: [] }, answers: true };
const text = (fraction) => fraction.toFraction();

test.each([
  [
    'nim',
    { heaps: '2,2', misere: true },
    { nodes: 15, leaves: 6, reducedStrategies: ['3', '6'], strategies: ['4', '6'] },
    '-1',
  ],
  [
    'nim',
    { heaps: '2,2', misere: true, symmetry: false },
    { reducedStrategies: ['10', '36'] },
    '-1',
  ],
  [
    'chomp',
    { rows: 2, columns: 2, ediblePoison: true },
    { nodes: 20, leaves: 10, reducedStrategies: ['7', '12'] },
    '1',
  ],
  ['chopsticks', {}, { nodes: 749, leaves: 243 }, '-1'],
  [
    'poker',
    { cards: 3 },
    { nodes: 55, leaves: 30, informationSets: [6, 6], reducedStrategies: ['27', '64'] },
    '-1/18',
  ],
  ['poker', { cards: 4 }, { nodes: 109 }, '-1/24'],
])('%s with %j has its known counts and value', (game, rules, counts, value) => {
  const open = builtIn(game, rules);
  expect(open.overview).toMatchObject(counts);
  expect(text(valueOf(open))).toBe(value);
});

test('without symmetry, a move on either of two like pieces is two moves', () => {
  expect(builtIn('nim', { heaps: '2,2', misere: true }, false).overview.reducedStrategies).toEqual([
    '10',
    '36',
  ]);
  const firstMoves = (...choice) => builtIn(...choice).tree.nodes[0].children.length;
  expect(
    [true, false].map((symmetry) => firstMoves('chopsticks', { fingers: 3 }, symmetry)),
  ).toEqual([1, 4]);
  expect(firstMoves('octal', { heap: 4 }, false)).toBe(4 + 3);
});

test('a game with cycles, or too large a tree, is refused', () => {
  expect(() => builtIn('chopsticks', { transfers: true })).toThrow('no finite tree');
  expect(() => builtIn('chomp', { rows: 4, columns: 7 })).toThrow('limited to 300,000 nodes');
  expect(() => builtIn('dice', { dice: 16, faces: 100 })).toThrow('limited to 300,000 nodes');
});

test('two three-sided dice give doubles 1/9 and the other throws 2/9', () => {
  const { outcomes, leaves } = chanceReport(builtIn('dice', { dice: 2, faces: 3 }), NO_PICKS);
  expect(leaves.rows.map((row) => row[2])).toEqual(Array(9).fill('1/9'));
  expect(outcomes.rows.map(([name, , chance]) => `${name} ${chance}`).join('; ')).toBe(
    '1,1 1/9; 1,2 2/9; 1,3 2/9; 2,2 1/9; 2,3 2/9; 3,3 1/9',
  );
});

test('in poker B bluffs a third of the time with the jack, and no pure equilibrium exists', () => {
  const open = builtIn('poker');
  expect(solutionReport(open).table.rows).toContainEqual(['B, J after pass', 'pass 2/3, bet 1/3']);
  const { cells, strategies } = normalFormReport(open, { reduced: true });
  expect([cells.length, cells.filter(({ best }) => best.every(Boolean)).length]).toEqual([
    27 * 64,
    0,
  ]);
  expect(strategies[0][0]).toMatchObject({ name: 'pppppp', dominatedBy: 'pppppb' });
  expect(countReport(open, { player: 0, step: 3 }).lines).toEqual([
    'The sets that can come first: 3 × 3 × 3 = 27',
  ]);
  expect(strategyPage(open, { player: 0, reduced: true, from: '20' }).rows.at(-1).name).toBe(
    'J: bet · Q: bet · K: bet',
  );
});

test('playing against the solution hides its card, and follows its chances', () => {
  const open = builtIn('poker');
  const afterPass = open.tree.nodes.find(({ set }) => set?.name === 'J after pass');
  const turns = upTo(3000, 1).map((seed) =>
    playOn(open, { node: afterPass.id, player: 0, seed: seed * 715_827 }),
  );
  const bets = turns.filter(({ end }) => !end);
  expect(bets[0]).toMatchObject({ sees: 'Q after pass–bet', cards: ['Q', null] });
  expect(bets.length / turns.length).toBeCloseTo(1 / 3, 1);
});

test('strategies are counted and listed as a naive enumeration finds them', () => {
  fc.assert(
    fc.property(anyTree(), ({ tree, overview }) => {
      tree.players.forEach((_, player) => {
        for (const reduced of overview.perfectRecall ? [false, true] : [false]) {
          const count = Number(
            (reduced ? overview.reducedStrategies : overview.strategies)[player],
          );
          const listed = Array.from({ length: count }, (_, index) =>
            strategyAt(tree, player, reduced, BigInt(index)),
          );
          const written = (strategy) =>
            String([...strategy].map(([set, action]) => `${set.id}:${action}`).sort());
          expect(listed.map(written).sort()).toEqual(
            [...new Set(everyStrategy(tree, player, reduced).map(written))].sort(),
          );
        }
      });
    }),
    { numRuns: 150 },
  );
});

test('no pure strategy beats a solution, and a zero-sum game with perfect recall always has one', () => {
  const methods = new Set();
  fc.assert(
    fc.property(fc.oneof(anyTree(2), anyTree(2), anyTree()), (open) => {
      const { tree, overview } = open;
      const { method, behaviour, payoffs } = solutionOf(open);
      methods.add(method);
      if (tree.title === 'zero-sum') expect(method !== null).toBe(overview.perfectRecall);
      if (!method) return;
      expect(payoffsOf(tree, behaviour).map(text)).toEqual(payoffs.map(text));
      tree.players.forEach((_, player) => {
        for (const strategy of everyStrategy(tree, player, false)) {
          const deviating = (set, action) =>
            set.player === player ? Number(strategy.get(set) === action) : behaviour(set, action);
          expect(payoffsOf(tree, deviating)[player].compare(payoffs[player])).toBeLessThanOrEqual(
            0,
          );
        }
      });
    }),
    { numRuns: 600 },
  );
  expect(methods).toEqual(
    new Set([null, 'equilibrium', 'backward induction', 'sequence form', 'best response']),
  );
});

test('the normal form holds each profile’s payoffs', () => {
  fc.assert(
    fc.property(anyTree(), ({ tree }) => {
      const table = payoffTable(tree, false, noProgress);
      const { strategies, wholes } = table;
      const payoffs = wholes.map((_, cell) => payoffsOfCell(table, cell));
      const profiles = strategies.reduce(
        (all, own) => all.flatMap((before) => own.map((each) => [...before, each])),
        [[]],
      );
      const naive = profiles.map((profile) =>
        payoffsOf(tree, (set, action) => Number(profile[set.player].get(set) === action)),
      );
      expect(payoffs.map((cell) => cell.map(text))).toEqual(naive.map((cell) => cell.map(text)));
    }),
    { numRuns: 60 },
  );
});

const DILEMMA = `EFG 2 R "" { "A" "B" }
p "" 1 1 "" { "keep" "tell" } 0
p "" 2 1 "" { "keep" "tell" } 0 t "" 1 "" { 3 3 } t "" 2 "" { 0 5 }
p "" 2 1 0 t "" 3 "" { 5 0 } t "" 4 "" { 1 1 }`;

test('the prisoner’s dilemma has its equilibrium and dominance, and is not solved as if moves were seen', () => {
  const open = fromText(DILEMMA);
  const { cells, strategies } = normalFormReport(open, { reduced: true });
  expect(cells.map(({ best }) => best.every(Boolean))).toEqual([false, false, false, true]);
  expect(strategies[1]).toMatchObject([
    { dominatedBy: 'tell', strictly: true },
    { dominatedBy: null },
  ]);
  expect(solutionReport(open)).toMatchObject({
    solved: true,
    verdict: 'One equilibrium: A plays tell and B plays tell.',
  });
  const forgetful = fromText(
    'EFG 2 R "" { "Driver" } p "" 1 1 "junction" { "on" "off" } 0 p "" 1 1 0 t "" 0 t "" 0 t "" 0',
  );
  expect(solutionReport(forgetful).paragraphs[0]).toMatch('At “junction”, Driver has forgotten');
  expect(forgetful.overview).toMatchObject({ strategies: ['2'], reducedStrategies: null });
});

test('a tree is built from nothing by edits, and a bad one changes nothing', () => {
  let open = fromText('EFG 2 R "" { "A" } t "" 0');
  const change = (node, edit) => (open = fromText(editTree(open, { node, edit }).efg));
  change(0, { kind: 'addPlayer' });
  for (const node of [0, 2, 1]) change(node, { kind: 'addMove' });
  change(4, { kind: 'join', place: 1 });
  [
    [2, '1'],
    [3, '-1'],
    [5, '-1'],
    [6, '1'],
  ].forEach(([node, gain]) => change(node, { kind: 'payoffs', numbers: [gain, String(-gain)] }));
  expect(solutionReport(open).table.rows.map(([, play]) => play)).toEqual([
    'a 1/2, b 1/2',
    'a 1/2, b 1/2',
  ]);
  change(1, { kind: 'addMove' });
  expect(open.overview).toMatchObject({ leaves: 6, informationSets: [1, 1] });
  change(1, { kind: 'removeMove', place: 2 });
  change(4, { kind: 'split' });
  expect(text(valueOf(open))).toBe('-1');
  change(0, { kind: 'player', player: -1 });
  expect(() => change(0, { kind: 'chances', numbers: ['1/3', '0.5'] })).toThrow('add up to 5/6');
  expect(() => change(0, { kind: 'removePlayer', place: 1 })).toThrow('B still has moves');
  change(0, { kind: 'removePlayer', place: 0 });
  expect(solutionReport(open).verdict).toBe('With best play, B gets 1.');
});

test.each([
  ['1.60 -2.69', '1.6, −2.69'],
  ['1/2 1/4', '1/2, 1/4'],
  ['1/5 1/3', '1/5, 1/3'],
])('the payoffs %s are shown as %s', (payoffs, shown) => {
  const efg = `EFG 2 R "" { "A" "B" } "" t "" 1 "" { ${payoffs} }`;
  const open = fromText(efg);
  expect(outcomeText(open, open.tree.nodes[0])).toBe(shown);
});
