import fc from 'fast-check';
import { expect } from 'vitest';
import { RulesFault } from '../../shared/board/fault';
import { compileRules } from '../../shared/board/rules';
import { marginAt } from '../../shared/graph/analysis/margins';
import { predecessorsOf, successorsOf } from '../../shared/graph/solver/explore';
import { DRAW, outcomeAt, solve } from '../../shared/graph/solver/solve';
import { naiveSolve } from './naive';
import { naiveBoard, naiveBoardGame } from './naive-board';
import './seed';

const oneOf = fc.constantFrom;
const between = (min, max) => fc.integer({ min, max });
const rarely = (arbitrary, odds = 5) =>
  fc.oneof({ arbitrary: fc.constant(undefined), weight: odds - 1 }, { arbitrary, weight: 1 });
const some = (items, maxLength = 2) => fc.uniqueArray(oneOf(...items), { minLength: 1, maxLength });
const record = (fields) =>
  fc.record(
    Object.fromEntries(
      Object.entries(fields).map(([key, value]) => [
        key,
        value instanceof fc.Arbitrary ? value : fc.constant(value),
      ]),
    ),
  );

const NINE = Array.from('abcdefghi', (name, index) => ({
  name,
  x: index % 3,
  y: Math.floor(index / 3),
}));
const PAIRS = 'ab bc de ef gh hi ad dg be eh cf fi ae ei ce eg bd fh ah'
  .split(' ')
  .map((pair) => Array.from(pair));

const drawnBoards = fc.subarray(PAIRS, { minLength: 3, maxLength: 10 }).map((lines) => ({
  shape: 'points',
  points: NINE.filter(({ name }) => lines.flat().includes(name)),
  lines,
}));

const boards = fc.oneof(
  record({
    shape: oneOf('square', 'square', 'hexagonal'),
    rows: between(1, 3),
    columns: between(2, 3),
    without: rarely(oneOf(['r1c1'], ['r1c2'])),
  }),
  record({ shape: 'square', rows: between(2, 4), columns: between(3, 4), darkOnly: true }),
  record({ shape: 'square', rows: 1, columns: between(4, 7) }),
  record({
    shape: 'ring',
    points: between(3, 6),
    centre: fc.boolean(),
    joinAll: rarely(oneOf(true)),
  }),
  drawnBoards,
  fc.oneof(
    record({ shape: 'square', rows: 2, columns: between(2, 3), playOn: 'lines' }),
    record({ shape: 'hexagonal', rows: 2, columns: 2, playOn: 'lines' }),
    record({ shape: 'ring', points: 4, joinAll: true, playOn: 'lines' }),
  ),
);

const WAYS =
  'forward backward sideways forward-diagonal backward-diagonal straight diagonal any up right down-left'.split(
    ' ',
  );
const RING_WAYS = 'clockwise anticlockwise inward outward any'.split(' ');

function gamesOn(board) {
  const names = naiveBoard(board).sites.map(({ name }) => name);
  const regions = ['top', 'bottom', 'left', 'right', 'all'];
  const sites = fc.oneof(some(names, 3), some(regions));
  const directions = rarely(some(board.shape === 'ring' && !board.playOn ? RING_WAYS : WAYS), 2);
  const side = rarely(oneOf('A', 'B'), 6);
  const flag = rarely(oneOf(true), 3);
  const kin = oneOf('enemy', 'friend', 'any');
  const conditions = { side, beside: rarely(kin, 10), notBeside: rarely(kin, 10) };
  const arriving = { ...conditions, to: rarely(sites, 10) };
  const leaving = { ...conditions, from: rarely(sites, 10), afterPlacing: rarely(oneOf(true)) };
  const travelling = { ...arriving, ...leaving, directions };
  const place = record({ kind: 'place', ...arriving });
  const placing =
    board.shape === 'square' && !board.playOn
      ? fc.oneof(
          place,
          record({ kind: 'drop', ...arriving, directions: rarely(oneOf(['left'], ['forward'])) }),
        )
      : place;
  const moving = fc.oneof(
    record({ kind: oneOf('step', 'step', 'capture'), ...travelling }),
    record({ kind: 'slide', ...travelling, captures: flag, allTheWay: flag }),
    record({ kind: 'jump', ...travelling, over: rarely(kin, 2), captures: flag }),
    record({ kind: 'fly', ...arriving, ...leaving }),
    record({ kind: 'off', ...leaving }),
  );
  const groups = fc.oneof(
    oneOf('triangles', 'boxes'),
    fc.array(some(names, 3), { minLength: 1, maxLength: 3 }),
  );
  const completing = (more) =>
    fc.oneof(
      record({ kind: 'row', side, length: between(2, 3), directions, ...more }),
      record({ kind: 'group', side, groups, ...more }),
    );
  const result = rarely(oneOf('win', 'loss', 'draw'), 2);
  const end = fc.oneof(
    completing({ result }),
    record({ kind: 'reach', side, result, sites: rarely(sites, 2) }),
    record({ kind: oneOf('past', 'stuck', 'stuck'), side, result }),
    record({ kind: 'join', side, result, from: sites, to: sites }),
    record({ kind: 'out', side, result, left: rarely(oneOf(1)) }),
  );
  const list = (item, minLength, maxLength) => fc.array(item, { minLength, maxLength });
  const joined = (...lists) => fc.tuple(...lists).map((parts) => parts.flat());
  const sides = (starting, hand) =>
    fc.shuffledSubarray(names, { minLength: names.length }).chain((order) => {
      const one = (start) =>
        record({
          start: starting.map((count) => start.slice(0, count)),
          hand,
          forward: rarely(oneOf('up', 'down', 'left', 'right'), 2),
        });
      return record({
        A: one(order.slice(0, order.length >> 1)),
        B: one(order.slice(order.length >> 1)),
      });
    });
  const common = {
    board,
    shared: rarely(oneOf(true)),
    first: rarely(oneOf('B')),
    ends: list(end, 0, 2),
  };
  const placed = {
    ...common,
    sides: sides(oneOf(0, 0, 1), rarely(between(1, 3), 3)),
    moves: list(placing, 1, 2),
  };
  return fc.oneof(
    record(placed),
    record({
      ...placed,
      shared: fc.boolean(),
      ends: list(completing({ result: 'score', again: fc.boolean() }), 1, 2),
    }),
    {
      weight: 4,
      arbitrary: record({
        ...common,
        sides: sides(between(1, 3), undefined),
        moves: list(moving, 2, 3),
      }),
    },
    {
      weight: 3,
      arbitrary: record({
        ...common,
        sides: sides(between(0, 1), rarely(between(1, 2), 1)),
        moves: joined(list(placing, 1, 1), list(moving, 1, 2)),
      }),
    },
  );
}

function makesSense(data) {
  try {
    return Boolean(compileRules(data));
  } catch (error) {
    if (error instanceof RulesFault) return false;
    throw error;
  }
}

/** The data of small games that make sense, as it would be read from a file. */
export const randomBoardGames = boards
  .chain(gamesOn)
  .map((data) => JSON.parse(JSON.stringify(data)))
  .filter(makesSense);

/** All that the start reaches by the naive reading, and its solution; null if that is more than `most` positions. */
export function solveNaively(data, most = 600) {
  const naive = naiveBoardGame(data);
  const positions = new Map([[JSON.stringify(naive.start), naive.start]]);
  const successors = new Map();
  for (const [key, position] of positions) {
    if (positions.size > most) return null;
    const next = new Map(naive.next(position).map((to) => [JSON.stringify(to), to]));
    successors.set(key, Array.from(next.keys()));
    for (const [each, to] of next) if (!positions.has(each)) positions.set(each, to);
  }
  const { value } = naiveSolve({
    start: JSON.stringify(naive.start),
    turns: { side: (key) => positions.get(key).mover },
    moves: (key) => successors.get(key).map((to) => ({ to })),
    ending: (key) => naive.ending(positions.get(key)),
  });
  const margins = new Map();
  function margin(key) {
    const position = positions.get(key);
    const through = (to) => (positions.get(to).mover === position.mover ? margin(to) : -margin(to));
    const next = successors.get(key);
    if (!margins.has(key))
      margins.set(key, next.length > 0 ? Math.max(...next.map(through)) : naive.lead(position));
    return margins.get(key);
  }
  return { naive, positions, successors, value, margin };
}

/** A naive position as the product holds it. */
export function asBoardPosition({ cells, hands, scores, mover }) {
  const mask = (marks) =>
    cells.reduce((bits, cell, site) => (marks.includes(cell) ? bits | (1 << site) : bits), 0);
  return {
    pieces: [mask('AS'), mask('B')],
    hands: [hands.A, hands.B],
    scores: [scores.A, scores.B],
    mover: 'AB'.indexOf(mover),
  };
}

const sorted = (numbers) => Array.from(numbers).sort((a, b) => a - b);

/**
 * Checks a built game against `solveNaively`'s result at every position, and gives its solution.
 * It holds with symmetry too, where several naive positions have one number.
 */
export function expectAgreement(game, { naive, positions, successors, value, margin }) {
  const solution = solve(game, () => {});
  const numbers = new Map(
    Array.from(positions, ([key, position]) => [key, game.numberOf(asBoardPosition(position))]),
  );
  const before = new Map(Array.from(numbers.values(), (number) => [number, new Set()]));
  for (const [key, next] of successors)
    for (const to of next) before.get(numbers.get(to)).add(numbers.get(key));
  expect(game.start).toBe(numbers.get(JSON.stringify(naive.start)));
  expect(solution.order.length).toBe(before.size);
  for (const [key, number] of numbers) {
    const position = positions.get(key);
    const next = sorted(new Set(successors.get(key).map((to) => numbers.get(to))));
    const side = game.turns.side(number);
    const ours = JSON.stringify({
      side,
      successors: sorted(successorsOf(solution, number)),
      moves: sorted(game.moves(number, side).map(({ to }) => to)),
      predecessors: sorted(predecessorsOf(solution, number)),
      outcome: outcomeAt(solution, number),
      distance: solution.outcome[number] === DRAW ? null : solution.distance[number],
      margin: marginAt(solution, number),
      reread: [game.format(number), game.compact(number)].map((text) => game.parse(text).position),
    });
    const theirs = JSON.stringify({
      side: 'AB'.indexOf(position.mover),
      successors: next,
      moves: next,
      predecessors: sorted(before.get(number)),
      ...value(key),
      margin: naive.hasScores ? margin(key) : undefined,
      reread: [number, number],
    });
    if (ours !== theirs) expect(JSON.parse(ours), key).toEqual(JSON.parse(theirs));
  }
  return solution;
}
