import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { _electron, expect, test } from '@playwright/test';
import { ROOT, temporaryFolder } from '../support/files';

test('the packaged app starts and solves', async () => {
  test.skip(process.platform !== 'linux', 'The package’s layout is known for Linux only.');
  test.setTimeout(240_000);
  const folder = temporaryFolder();
  const options = ['--linux', 'dir', `-c.directories.output=${folder}`];
  execFileSync('npm', ['run', 'package', '--', ...options], { cwd: ROOT });
  const built = fs.readdirSync(folder).find((name) => name.endsWith('unpacked'));
  const electron = await _electron.launch({
    executablePath: path.join(folder, built, 'plyscope'),
    env: { ...process.env, PLYSCOPE_HOME: path.join(folder, 'home') },
  });
  try {
    const page = await electron.firstWindow();
    await expect(page.getByText('A draw: with best play the game never ends.')).toBeVisible();
    await page.getByRole('button', { name: 'Base', exact: true }).click();
    await expect(
      page.getByText('The second player, B, wins in 8 moves with best play.'),
    ).toBeVisible();
  } finally {
    electron.process().kill('SIGKILL');
    // Its helper processes may write for a moment longer.
    await expect(() => fs.rmSync(folder, { recursive: true, force: true })).toPass();
  }
});
