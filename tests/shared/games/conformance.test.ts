import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { predecessorsOf, successorsOf } from '../../../shared/graph/solver/explore';
import { grundyAt } from '../../../shared/graph/analysis/grundy';
import { outcomeAt, solve } from '../../../shared/graph/solver/solve';
import { findGame, GAMES } from '../../../shared/games';
import { BOARD_GAMES } from '../../../shared/games/boards';
import { Cache } from '../../../shared/core/memoize';
import { bitsFor, setBit } from '../../../shared/core/bits';
import { noProgress } from '../../../shared/core/progress';
import { drawPicture } from '../../../shared/figure/pictures';
import { LIGHT } from '../../../shared/figure/palette';
import { hasCycle } from '../../../shared/graph/analysis/finite';
import { load } from '../../../electron/worker/load';
import { naiveSolve } from '../../support/naive';
import { lateStartOf } from '../../support/presets';
import { anyNodes, nodeNamed, WRITERS } from '../../support/random-own';
import { anyRules } from '../../support/random-rules';
import { distanceAt } from '../../../shared/graph/analysis/margins';

const ascending = (list) => [...list].sort((a, b) => a - b);

function conform(ruleSet, from) {
  const game = ruleSet.build(from, noProgress);
  const solution = solve(game, noProgress);
  const { graph, value } = naiveSolve(game);
  expect(ascending(solution.order.all)).toEqual(ascending(graph.keys()));
  expect(solution.order.length).toBeLessThanOrEqual(ruleSet.estimate(from).positions);

  if (game.grundy) {
    const values = (solved) => [...graph.keys()].map((position) => grundyAt(solved, position));
    expect(values(solution)).toEqual(values(solve({ ...game, grundy: undefined }, noProgress)));
  }
  if (game.spread) {
    const set = bitsFor(game.size, false);
    const led = new Set();
    for (const [position, next] of [...graph].filter((_, index) => index % 5 === 0)) {
      setBit(set, position);
      for (const to of next) led.add(to);
    }
    const marks = bitsFor(game.size, false);
    for (let part = 0; part < game.spread.parts; part++) game.spread.mark(part, set, marks);
    const expected = bitsFor(game.size, false);
    for (const position of led) setBit(expected, position);
    expect(String(marks)).toBe(String(expected));
    const degree = new Uint16Array(game.size);
    const middle = game.size >> 1;
    const moves =
      game.spread.countMoves(0, middle, degree) + game.spread.countMoves(middle, game.size, degree);
    expect(moves).toBe(degree.reduce((sum, count) => sum + count, 0));
    expect([...graph.keys()].map((position) => degree[position])).toEqual(
      [...graph.values()].map((next) => next.length),
    );
  }

  const before = new Map([...graph.keys()].map((position) => [position, []]));
  for (const [position, next] of graph) for (const to of next) before.get(to).push(position);
  const rows = (row) => [...graph.keys()].map((position) => JSON.stringify(row(position)));
  expect(
    rows((position) => [
      game.parse(game.format(position)).position,
      game.parse(game.format(position, 1)).position,
      game.parse(game.compact(position)).position,
      ascending(successorsOf(solution, position)),
      ascending(predecessorsOf(solution, position)),
      { outcome: outcomeAt(solution, position), distance: distanceAt(solution, position) },
    ]),
  ).toEqual(
    rows((position) => [
      position,
      position,
      position,
      ascending(new Set(graph.get(position))),
      ascending(before.get(position)),
      value(position),
    ]),
  );

  for (const position of solution.order.all.subarray(0, 20)) {
    const side = game.turns?.side(position) ?? 1;
    const parts = drawPicture(game.picture(position, side), 'large', LIGHT).parts.map(
      ({ id }) => id,
    );
    const chosen = game.moves(position, side).flatMap(({ gestures }) => gestures.flat());
    expect(parts).toEqual(expect.arrayContaining(chosen));
  }
  return solution;
}

test.each([
  { players: 3, seat: 'B', fingers: 4, transfers: true, empty: true, passes: true },
  { players: 4, seat: 'C', fingers: 3, overflow: 'rollover', transfers: true },
  { players: 3, seat: 'C', fingers: 3, transfers: true, empty: true, banUndo: true, misere: true },
  { players: 3, fingers: 4, transfers: true, selfHits: true, suddenDeath: true, mayTransfer: 'B' },
  { hands: 3, fingers: 4, transfers: true, empty: true, banUndo: true, mayTransfer: 'A' },
])('Chopsticks conforms with %j', (rules) => {
  conform(findGame('chopsticks').ruleSet(rules));
});

describe.each(GAMES.map((game) => [game.listing.name, game]))('%s', (_, game) => {
  test.each(game.listing.presets.map(({ name }) => name))('the preset %s conforms', (preset) => {
    conform(game.ruleSet({}, preset), lateStartOf(game.listing.name, preset));
  });

  test('small random rule sets conform', () => {
    const isSmall = (rules) => {
      try {
        return game.ruleSet(rules).estimate().positions < 2500;
      } catch (error) {
        if (error.code === 'bad-input') return false;
        throw error;
      }
    };
    const sizes = new Cache();
    const isKnownSmall = (rules) => sizes.get(JSON.stringify(rules), () => isSmall(rules));
    const passed = new Map();
    fc.assert(
      fc.property(anyRules(game.listing).filter(isKnownSmall), (rules) => {
        const ruleSet = game.ruleSet(rules);
        const key = JSON.stringify(ruleSet.rules);
        if (passed.has(key)) return;
        conform(ruleSet);
        passed.set(key, ruleSet.rules);
      }),
      { numRuns: 120 },
    );

    // Some board games have no options but symmetry and the move limit.
    const fewest = BOARD_GAMES.includes(game) ? 2 : 30;
    expect(passed.size, 'distinct rule sets').toBeGreaterThanOrEqual(fewest);
    for (const { name } of game.listing.options.filter(({ type }) => type === 'text')) {
      const texts = new Set([...passed.values()].map((rules) => rules[name]));
      expect(texts.size, `distinct values of ${name}`).toBeGreaterThanOrEqual(60);
    }
  });
});

test('a text option with no generator is refused', () => {
  const listing = { name: 'cram', options: [{ name: 'board', type: 'text' }] };
  expect(() => anyRules(listing)).toThrow('The text option “board” of cram has no generator.');
});

test.each(Object.entries(WRITERS))('random games given as %s conform', async (_, write) => {
  const REVERSED = { win: 'loss', loss: 'win', draw: 'draw' };
  const met = new Set();
  await fc.assert(
    fc.asyncProperty(anyNodes, fc.nat(11), fc.boolean(), async (nodes, style, misere) => {
      const { file, ...choice } = write(nodes, style);
      const rules = { ...choice.rules, misere };
      const { graph } = await load({ ...choice, rules }, noProgress, {
        bytes: file && Buffer.from(file),
      });
      const solution = conform(findGame(choice.game, graph).ruleSet(rules));

      // The naive solver trusts the game's moves and endings, so hold those to what was written.
      const { game } = solution;
      const nodeAt = (position) => nodeNamed(game.format(position));
      expect(nodeAt(game.start)).toBe(0);
      for (const position of solution.order.all) {
        const { moves, ending } = nodes[nodeAt(position)];
        const successors = successorsOf(solution, position).map(nodeAt);
        expect(ascending(successors)).toEqual(ascending(new Set(moves)));
        if (moves.length > 0) continue;
        expect(outcomeAt(solution, position)).toBe(misere ? REVERSED[ending] : ending);
        met.add(`${ending}, misère ${misere}, cycles ${hasCycle(solution)}`);
      }
    }),
    { numRuns: 60 },
  );
  expect(met.size, 'every ending, with and without misère and cycles').toBe(3 * 2 * 2);
});
