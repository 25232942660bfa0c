import { expect, test } from 'vitest';
import { solvedAt } from '../../../shared/graph/drawing/solved-position';
import { inspect } from '../../../shared/graph/service/positions';
import { exportText } from '../../../shared/graph/service/exports';
import { review } from '../../../shared/graph/service/lines';
import { proofOf } from '../../../shared/graph/service/proofs';
import { proofWords } from '../../../shared/graph/views/proof/words';
import { mistakesIn } from '../../../shared/graph/words/line-tables';
import { questionOf } from '../../../shared/lessons/marking';
import { solverFor } from '../../support/lessons';
import { naiveMargins } from '../../support/naive';
import { opened } from '../../support/own';

const kalah = (rules, from?) => opened({ game: 'kalah', rules, from });

function movesFrom(from, rules = {}) {
  const { solution, overview } = kalah(rules, from);
  const { moves } = inspect(solution, overview.start);
  return Object.fromEntries(moves.map(({ label, to }) => [label, to.position]));
}

test.each([
  [1, false, [0, -2, 6, -2, 2, 0]],
  [2, false, [2, -2, -2, -10, 6, 8]],
  [3, false, [0, 4]],
])('the margins with %i holes are the known ones', (holes, emptyCapture, margins) => {
  const found = margins.map(
    (_, index) => kalah({ holes, seeds: index + 1, emptyCapture }).overview.start.margin,
  );
  expect(found).toEqual(margins);
});

test('with the empty capture, two holes of four are lost by 12', () => {
  expect(kalah({ holes: 2, seeds: 4, emptyCapture: true }).overview.start.margin).toBe(-12);
});

test('every margin is that of minimax', () => {
  const { solution } = kalah({});
  const naive = naiveMargins(solution.game);
  for (const position of solution.order.all)
    expect(solvedAt(solution, position)).toMatchObject(naive(position));
});

test('a sowing may give another move, capture, or pass the other store by', () => {
  expect(movesFrom('A 1,0,1 (0) 1,3,1 (0)')).toEqual({
    'sow hole 1, and capture': 'B 0,0,1 (4) 1,0,1 (0)',
    'sow hole 3, and move again': 'A 1,0,0 (1) 1,3,1 (0)',
  });
  expect(movesFrom('B 1,1,1 (0) 1,0,5 (0)')['sow hole 3']).toBe('A 2,2,2 (0) 2,0,0 (1)');
});

test('once one side is empty, the other keeps its seeds', () => {
  expect(movesFrom('A 0,0,1 (2) 1,3,1 (0)')).toEqual({ 'sow hole 3': 'A 0,0,0 (3) 0,0,0 (5)' });
});

test.each([
  ['A 2,2 (0) 2,2 (0)', 'it has 6 numbers, and the board has 8 holes and stores'],
  ['A 2,2,2 (0) 2,2,2 (1)', 'it has 13 seeds, and the game has 12'],
  ['A 2,2,-2 (0) 2,2,2 (4)', 'a hole or a store holds a whole number'],
])('%s is no position', (text, cause) => {
  expect(() => kalah({}).solution.game.parse(text)).toThrow(cause);
});

test('a review names a move that keeps the win but gives away points', () => {
  const { solution } = kalah({});
  const positions = ['B 0,3,3 (0) 2,2,2 (0)', 'A 0,3,3 (0) 0,3,3 (0)'];
  const [mistake] = mistakesIn(review(solution, { positions, side: 1 }));
  expect(mistake.keepsOutcome).toBe(true);
  expect(mistake.text).toMatch(/^B gave away \d points with “sow hole 1”, which wins by/);
});

test('a proof says where the loser moves again, and that it is not about the margin', () => {
  const { solution, overview } = kalah({});
  const words = proofWords(proofOf(solution, overview.start), overview.sides).join(' ');
  expect(words).toContain('A begins with “sow hole 2, and move again” and “sow hole 3”');
  expect(words).toContain('Where B moves again');
  expect(words).toContain('may not be the largest');
});

test('the positions’ table has the margin, and the table of moves the mover', () => {
  const rowsOf = (table) =>
    [...exportText(kalah({}), { format: 'csv', table })].join('').split(/\r?\n/);
  expect(rowsOf('positions').slice(0, 2)).toEqual([
    expect.stringMatching(/,margin$/),
    expect.stringMatching(/^"A 2,2,2 \(0\) 2,2,2 \(0\)",win,8,.*,4$/),
  ]);
  expect(rowsOf('moves')[0]).toBe('from,to,move,ending,mover');
});

async function markOf(at, answer) {
  const solver = solverFor({ game: { game: 'kalah', rules: {} }, at });
  const { mark } = await questionOf({ kind: 'move' }, solver);
  return JSON.stringify(await mark(answer));
}

test('an exercise knows that the winner may move again, and that a larger win is better', async () => {
  expect(await markOf(undefined, 'A 2,0,3 (1) 2,2,2 (0)')).toContain(
    'where A moves again, and still has a winning move.',
  );
  expect(await markOf('B 0,3,3 (0) 2,2,2 (0)', 'A 0,3,3 (0) 0,3,3 (0)')).toContain(
    'where every move by A loses. Better still, “Sow hole 2, and move again” wins by 8 in 4 moves.',
  );
});
