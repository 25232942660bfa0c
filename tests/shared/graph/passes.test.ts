import fc from 'fast-check';
import { expect, test } from 'vitest';
import { noProgress } from '../../../shared/core/progress';
import { seededRandom, shuffled } from '../../../shared/core/random';
import { findGame } from '../../../shared/games';
import { hasCycle } from '../../../shared/graph/analysis/finite';
import { doChunk, handsFor } from '../../../shared/graph/solver/chunks';
import { endsOf } from '../../../shared/graph/solver/explore';
import { TOTAL_COUNT } from '../../../shared/graph/solver/passes';
import { solve, solveInSteps } from '../../../shared/graph/solver/solve';
import { anyGraph, expectAsNaive, everything } from '../../support/games';

/** As several threads would solve it, with the chunks dealt out at random and done in any order. */
function solveDealt(game, division, seed = 1) {
  const random = seededRandom(seed);
  const steps = solveInSteps(game, noProgress, division);
  let step = steps.next();
  while (!step.done) {
    const work = step.value;
    const totals = new Float64Array(TOTAL_COUNT);
    for (const chunk of shuffled([...Array(work.chunks).keys()], random)) {
      const thread = Math.floor(random() * division.threads);
      doChunk(work, handsFor(game, work, thread, totals), chunk);
    }
    step = steps.next(totals);
  }
  return step.value;
}

const build = (name, rules) => findGame(name).ruleSet(rules).build(undefined, noProgress);

test('passes agree with the naive solver on any graph, wherever a layer counts as large', () => {
  fc.assert(
    fc.property(anyGraph, fc.integer({ min: 1, max: 4 }), (listed, largeLayer) => {
      const solution = solveDealt(listed.game, { threads: 2, largeLayer, chunkWords: 1 });
      expectAsNaive(solution);
      expect(hasCycle(solution)).toBe(hasCycle(listed));
    }),
    { numRuns: 300 },
  );
});

test.each([
  ['chopsticks', { overflow: 'rollover', transfers: true, empty: true, fingers: 7 }],
  ['chopsticks', { overflow: 'rollover', transfers: true, fingers: 12, suddenDeath: true }],
  ['chopsticks', { hands: 3, fingers: 6, hitOut: true, selfHits: true, passes: true }],
  ['chopsticks', { transfers: true, players: 3, fingers: 4 }],
  ['in-a-row', {}],
  ['nim', { heaps: '5,6,7', symmetry: false }],
])('%s %j comes out the same however its chunks are dealt', (name, rules) => {
  const game = build(name, rules);
  const [first, ...others] = [1, 2, 5].map((threads) =>
    solveDealt(game, { threads, largeLayer: 20, chunkWords: 2 }, threads),
  );
  expect(first.order.hasGaps).toBe(true);
  const ends = [...endsOf(first)];
  expectAsNaive(first);
  expect(ends).toEqual([...first.order.all].filter((position) => first.degree[position] === 0));
  for (const other of others) expect(everything(other)).toEqual(everything(first));
});

test('columns widen in the middle of a pass’s work, and lose nothing', () => {
  const game = build('bricks', { heap: 700 });
  const solution = solveDealt(game, { threads: 3, largeLayer: 1, chunkWords: 4 });
  expect(solution.distance[game.start]).toBe(467);
  expect([...solution.generation]).toEqual([...solve(game, noProgress).generation]);
});

test('a small game is solved with no list left out, in memory that is not shared', () => {
  const { order, decided, outcome } = solve(build('chopsticks', {}), noProgress);
  expect([order.hasGaps, decided.hasGaps]).toEqual([false, false]);
  expect(outcome.buffer).toBeInstanceOf(ArrayBuffer);
});
