import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from '../support/app';
import { temporaryFolder } from '../support/files';
import { openGamePage } from '../support/game-page';
import { plyscope } from '../support/process';
import { report } from './measure';

const GAMES = [
  ['The expanded game', 500, 'chopsticks --preset expanded'],
  ['Tic-tac-toe', 500, 'in-a-row'],
  ['Connect Four, 8 moves deep', 2000, 'in-a-row --preset connect-four --depth 8'],
  ['Chopsticks, 43,888 positions', 2000, 'chopsticks --preset expanded --fingers 20'],
];

test('a page to play: writing it, and opening it at a phone’s size', async ({ chromium }) => {
  test.skip(!chromium, 'It needs Chromium.');
  const folder = temporaryFolder();
  const file = path.join(folder, 'page.html');
  for (const [name, target, game] of GAMES) {
    await report(`${name}: writing`, 5000, () => {
      const began = performance.now();
      const run = plyscope('export', ...game.split(' '), '--format', 'html', '--output', file);
      expect(run.status, run.stderr).toBe(0);
      return performance.now() - began;
    });
    await report(
      `${name}: opening ${Math.round(fs.statSync(file).size / 1000)} kB`,
      target,
      async () => {
        const reader = await openGamePage(chromium, file);
        // From the start of the navigation to the first paint, which has the Board in it.
        const paint = await reader.page.waitForFunction(
          () => performance.getEntriesByName('first-contentful-paint').at(0)?.startTime,
        );
        const took = await paint.jsonValue();
        await reader.close();
        return took;
      },
    );
  }
  fs.rmSync(folder, { recursive: true });
});
