import fs from 'node:fs';
import path from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { temporaryFolder } from '../support/files';
import { plyscope } from '../support/process';

const folder = temporaryFolder();
afterAll(() => fs.rmSync(folder, { recursive: true }));

function search(...args) {
  const { stdout, stderr } = plyscope('search', ...args, '--json');
  expect(stderr).toBe('');
  return JSON.parse(stdout);
}

function fileOf(text, name = 'tree.txt') {
  const file = path.join(folder, name);
  fs.writeFileSync(file, text);
  return file;
}

test.each([
  ['[[4,11,7],[2,9,6],[13,5,1]]', '4', [13, 9], [11, 7]],
  ['[[4,4],[4,1],[4,9]]', '4', [10, 6], [8, 4]],
  ['[[[5,6],[7,4,5]],[[3]],[[6],[6,9]]]', '6', [18, 9], [13, 5]],
  ['[5,[[2,9],1],[[7,[3,8]],6]]', '6', [14, 8], [13, 7]],
  ['in-a-row', '0', [549_946, 255_168], [18_297, 7330]],
])('%s has its known value and counts', (tree, value, whole, pruned) => {
  const game = tree.startsWith('[') ? fileOf(tree) : tree;
  const counted = ([nodes, leaves]) => ({ value, nodes, leaves });
  expect(search(game, '--algorithm', 'minimax')).toMatchObject(counted(whole));
  expect(search(game)).toMatchObject(counted(pruned));
});

test('the best order reads Knuth and Moore’s count of leaves', () => {
  let leaf = 0;
  const grow = (depth) =>
    depth === 0 ? (++leaf * 101) % 251 : [0, 1, 2].map(() => grow(depth - 1));
  const file = fileOf(JSON.stringify(grow(5)), 'ternary.json');
  expect(search(file, '--order', 'best').leaves).toBe(3 ** 3 + 3 ** 2 - 1);
});

test('ties, MIN at the root and the steps each have a flag', () => {
  const file = fileOf('[[4,4],[4,1],[4,9]]', 'ties');
  expect(search(file, '--strict-cuts').leaves).toBe(6);
  expect(search(fileOf('[[4,11,7],[2,9,6],[13,5,1]]'), '--min-first').value).toBe('9');
  expect(search(file, '--steps').steps.filter((step) => step.includes('cut off'))).toHaveLength(2);
});

test('a game’s moves are read from the top left, and the player who moves first is MAX', () => {
  expect(search('in-a-row').move).toBe('mark row 1, column 1');
  const won = search('in-a-row', '--from', 'XX./OO./X..');
  expect(won).toMatchObject({ value: '1', decided: true, move: 'mark row 2, column 3' });
});

test('a shallow search is fooled, and says where else', () => {
  const flags = ['--depth', '2', '--evaluate', 'lines - their_lines'];
  const whole = search('in-a-row', ...flags, '--errors');
  expect(whole).toMatchObject({ value: '1', decided: false, move: 'mark row 2, column 2' });
  expect(whole.errors).toHaveLength(whole.errorsByDepth[1]);
  const { position, move, bestMove } = whole.errors[0];
  const there = search('in-a-row', ...flags, '--from', position);
  expect(there).toMatchObject({ fooled: true, move });
  expect(there.bestMoves[0]).toBe(bestMove);
});

test('a game whose wins are very long has no safe depth within reach', () => {
  const { safeDepth, errorsByDepth } = search(
    'bricks',
    '--heap',
    '1800',
    '--depth',
    '1',
    '--errors',
  );
  expect([safeDepth, errorsByDepth.length]).toEqual([null, 1000]);
});

test('symmetry given by --set counts as its flag does', () => {
  const sim = ['sim', '--points', '4', '--depth', '2', '--errors'];
  const bySetting = search(...sim, '--set', 'symmetry=true');
  expect(bySetting).toEqual(search(...sim, '--symmetry'));
  expect(bySetting).not.toEqual(search(...sim));
});

test('Monte Carlo finds the one reply that draws, and a seed repeats it', () => {
  const flags = ['--from', 'X../.../...', '--algorithm', 'mcts', '--rounds', '5000', '--seed', '3'];
  const first = search('in-a-row', ...flags);
  expect(first).toMatchObject({ move: 'mark row 2, column 2', leaves: 5000, fooled: false });
  expect(search('in-a-row', ...flags)).toEqual(first);
});

test.each([
  ['chopsticks --preset rollover', 'Give it a --depth'],
  ['chopsticks --players 3 --depth 2', 'needs two players'],
  ['in-a-row --evaluate moves', '--evaluate goes with --depth'],
  ['in-a-row --depth 2 --evaluate 1+lnes', 'Column 3'],
  ['in-a-row --rounds 5', '--rounds goes with --algorithm mcts'],
  ['in-a-row --min-first', '--min-first goes with'],
  ['poker', 'players who see every move'],
])('search %s is refused', (command, cause) => {
  const { status, stdout, stderr } = plyscope('search', ...command.split(' '));
  expect([status, stdout]).toEqual([2, '']);
  expect(stderr).toContain(cause);
});

const TEXTBOOK = '[[4,11,7],[2,9,6],[13,5,1]]';

function exported(flags) {
  const output = path.join(folder, 'search.tex');
  fs.rmSync(output, { force: true });
  const args = [fileOf(TEXTBOOK), '--format', 'tikz', '--output', output, ...flags.split(' ')];
  const result = plyscope('export', ...args);
  return { ...result, text: fs.existsSync(output) ? fs.readFileSync(output, 'utf8') : null };
}

test('a step is a figure, the last by default, and every step is a slide', () => {
  const stepsIn = (flags) => exported(`--view search${flags}`).text.match(/Step \d+ of \d+/g);
  const last = search(fileOf(TEXTBOOK), '--steps').steps.length;
  const every = Array.from({ length: last }, (_, step) => `Step ${step + 1} of ${last}`);
  expect(stepsIn(' --step 9')).toEqual([every[8]]);
  expect(stepsIn('')).toEqual([every.at(-1)]);
  expect(stepsIn(' --steps')).toEqual(every);
});

test.each([
  ['--view search --step 1.5', 'whole number'],
  ['--view search --step 99', 'steps from 0 to'],
  ['--view search --step 2 --steps', '--step or --steps, not both'],
  ['--view tree --step 2', '--step'],
  ['--view search --rounds 5', '--rounds goes with --algorithm mcts'],
])('export %s is refused, and writes nothing', (flags, cause) => {
  const { status, stderr, text } = exported(flags);
  expect([status, text]).toEqual([2, null]);
  expect(stderr).toContain(cause);
});

test.each([
  ['[[0.9: 2, 0.1: 3], 1]', 'Its chance is 0.1, so the average at B is 0.9 × 2 + 0.1 × 3 = 2.1.'],
  ['[X: [0.5: -2, 0.5: 3], 0]', 'the average at X is 0.5 × (−2) + 0.5 × 3 = 0.5.'],
  ['[[1/5: 2, 4/5: 3], 1]', '1/5 × 2 + 4/5 × 3 = 14/5.'],
  ['[[0.333: 3, 0.666: 6], 1]', '1/3 × 3 + 2/3 × 6 = 5.'],
])('%s is searched by expectimax, with its sum as it was typed', (text, working) => {
  const { algorithm, steps } = search(fileOf(text), '--steps');
  expect(algorithm).toBe('expectimax');
  expect(steps.join(' ')).toContain(working);
});

test('a typed tree has nothing to evaluate at a depth limit', () => {
  const { status, stderr } = plyscope('search', fileOf(TEXTBOOK), '--depth', '1');
  expect([status, stderr]).toEqual([2, expect.stringContaining('values only at its leaves')]);
});

test('a value from evaluations is called an estimate, and a forced win is not', () => {
  const flags = ['--depth', '3', '--evaluate', 'lines - their_lines', '--steps'];
  const guess = search('in-a-row', ...flags, '--from', 'XO./.X./..O');
  const open = search('in-a-row', ...flags);
  expect([open.estimate, open.steps.at(-1)]).toEqual([true, expect.stringContaining('estimated')]);
  expect([guess.estimate, guess.steps.at(-1)]).toEqual([
    false,
    expect.stringContaining('is a forced win for MAX'),
  ]);
  expect([...open.steps, ...guess.steps].join(' ')).not.toMatch(
    /sure of|at (least|most) (win|loss)/,
  );
});
