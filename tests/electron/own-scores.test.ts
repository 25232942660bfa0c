import { expect, test } from 'vitest';
import { load } from '../../electron/worker/load';
import { noProgress } from '../../shared/core/progress';
import { AS_STORED } from '../../shared/core/reading';
import { LIGHT } from '../../shared/figure/palette';
import { drawPicture } from '../../shared/figure/pictures';
import { TEMPLATES } from '../../shared/games/own/templates';
import { solvedAt } from '../../shared/graph/drawing/solved-position';
import { withRead } from '../../shared/graph/model/move-graph';
import { find, inspect } from '../../shared/graph/service/positions';
import { naiveMargins } from '../support/naive';
import { fromRules, opened } from '../support/own';

const COINS = TEMPLATES.find(({ name }) => name === 'coins').rules.source;

const TAKE = `export const start = 5;
export const moves = (n) => [n - 1, n - 2].filter((m) => m >= 0);`;
const AGAIN = `${TAKE}\nexport const anotherMove = (from, to) => from - to === 2;`;

const firstMoves = ({ solution, overview }) => inspect(solution, overview.start).moves;

test('the row of coins is won by 21, by taking the 14', async () => {
  const open = await fromRules(COINS);
  expect(open.overview.verdict).toBe('The first player, A, wins by 21 in 6 moves with best play.');
  expect(open.overview.words).toBe(
    'Take the coin at either end. Two players take turns. The higher score wins.',
  );
  expect(open.overview.warnings).toEqual([]);
  expect(firstMoves(open).map(({ label, quality }) => [label, quality])).toEqual([
    ['take the 14', 'best'],
    ['take the 18', 'weaker'],
  ]);
});

test('in misère play the lower score wins', async () => {
  const { solution, overview } = await fromRules(COINS, undefined, true);
  expect(overview.words).toContain('The lower score wins.');
  expect(overview.start).toMatchObject(naiveMargins(solution.game)(solution.game.start));
  expect(overview.start.margin).toBeGreaterThanOrEqual(21);
});

test('a move may give another', async () => {
  const open = await fromRules(AGAIN);
  // Taking the last two leaves oneself with no move.
  expect(firstMoves(open).map(({ to, result }) => [to.named, result])).toEqual([
    ['A: 3', 'win'],
    ['B: 4', 'win'],
  ]);
  expect(solvedAt(open.solution, open.solution.game.parse('B: 2').position).outcome).toBe('loss');
  expect(find(open.solution, '4').line.at(-1).named).toBe('B: 4');
  expect(open.overview.family).toBeUndefined();
  expect(open.overview.noValues).toContain('a move may give another');
  expect((await fromRules(AGAIN, 'B: 3')).overview.start.named).toBe('B: 3');
});

test('scores and another move go together', async () => {
  const { solution } = await fromRules(`
    export const options = { bonus: 2 };
    export const start = { n: 7, lead: 0 };
    export function* moves({ n, lead }, { bonus }) {
      if (n >= 1) yield { n: n - 1, lead: -(lead + 1.5) };
      if (n >= bonus) yield { n: n - bonus, lead: lead + 1 };
    }
    export const anotherMove = (from, to, { bonus }) => from.n - to.n === bonus;
    export const ending = ({ lead }) => lead;`);
  const naive = naiveMargins(solution.game);
  for (const position of solution.order.all)
    expect(solvedAt(solution, position)).toMatchObject(naive(position));
  expect(solvedAt(solution, solution.game.start).margin).toBe(4.5);
});

test.each([
  ['export const anotherMove = () => 1;', 'anotherMove must return true or false'],
  ['export const splits = true; export const anotherMove = () => true;', 'cannot go with splits'],
  ['export const ending = () => NaN;', 'or a number, and it returned NaN'],
  ['export const description = 3;', 'A description must be a text.'],
  ['export const anothermove = () => true;', 'It is spelled anotherMove.'],
])('%s is refused', async (line, cause) => {
  await expect(fromRules(`${TAKE}\n${line}`)).rejects.toThrow(cause);
});

test('a win with no number is refused where other ends have one', async () => {
  const source = `export const start = 0;
    export const moves = (n) => (n === 0 ? [1, 2] : []);
    export const ending = (n) => (n === 1 ? 3 : "win");`;
  await expect(fromRules(source)).rejects.toThrow('gives a number at other ends');
  expect((await fromRules(source.replace('win', 'draw'))).overview.start.margin).toBe(0);
});

test('rules from an older study still take turns', async () => {
  const choice = withRead({ game: 'script', rules: { source: AGAIN } }, AS_STORED);
  const { overview } = opened(await load(choice, noProgress));
  expect(overview).toMatchObject({ seated: false, positions: 6 });
  expect(overview.warnings).toHaveLength(1);
});

/** Rules with one move, from the first picture to the second. */
const between = (before, after, more = '') => `export const start = 0;
  export const moves = (n) => (n === 0 ? [1] : []);
  export const picture = (n) => ({ kind: "board", ...${JSON.stringify([before, after])}[n] });
  ${more}`;

const TRIANGLE = {
  points: [
    [0, 0],
    [2, 0],
    [1, 2],
  ],
  links: [
    [0, 1],
    [1, 2],
    [2, 0],
  ],
};

test.each([
  ['a placing', { rows: ['m.', '.t'] }, { rows: ['tt', '.m'] }, ['0.1']],
  ['a capture', { rows: ['m.', '.t'] }, { rows: ['..', '.t'] }, ['0.0', '1.1']],
  ['a jump', { rows: ['mt.'], hexagons: true }, { rows: ['..t'], hexagons: true }, ['0.0', '0.2']],
  ['a step', { ...TRIANGLE, pieces: 'ab.' }, { ...TRIANGLE, pieces: '.ba' }, ['site 0', 'site 2']],
  ['a line', { ...TRIANGLE, lines: '...' }, { ...TRIANGLE, lines: '.s.' }, ['site 1']],
])('%s is played on a board’s picture', async (_, before, after, gesture) => {
  const { solution, overview } = await fromRules(between(before, after));
  const { picture, moves } = inspect(solution, overview.start);
  expect(moves[0].gestures).toEqual([gesture]);
  const parts = drawPicture(picture, 'board', LIGHT).parts.map(({ id }) => id);
  expect(parts).toEqual(expect.arrayContaining(gesture));
});

test('a board keeps each side’s pieces and score, whoever moves next', async () => {
  const pictures = [
    { rows: ['m.t'], score: [0, 2] },
    { rows: ['mmt'], score: [1, 2] },
  ];
  const shown = async (more) => {
    const [{ picture }] = firstMoves(await fromRules(between(...pictures, more)));
    return [picture.contents, picture.tallies[0].counts];
  };
  expect(await shown('export const anotherMove = () => true;')).toEqual(['aab', [1, 2]]);
  expect(await shown('')).toEqual(['bba', [2, 1]]);
});

test.each([
  [{}, 'a board needs rows or points'],
  [{ rows: ['ab', 'a'] }, 'rows differ in length'],
  [{ rows: ['X'] }, 'each piece must be'],
  [{ ...TRIANGLE, pieces: 'ab' }, 'give one for each point'],
  [{ ...TRIANGLE, links: [[0, 3]], pieces: 'ab.' }, 'two of the points 0 to 2'],
])('the board %j is refused', async (board, cause) => {
  await expect(fromRules(between(board, board))).rejects.toThrow(cause);
});
