import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { predecessorsOf, successorsOf } from '../../../shared/graph/solver/explore';
import { grundyAt } from '../../../shared/graph/analysis/grundy';
import { distanceAt, outcomeAt, solve } from '../../../shared/graph/solver/solve';
import { findGame, GAMES } from '../../../shared/games';
import { noProgress } from '../../../shared/core/progress';
import { drawPicture } from '../../../shared/figure/pictures';
import { LIGHT } from '../../../shared/figure/palette';
import { naiveSolve } from '../../support/naive';

const ascending = (list) => [...list].sort((a, b) => a - b);

function conform(ruleSet) {
  const game = ruleSet.build(undefined, noProgress);
  const solution = solve(game, noProgress);
  const { graph, value } = naiveSolve(game);
  expect(ascending(solution.order)).toEqual(ascending(graph.keys()));
  expect(solution.order.length).toBeLessThanOrEqual(ruleSet.estimate().positions);

  if (game.grundy) {
    const values = (solved) => [...graph.keys()].map((position) => grundyAt(solved, position));
    expect(values(solution)).toEqual(values(solve({ ...game, grundy: undefined }, noProgress)));
  }
  if (game.countMoves)
    expect([...graph.keys()].map(game.countMoves)).toEqual(
      [...graph.values()].map((next) => next.length),
    );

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
      ...[position, position, position],
      ascending(new Set(graph.get(position))),
      ascending(before.get(position)),
      value(position),
    ]),
  );

  for (const position of solution.order.subarray(0, 20)) {
    const side = game.turns?.side(position) ?? 1;
    const parts = drawPicture(game.picture(position, side), 'large', LIGHT).parts.map(
      ({ id }) => id,
    );
    const chosen = game.moves(position, side).flatMap(({ gestures }) => gestures.flat());
    expect(parts).toEqual(expect.arrayContaining(chosen));
  }
}

function anyValue(field, presets) {
  if (field.type === 'text')
    return fc.constantFrom(...presets.map(({ rules }) => rules[field.name]));
  if (field.type === 'switch') return fc.boolean();
  if (field.type === 'choice') return fc.constantFrom(...field.choices);
  return fc.integer({ min: field.least, max: Math.min(field.most, field.default + 2) });
}

test.each([
  { players: 3, seat: 'B', fingers: 4, transfers: true, empty: true, passes: true },
  { players: 4, seat: 'C', fingers: 3, overflow: 'rollover', transfers: true },
  { players: 3, seat: 'C', fingers: 3, transfers: true, empty: true, banUndo: true, misere: true },
])('Chopsticks conforms with %j', (rules) => conform(findGame('chopsticks').ruleSet(rules)));

describe.each(GAMES.map((game) => [game.listing.name, game]))('%s', (_, game) => {
  const presets = game.listing.presets
    .map(({ name }) => name)
    .filter((name) => name !== 'connect-four');
  test.each(presets)('the preset %s conforms', (preset) => {
    conform(game.ruleSet({}, preset));
  });

  test('small rule sets conform', () => {
    const fields = Object.fromEntries(
      game.listing.options.map((field) => [field.name, anyValue(field, game.listing.presets)]),
    );
    const isSmall = (rules) => {
      try {
        return game.ruleSet(rules).estimate().positions < 2500;
      } catch (error) {
        if (error.code === 'bad-input') return false;
        throw error;
      }
    };
    fc.assert(
      fc.property(fc.record(fields).filter(isSmall), (rules) => conform(game.ruleSet(rules))),
      { numRuns: 120 },
    );
  });
});
