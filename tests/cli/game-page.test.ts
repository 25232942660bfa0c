import fs from 'node:fs';
import path from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { temporaryFolder } from '../support/files';
import { plyscope } from '../support/process';

const folder = temporaryFolder();
afterAll(() => fs.rmSync(folder, { recursive: true }));

test.each([
  ['sim', 'Try --depth 5, --symmetry or --from'],
  ['bricks --heap 60000', /Try --depth \d+ or --from/],
  ['poker', 'goes with a game of positions'],
  ['nim --no-answers', 'needs the answers'],
  ['nim --depth 2 --seed 1', '--seed goes with --format'],
])('a page of %s is refused, and nothing is written', (game, advice) => {
  const file = path.join(folder, 'page.html');
  const run = plyscope('export', ...game.split(' '), '--format', 'html', '--output', file);
  expect(run.status).toBe(2);
  expect(run.stderr).toMatch(advice);
  expect(fs.existsSync(file)).toBe(false);
});
