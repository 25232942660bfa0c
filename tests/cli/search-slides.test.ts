import fs from 'node:fs';
import path from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { temporaryFolder } from '../support/files';
import { plyscope } from '../support/process';

const folder = temporaryFolder();
afterAll(() => fs.rmSync(folder, { recursive: true }));

function exported(format, flags) {
  const [tree, output] = ['week.txt', `talk.${format}`].map((name) => path.join(folder, name));
  fs.writeFileSync(tree, '[[4,11],[2,9]]');
  const args = ['--view', 'search', '--format', format, '--output', output, ...flags.split(' ')];
  expect(plyscope('export', tree, ...args).status).toBe(0);
  return fs.readFileSync(output, 'latin1');
}

test('the steps of a search are 16:9 slides', () => {
  const [, width, height] = /MediaBox \[0 0 ([\d.]+) ([\d.]+)/.exec(exported('pdf', '--steps'));
  expect(width / height).toBeCloseTo(16 / 9);
});

test('in TikZ they are Beamer frames that name the algorithm, unless a page is asked for', () => {
  const titles = (flags) => exported('tikz', flags).match(/^\\begin\{frame\}.*/gm);
  expect(titles('--steps --algorithm minimax')[0]).toBe('\\begin{frame}{Minimax search: week}');
  expect(titles('--steps --title 50%')[1]).toBe('\\begin{frame}{50\\%}');
  expect([titles('--steps --page text'), titles('--step 2 --page beamer')]).toEqual([null, null]);
});
