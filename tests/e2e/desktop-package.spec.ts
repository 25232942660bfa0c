import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { _electron, expect, test } from '@playwright/test';
import { ROOT, temporaryFolder } from '../support/files';

test('the packaged app starts, solves, and stays one instance', async () => {
  test.skip(process.platform !== 'linux', 'The package’s layout is known for Linux only.');
  test.setTimeout(240_000);
  const folder = temporaryFolder();
  // Playwright drives the app through the inspector, so that one fuse is left on.
  const inspected = '-c.electronFuses.enableNodeCliInspectArguments=true';
  const options = ['--linux', 'dir', inspected, `-c.directories.output=${folder}`];
  execFileSync('npm', ['run', 'package', '--', ...options], { cwd: ROOT });
  const built = fs.readdirSync(folder).find((name) => name.endsWith('unpacked'));
  const executablePath = path.join(folder, built, 'plyscope');
  const env = { ...process.env, PLYSCOPE_HOME: path.join(folder, 'home') };
  // With its fuse off, this variable cannot turn the app into Node.
  const electron = await _electron.launch({
    executablePath,
    env: { ...env, ELECTRON_RUN_AS_NODE: '1' },
  });
  try {
    const page = await electron.firstWindow();
    await expect(page.getByText('A draw: with best play the game never ends.')).toBeVisible();
    await page.getByRole('button', { name: 'Base', exact: true }).click();
    await expect(
      page.getByText('The second player, B, wins in 8 moves with best play.'),
    ).toBeVisible();

    // A second launch, as from a double click on a file, hands the file over and ends.
    execFileSync(executablePath, ['--no-sandbox', path.join(ROOT, 'tests/fixtures/nim.js')], {
      env,
      stdio: 'ignore',
      timeout: 60_000,
    });
    await expect(page.getByText('Solved: 48 positions')).toBeVisible();
  } finally {
    electron.process().kill('SIGKILL');
    // Its helper processes may write for a moment longer.
    await expect(() => fs.rmSync(folder, { recursive: true, force: true })).toPass();
  }
});
