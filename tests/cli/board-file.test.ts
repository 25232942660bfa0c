import fs from 'node:fs';
import path from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { hexapawn, ticTacToe } from '../support/board-data';
import { ROOT, temporaryFolder } from '../support/files';
import { plyscope } from '../support/process';
import { solveNaively } from '../support/random-boards';

const folder = temporaryFolder();
afterAll(() => fs.rmSync(folder, { recursive: true }));

function fileOf(name, contents) {
  const file = path.join(folder, name);
  fs.writeFileSync(file, contents.board ? JSON.stringify(contents, null, 2) : contents);
  return file;
}

function solved(...args) {
  const { stdout, stderr } = plyscope('solve', ...args, '--json');
  expect(stderr).toBe('');
  return JSON.parse(stdout);
}

test('the manual’s games are solved', () => {
  const manual = fs.readFileSync(path.join(ROOT, 'docs/board-files.md'), 'utf8');
  const [holes, boxes, fox] = Array.from(manual.matchAll(/```json\n([^`]*)/g), ([, text]) => text);
  expect(solved(fileOf('holes.json', holes), '--symmetry').outcome).toBe('draw');
  expect(solved(fileOf('boxes.json', boxes))).toMatchObject({ outcome: 'win', margin: 2 });
  const { naive, positions, value } = solveNaively(JSON.parse(fox), 20_000);
  expect(solved(fileOf('fox.json', fox))).toMatchObject({
    positions: positions.size,
    outcome: value(JSON.stringify(naive.start)).outcome,
  });
}, 60_000);

test('a file takes a start, symmetry and a limit, and no other option', () => {
  const file = fileOf('pawns.json', hexapawn(3, 3));
  expect(solved(file)).toMatchObject({ outcome: 'loss', positions: 135 });
  expect(solved(file, '--symmetry').positions).toBe(71);
  expect(solved(file, '--from', 'B: OOO/X../.XX').outcome).toBe('win');
  expect(solved(file, '--move-limit', '2').outcome).toBe('draw');
  expect(plyscope('solve', file, '--rows', '4').stderr).toContain('pawns.json has its own rules');
});

test('a file is read however it was saved, and is called by its name', () => {
  const text = JSON.stringify(ticTacToe, null, 2)
    .replace(/\n}$/, ', // the end\n}')
    .replaceAll('\n', '\r\n');
  const file = fileOf('Noughts.json', Buffer.from(`\ufeff${text}`, 'utf16le'));
  expect(solved(file).positions).toBe(5478);
  expect(plyscope('solve', file).stdout).toMatch(/^Noughts\b/);
});

test.each([
  [
    '{\n"board": {"shape": "ring", "points": 5},\n"moves": [\n{"kind": "hop"}]}',
    'bad.json, line 4. At moves[0].kind: “hop”',
  ],
  ['{\n"moves": [],\n"board": {"shape": "ring"}}', 'line 3. At board.points: This is missing'],
  ['{"moves": [],\n"moves": []}', 'line 2: “moves” is given twice'],
  ['{"board": {"shape": "ring"}\n"moves": []}', 'not valid JSON at line 2'],
])('a mistake is refused with its line: %#', (text, words) => {
  expect(plyscope('solve', fileOf('bad.json', text))).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(words),
  });
});

test('other JSON is not taken for a board game', () => {
  const file = fileOf('answer.json', plyscope('solve', 'hexapawn', '--json').stdout);
  expect(plyscope('solve', file).stderr).toContain('it is not a Plyscope study');
});
