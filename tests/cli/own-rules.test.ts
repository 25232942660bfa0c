import fs from 'node:fs';
import path from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { temporaryFolder } from '../support/files';
import { plyscope } from '../support/process';
import { RELEASE_2 } from '../support/released';

const folder = temporaryFolder();
afterAll(() => fs.rmSync(folder, { recursive: true }));

const json = (...args) => JSON.parse(plyscope(...args, '--json').stdout);

function rulesFile(name, more = '') {
  const file = path.join(folder, name);
  const source = `export const options = { pile: 6 };
export const start = options.pile;
export const moves = (n) => [n - 1, n - 2].filter((m) => m >= 0);
${more}`;
  fs.writeFileSync(file, source);
  return file;
}

test('a part need not be reached from the start', () => {
  const file = rulesFile('plain.js');
  expect(json('value', 'own(26)', '--own', file).value).toBe('*2');
  expect(json('solve', 'sum', '--parts', 'own(26) + nim(1)', '--own', file).grundy).toBe(3);
});

test('an exported misere holds for a family, and keeps the game out of sums', () => {
  const file = rulesFile('misere.js', 'export const misere = true;');
  expect(json('solve', file, '--pile', '7')).toMatchObject({ start: '7', outcome: 'loss' });
  expect(json('family', file, '--up-to', '2').outcomes).toEqual(['win', 'loss', 'win']);
  expect(plyscope('solve', 'sum', '--parts', 'own()', '--own', file)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('in misère play'),
  });
});

test.each([
  'exported-misere',
  'false-among-moves',
  'lists-without-splits',
  'moves-and-left-moves',
  'start-from-options',
  'unexported-ending',
])('the format 2 study %s says that it keeps its meaning', (name) => {
  expect(plyscope('solve', path.join(RELEASE_2, 'readings', `${name}.plyscope`))).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('keeps the meaning that it was saved with'),
  });
});

test('a family needs no graph of the start, and stops with what it has found', () => {
  const file = path.join(folder, 'vast.js');
  fs.writeFileSync(
    file,
    `export const start = [1e9, 1e9];
export const moves = ([a, b]) => Array.from({ length: a }, (_, i) => [i, b]);
export const ending = () => 'win';`,
  );
  const { stdout, stderr, status } = plyscope('family', file, '--up-to', '500', '--seconds', '1');
  expect(status).toBe(0);
  expect(stdout).toContain('the rules say who has won');
  expect(stderr).toMatch(/Solved up to \d+ of 500: .* in 1 second\./);
  expect(plyscope('family', file, '--up-to', '501').stderr).toContain('--up-to can be at most 500');
});
