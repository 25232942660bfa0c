// Nothing that a user's rules export or set is ignored: it is honoured, or refused at its line.
import { describe, expect, test } from 'vitest';
import { load } from '../../electron/worker/load';
import { noProgress } from '../../shared/core/progress';
import { AS_STORED } from '../../shared/core/reading';
import { withRead } from '../../shared/graph/model/move-graph';
import { opened } from '../support/own';

const START = 'export const start = 4;';
const MOVES = 'export const moves = (n) => (n > 0 ? [n - 1] : []);';
const OPTIONS = 'export const options = { heap: 4, take: 1 };';
const TAKE = 'export const moves = (n, { take }) => (n >= take ? [n - take] : []);';

async function overviewOf(lines, rules = {}, from = undefined, read = undefined) {
  const choice = { game: 'script', rules: { source: lines.join('\n'), ...rules }, from };
  return opened(await load(withRead(choice, read), noProgress)).overview;
}
const verdictOf = ({ start }) => `${start.position}: ${start.outcome} in ${start.distance}`;

/** The rules, the line and the words of the refusal, and the verdict that an older study keeps. */
const REFUSED = [
  [[START, MOVES, 'export const isOver = (n) => n === 2;'], 3, 'isOver is exported, but nothing'],
  [[START, MOVES, 'export const endnig = () => "win";'], 3, 'Plyscope reads start, moves'],
  [[START, MOVES, 'export const misère = true;'], 3, 'It is spelled misere'],
  [[START, MOVES, 'export const players = 3;', 'const f = (players) => players;'], 3, 'players'],
  [[START, MOVES, 'export const moveLimit = 2;'], 3, '--move-limit'],
  [[START, MOVES, 'export const misere = "yes";'], 3, 'must be true or false'],
  [[START, MOVES, 'export const misere = 1 < 2;'], 3, 'must be written as true or false'],
  [[START, MOVES, 'export const splits = 1;'], 3, 'must be true or false'],
  [[START, MOVES, 'export default () => "win";'], 3, 'the default export is a function'],
  [[START, MOVES, 'export default { start: 5 };'], 1, 'start is exported twice'],
  [[START, MOVES, 'export default { winner: 1 };'], 3, 'winner is exported, but nothing'],
  [[START, MOVES, 'const ending = () => "win";'], 3, 'ending is not exported'],
  [[START, MOVES, 'const misere = true;'], 3, 'misere is not exported'],
  [[START, MOVES, 'function Ending() {}'], 3, 'Export it as ending'],
  [[START, MOVES, 'export const rightMoves = () => [];'], 3, 'cannot go with moves'],
  [[START, MOVES, 'export const options = [1, 2];'], 3, 'must be an object'],
  [[START, MOVES, 'export const options = {', 'most: 2 };'], 4, '“most”, which nothing reads'],
  [[OPTIONS, START, TAKE], 1, '“heap”, which nothing reads'],
  [
    [START, MOVES, 'export const misere = true, ending = () => "loss";'],
    3,
    'would reverse what ending says',
  ],
  [
    [
      START,
      'export const misere = true;',
      'export const moves = (n) => n && misere ? [n - 1] : [];',
    ],
    2,
    'is used by the rules',
  ],
  [
    [
      START,
      'const ending = (n) => (n === 0 ? "win" : null);',
      'export const moves = (n) => (ending(n) ? [] : [n - 1]);',
    ],
    2,
    'ending is not exported',
  ],
  [
    [START, MOVES, 'export const ending = (n) => (n < 2 ? "loss" : undefined);'],
    3,
    'position 1: ending says "loss" here, but there are still moves',
  ],
  [
    [START, 'export const moves = (n,', 'player) => (n > 0 && player !== 1 ? [n - 1] : []);'],
    3,
    'takes player, but is given only the position',
  ],
  [
    [
      'export const options = { take: 1 };',
      START,
      'export const moves = (n, o) =>',
      'n > 0 && !o.tkae ? [n - o.take] : [];',
    ],
    4,
    'has no entry “tkae”',
  ],
  [[START, 'export function* moves(n) {', 'if (n) return [n - 1]; }'], 3, 'yield*', 'loss in 0'],
  [[START, 'export const moves = (n) => n ? [n > 4 && 3] : [];'], 2, 'the move false', 'win in 1'],
  [[START, 'export const moves = (n) => (n ? [null] : []);'], 2, 'the move null', 'win in 1'],
  [[START, 'export const moves = (n) => n > 0 ? [`${n - 1}`] : [];'], 2, 'the move "3"'],
  [[START, 'export const moves = (n) => (n > 2 ? [[1, 3]] : []);'], 2, 'splits = true', 'win in 1'],
  [
    ['export const start = [4];', 'export const moves = (p) => (p[0] ? [p[0] - 1] : []);'],
    2,
    'a position is a list',
    'win in 1',
  ],
].map(([lines, line, words, kept = 'loss in 4']) => ({ lines, line, words, kept }));

describe.each(REFUSED)('$lines', ({ lines, line, words, kept }) => {
  test('is refused at its line', async () => {
    await expect(overviewOf(lines)).rejects.toMatchObject({
      details: { line },
      message: expect.stringContaining(words),
    });
  });

  test('keeps its meaning in an older study, and says so', async () => {
    const overview = await overviewOf(lines, {}, undefined, AS_STORED);
    expect(verdictOf(overview)).toContain(kept);
    expect(overview.warnings[0].message).toContain('keeps the meaning that it was saved with');
  });
});

test.each([
  [[START, 'export const less = (n) => n - 1;', 'export const moves = (n) => n ? [less(n)] : [];']],
  [[START, 'const splits = (n) => (n ? [n - 1] : []);', 'export const moves = (n) => splits(n);']],
  [[START, 'const options = [1];', 'export const moves = (n) => n ? [n - options[0]] : [];']],
  [[START, 'export const labels = [1];', 'export const moves = (n) => n ? [n - labels[0]] : [];']],
  [['const start = 4, step = (n) => (n ? [n - 1] : []);', 'export { start, step as moves };']],
  [[START, 'export const moves = (n, _) => (n ? [n - 1] : []);', 'function spare() {}']],
  [[START, 'export function* moves(n) { if (!n) return []; yield n - 1; }']],
  [[START, MOVES, 'export const misere = false, splits = false;']],
  [[START, MOVES, 'export const ending = (n) => (n === 0 ? "loss" : undefined);']],
  [[START, 'export const moves = (n) => (n === "over" ? [] : [n > 1 ? n - 1 : "over"]);']],
  [
    [
      'export const start = 4;',
      'export const moves = (p) => (p === 4 ? [{ n: 3 }] : p.n ? [{ n: p.n - 1 }] : []);',
    ],
  ],
  [['export default { start: 4, step: 1, moves(n) { return n ? [n - this.step] : []; } };']],
  [['const start = 4, moves = (n) => (n ? [n - 1] : []);', 'export default { start, moves };']],
])('%s is simply read', async (lines) => {
  const overview = await overviewOf(lines);
  expect([verdictOf(overview), overview.warnings]).toEqual(['4: loss in 4', []]);
});

test('what cannot change an answer is only remarked on', async () => {
  const picture = 'export const picture = (n) => ({ kind: "heaps", heaps: [n], colour: "red" });';
  const { warnings } = await overviewOf([START, MOVES, picture, 'export const author = "Ada";']);
  expect(warnings.map(({ message }) => message)).toEqual([
    expect.stringContaining('author'),
    expect.stringContaining('“colour”'),
  ]);
});

describe('what older studies ignored is honoured', () => {
  const READ_LATE = 'export const moves = (n) => (n >= options.take ? [n - options.take] : []);';
  const ENDING = 'ending = () => "win"';
  test.each([
    [[START, MOVES, 'export const misere = true;'], {}, '4: win in 4'],
    [[START, MOVES, 'export default { ending: () => "win" };'], {}, '4: win in 4'],
    [
      ['export default { start: 4, moves: (n) => n ? [n - 1] : [] };', `export const ${ENDING};`],
      {},
      '4: win in 4',
    ],
    [[OPTIONS, 'export const start = options.heap;', TAKE], { heap: 7 }, '7: win in 7'],
    [
      [OPTIONS, 'const size = () => options.heap;', 'export const start = size();', TAKE],
      { heap: 7 },
      '7: win in 7',
    ],
    [
      [
        'export const options = Object.freeze({ take: 1 });',
        'export const start = () => 4;',
        READ_LATE,
      ],
      { take: 4 },
      '4: win in 1',
    ],
  ])('%s', async (lines, rules, verdict) => {
    expect(verdictOf(await overviewOf(lines, rules))).toBe(verdict);
    const stored = await overviewOf(lines, rules, undefined, AS_STORED);
    expect([verdictOf(stored), stored.warnings.length]).toEqual(['4: loss in 4', 1]);
  });

  test.each([
    [READ_LATE],
    ['export const moves = (n, { take } = options) => (n >= take ? [n - take] : []);'],
    ['export const moves = (n, step = options.take) => (n >= step ? [n - step] : []);'],
    ['export const moves = (n, o) => Object.values(o).map((k) => n - k).filter((m) => m >= 0);'],
  ])('an option reaches %s', async (moves) => {
    const lines = ['export const options = { take: 1 };', START, moves];
    expect(verdictOf(await overviewOf(lines, { take: 4 }))).toBe('4: win in 1');
  });

  test('a choice is one text from the moment that it is declared', async () => {
    const lines = [
      'export const options = { size: ["small", "large"] };',
      'export const start = { SMALL: 2, LARGE: 5 }[options.size.toUpperCase()];',
      MOVES,
    ];
    expect(verdictOf(await overviewOf(lines))).toBe('2: loss in 2');
    expect(verdictOf(await overviewOf(lines, { size: 'large' }))).toBe('5: win in 5');
  });

  test('misere sets the switch, which can still be turned off', async () => {
    const lines = [START, MOVES, 'export const misere = true;'];
    expect((await overviewOf(lines)).rules.misere).toBe(true);
    expect(verdictOf(await overviewOf(lines, { misere: true }))).toBe('4: win in 4');
    expect(verdictOf(await overviewOf(lines, { misere: false }))).toBe('4: loss in 4');
  });
});

test('another start must be in the form of the rules’ own', async () => {
  await expect(overviewOf([START, MOVES], {}, '3,4')).rejects.toThrow('is no position');
  const digits = [
    'export const start = "11";',
    'export const moves = (s) => s ? [s.slice(1)] : [];',
  ];
  expect(verdictOf(await overviewOf(digits, {}, '101'))).toBe('101: win in 3');
});
