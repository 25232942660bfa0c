import { expect, test } from 'vitest';
import { noProgress } from '../../../shared/core/progress';
import { findGame } from '../../../shared/games';
import { gameWithLimit } from '../../../shared/graph/model/move-limit';
import { listReached } from '../../../shared/graph/model/reached';
import { checkChoice, openGame } from '../../../shared/graph/service/open';
import { find } from '../../../shared/graph/service/positions';
import { successorsOf } from '../../../shared/graph/solver/explore';
import { solve } from '../../../shared/graph/solver/solve';
import { chopsticks, expectAsNaive } from '../../support/games';

const GIB = 2 ** 30;
const ANY_SIZE = { positions: Infinity, moves: Infinity };

/** A solution by its texts, so that two numberings of one game can be compared. */
function rowsOf(solution) {
  const { game, outcome, distance, generation } = solution;
  const text = (position) => game.format(position);
  const row = (each) =>
    [text(each), outcome[each], distance[each], generation[each]]
      .concat(successorsOf(solution, each).map(text).sort())
      .join('\t');
  return Array.from(solution.order.all, row).sort();
}

test.each([
  ['chopsticks', { transfers: true, banUndo: true }, 9],
  ['chopsticks', { players: 3, fingers: 3 }, 7],
  ['kalah', {}, 8],
  ['in-a-row', { symmetry: true }, 6],
])('%s %j is the same game, listed or numbered in full', (name, rules, limit) => {
  const game = findGame(name).ruleSet(rules).build(undefined, noProgress);
  const listed = listReached(game, limit, ANY_SIZE, noProgress);
  const solution = solve(gameWithLimit(game, limit, limit, listed), noProgress);
  expect(solution.order.length).toBe(solution.game.size);
  expect(rowsOf(solution)).toEqual(rowsOf(solve(gameWithLimit(game, limit, limit), noProgress)));
});

test('a few moves of a vast game are solved, with or without its tables', () => {
  // No hand reaches 60 in seven moves, so the fingers make no difference.
  const [tabled, onDemand] = [60, 1000].map(
    (fingers) => chopsticks('rollover', { fingers, moveLimit: 7 }).solution,
  );
  expect(tabled.game.size).toBe(tabled.order.length);
  expect(rowsOf(onDemand)).toEqual(rowsOf(tabled));
  expectAsNaive(onDemand);
  expect(find(onDemand, '2,1 1,1').line.at(-1).position).toBe('(2,1) (1,1); 6 left');
  expect(find(onDemand, '900,1 1,1').reason).toContain('no play from the start reaches it');
});

test('counts with a common factor play as the game that is divided by it', () => {
  const facts = ({ overview: { positions, moves, wins, start } }) =>
    [positions, moves, wins, start.outcome, start.distance].join();
  const small = facts(chopsticks('base', { fingers: 10 }));
  for (const factor of [5, 100])
    expect(facts(chopsticks('base', { fingers: 10 * factor, startFingers: factor }))).toBe(small);
});

test('a game whose moves would not fit is searched too', () => {
  const rules = { heaps: '90,90,90,90,5', moveLimit: 1 };
  expect(openGame({ game: 'nim', rules }, GIB, noProgress).overview.moves).toBe(90 + 5);
});

test('a search that gives up names the longest limit that fits', () => {
  const check = (moveLimit) =>
    checkChoice(
      { game: 'chopsticks', preset: 'rollover', rules: { fingers: 1000, moveLimit } },
      GIB,
    );
  expect(() => check(40)).toThrow(/11 moves from the start. It would fit with move limit 10\./);
  expect(check(10).estimate.positions).toBe(153_097);
});
