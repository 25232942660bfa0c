import fc from 'fast-check';
import { expect, test } from 'vitest';
import { noProgress } from '../../../shared/core/progress';
import { findGame } from '../../../shared/games';
import { Workspace } from '../../../shared/graph/solver/frontier';
import { reach } from '../../../shared/graph/solver/reach';
import { sieve, suitsSieve } from '../../../shared/graph/solver/sieve';
import { LOSS, solve } from '../../../shared/graph/solver/solve';
import { expectAsNaive } from '../../support/games';

const build = (name, rules) => findGame(name).ruleSet(rules).build(undefined, noProgress);

/** A small game's solution, with its outcomes and distances from the sieve. */
function sieved(game) {
  const workspace = new Workspace(game, noProgress, { threads: 1, largeLayer: Infinity });
  reach(workspace).next();
  const settled = sieve(workspace);
  return { ...solve(game, noProgress), ...settled, ...workspace.columns };
}

/** Moves lead to lower numbers, some of which the start never reaches. An end may be won, lost or drawn. */
const anyFallingGame = fc
  .array(
    fc.record({
      drops: fc.uniqueArray(fc.integer({ min: 1, max: 8 }), { maxLength: 4 }),
      ending: fc.constantFrom('loss', 'loss', 'win', 'draw'),
    }),
    { minLength: 1, maxLength: 30, size: 'max' },
  )
  .map((nodes) => {
    const moves = nodes.map(({ drops }, from) =>
      drops.map((drop) => from - drop).filter((to) => to >= 0),
    );
    const written = (list, out) => {
      out.set(list);
      return list.length;
    };
    const leadingTo = (to) => [...moves.keys()].filter((from) => moves[from].includes(to));
    return {
      size: nodes.length,
      bufferSize: 8,
      start: nodes.length - 1,
      first: 0,
      ending: (position) => nodes[position].ending,
      moves: (position) => moves[position].map((to) => ({ to })),
      successors: (position, out) => written(moves[position], out),
      predecessors: (position, out) => written(leadingTo(position), out),
    };
  });

test('the sieve agrees with the naive solver on any falling game', () => {
  fc.assert(
    fc.property(anyFallingGame, (game) => expectAsNaive(sieved(game))),
    { numRuns: 300 },
  );
});

test.each([
  ['chomp', { rows: 4, columns: 5 }],
  ['chomp', { rows: 4, columns: 5, misere: true }],
  ['chomp', { rows: 3, columns: 6, ediblePoison: true }],
  ['wythoff', { heaps: '12,17', misere: true }],
])('the sieve agrees with the naive solver on %s with %j', (name, rules) => {
  expectAsNaive(sieved(build(name, rules)));
});

test.each([false, true])('the sieve holds distances past a byte, with misère %s', (misere) => {
  const game = build('bricks', { heap: 700, misere });
  expect([...sieved(game).distance]).toEqual([...solve(game, noProgress).distance]);
});

test('a large Nim is sieved, and is lost just where its heaps add to 0', () => {
  const game = build('nim', { heaps: '20,21,22', symmetry: false });
  const { order, moveCount, outcome, falling } = solve(game, noProgress);
  const division = { largeLayer: order.length };
  expect(suitsSieve({ game, falling, division }, { order, moveCount })).toBe(true);
  const positions = [...order.all];
  expect(positions.filter((each) => outcome[each] === LOSS)).toEqual(
    positions.filter((each) => game.grundy(each) === 0),
  );
});
