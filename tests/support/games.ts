import fc from 'fast-check';
import { expect } from 'vitest';
import { naiveSolve } from './naive';
import { outcomeAt, reportedOutcome, solve } from '../../shared/graph/solver/solve';
import { openGame } from '../../shared/graph/service/open';
import { GraphBuilder } from '../../shared/graph/model/move-graph';
import { numberPositions } from '../../shared/graph/model/numbering';
import { noProgress } from '../../shared/core/progress';

export function chopsticks(preset, rules = {}, from = undefined) {
  return openGame({ game: 'chopsticks', preset, rules, from }, 2 ** 31, noProgress);
}

/** Checks every column and both lists against the naive solver. */
export function expectAsNaive(solution) {
  const { graph, value } = naiveSolve(solution.game);
  const { order, decided, generation, distance } = solution;
  const rising = (positions) => [...positions].sort((a, b) => a - b);
  const positions = rising(graph.keys());
  expect(rising(order.all)).toEqual(positions);
  expect(
    positions.map((each) => [outcomeAt(solution, each), distance[each], solution.degree[each]]),
  ).toEqual(
    positions.map((each) => [
      value(each).outcome,
      value(each).distance ?? 0,
      graph.get(each).length,
    ]),
  );
  expect(rising(decided.all)).toEqual(positions.filter((each) => value(each).outcome !== 'draw'));
  expect(solution.moveCount).toBe([...graph.values()].flat().length);
  expect(solution.wins).toBe(
    positions.filter((each) => reportedOutcome(solution, each) === 'win').length,
  );
  const generations = new Map([[solution.game.start, 1]]);
  for (const [position, depth] of generations)
    for (const to of graph.get(position)) if (!generations.has(to)) generations.set(to, depth + 1);
  expect(Array.from(order.all, (each) => generation[each])).toEqual([...generations.values()]);
  expect(positions.every((each) => generation[each] === generations.get(each))).toBe(true);
  const distances = Array.from(decided.all, (each) => distance[each]);
  expect(distances).toEqual(rising(distances));
}

/** All of a solution that can be seen, orders included. */
export function everything({ order, decided, generation, degree, outcome, distance, wins }) {
  return [order.all, decided.all, generation, degree, outcome, distance, wins].map(String);
}

export const texts = (positions) => positions.map((solved) => solved.position);

/** A game from a list of nodes, each `{ moves, ending, side }`. Its positions' texts are their indices. */
export function graphGame(nodes, withSides = false) {
  const next = (node) => [...new Set(nodes[node].moves)];
  const turns = {
    sideNames: ['A', 'B'],
    reportsForFirstSide: false,
    side: (node) => nodes[node].side,
    player: (node) => 'AB'[nodes[node].side],
  };
  const game = {
    start: 0,
    first: withSides ? nodes[0].side : 0,
    turns: withSides ? turns : undefined,
    key: (node) => node,
    next,
    ending: (node) => nodes[node].ending ?? 'loss',
    moves: (node) =>
      next(node).map((to) => ({ to, label: `to ${to}`, action: `${to}`, gestures: [] })),
    format: String,
    compact: String,
    state: String,
    parse: (text) => ({ position: Number(text) }),
    picture: () => ({
      kind: 'hands',
      fingers: 5,
      players: [{ name: 'A', side: 0, hands: [1] }],
      mover: 0,
      over: false,
    }),
  };
  return solve(numberPositions(game, noProgress), noProgress);
}

/** Small graphs with cycles, every kind of ending, and turns that may not alternate. */
export const anyGraph = fc
  .tuple(fc.integer({ min: 1, max: 11 }), fc.boolean(), fc.boolean())
  .chain(([size, withSides, acyclic]) =>
    fc
      .array(
        fc.record({
          moves: fc.array(fc.nat(size - 1), { maxLength: 4 }),
          ending: fc.constantFrom('loss', 'loss', 'win', 'draw'),
          side: fc.constantFrom(0, 1),
        }),
        { minLength: size, maxLength: size },
      )
      .map((nodes) =>
        graphGame(
          nodes.map((node, i) => ({
            ...node,
            moves: node.moves.filter((to) => !acyclic || to > i),
          })),
          withSides,
        ),
      ),
  );

/** A user's own game, in which these positions follow one another. */
export function ownLine(...values) {
  const builder = new GraphBuilder(() => '');
  for (const value of values) builder.position(JSON.stringify(value));
  for (let to = 1; to < values.length; to++) builder.move(to - 1, to);
  const built = builder.finish();
  const graph = {
    ...built,
    title: '',
    start: 0,
    json: true,
    labels: built.keys,
    pictures: null,
    warnings: [],
  };
  return openGame({ game: 'script', rules: {}, graph }, null, noProgress);
}
