// The desktop app as the system meets it: real menus under a window manager, and an unusual start.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from '@playwright/test';
import { onPath } from '../../build/runtimes.js';
import { FIXTURE, ROOT, temporaryFolder } from '../support/files';
import { startElectron } from '../support/runtimes';

const TOOLS = ['Xvfb', 'openbox', 'xdotool', 'xclip'];
let folder, runtime, programs;

test.beforeEach(() => {
  folder = temporaryFolder();
  programs = [];
});

test.afterEach(async () => {
  await runtime?.stop();
  runtime = undefined;
  for (const program of programs.reverse()) program.kill();
  await expect(() => fs.rmSync(folder, { recursive: true, force: true })).toPass();
});

/** A display of the test's own, so that no other window takes the focus. Gives its environment. */
async function startDisplay() {
  const server = spawn('Xvfb', ['-displayfd', '1', '-screen', '0', '1600x1000x24'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  programs.push(server);
  const [number] = await once(server.stdout, 'data');
  const env = { ...process.env, DISPLAY: `:${String(number).trim()}`, WAYLAND_DISPLAY: '' };
  programs.push(spawn('openbox', { env, stdio: 'ignore' }));
  return env;
}

test('Copy Image and Export work when they are chosen from the real menu with the mouse', async () => {
  test.skip(
    !TOOLS.every(onPath) && !process.env.PLYSCOPE_REQUIRE?.includes('menus'),
    `It needs ${TOOLS.join(', ')}.`,
  );
  const env = await startDisplay();
  const run = (program, ...args) =>
    execFileSync(program, args.map(String), { env, timeout: 15_000, maxBuffer: 2 ** 26 });
  const visibleWindows = () =>
    String(run('xdotool', 'search', '--onlyvisible', '--name', '.*'))
      .trim()
      .split('\n');
  runtime = await startElectron(folder, [], env);
  await runtime.heedDisplayPointer(true);
  const { electron, page } = runtime;
  await expect(page.getByRole('application')).toHaveAttribute('aria-busy', 'false');

  async function chooseFromFileMenu(id) {
    const { corner, items } = await electron.evaluate(({ BrowserWindow, Menu }) => ({
      corner: BrowserWindow.getAllWindows()[0].getContentBounds(),
      items: Menu.getApplicationMenu().items[0].submenu.items.map(({ id, type }) => ({ id, type })),
    }));
    const before = visibleWindows();
    run('xdotool', 'mousemove', corner.x + 18, corner.y - 12, 'click', 1);
    // The search fails if a window goes away under it, which a poll would not try again.
    let menu;
    await expect(() => {
      menu = visibleWindows().find((window) => !before.includes(window));
      expect(menu).toBeDefined();
    }).toPass();

    // A separator is about half as high as an item.
    const heightOf = (rows) =>
      rows.reduce((sum, { type }) => sum + (type === 'separator' ? 0.5 : 1), 0);
    const share =
      (heightOf(
        items.slice(
          0,
          items.findIndex((item) => item.id === id),
        ),
      ) +
        0.5) /
      heightOf(items);
    const [, width, height] = /Geometry: (\d+)x(\d+)/.exec(
      run('xdotool', 'getwindowgeometry', menu),
    );
    run(
      'xdotool',
      'mousemove',
      '--window',
      menu,
      Math.round(width / 2),
      Math.round(share * height),
      'sleep',
      0.3,
      'click',
      1,
    );
  }

  // Playwright's own calls count as gestures, so the page is left alone until the last has lapsed.
  await new Promise((resolve) => setTimeout(resolve, 5500));
  await chooseFromFileMenu('copyImage');
  await expect(() => {
    const image = run('xclip', '-selection', 'clipboard', '-target', 'image/png', '-out');
    expect(image.subarray(1, 4).toString()).toBe('PNG');
  }).toPass();
  await expect(page.getByRole('alert')).toHaveCount(0);

  await chooseFromFileMenu('export');
  await expect(page.getByRole('dialog', { name: 'Export' })).toBeVisible();
});

test('it opens a file:// address, and saves, on a system with no Documents folder', async () => {
  // An app that starts Plyscope after taking the folder away.
  const app = path.join(folder, 'without-documents.cjs');
  fs.writeFileSync(
    app,
    `const { app } = require('electron');
const getPath = app.getPath.bind(app);
app.getPath = (name) => {
  if (name === 'documents') throw new Error("Failed to get 'documents' path");
  return getPath(name);
};
require(${JSON.stringify(path.join(ROOT, 'dist/node/main.cjs'))});
`,
  );
  fs.writeFileSync(
    path.join(folder, 'package.json'),
    JSON.stringify({ name: 'test', version: '1.0.0', main: path.basename(app) }),
  );
  const study = path.join(folder, 'my essay é.plyscope');
  fs.copyFileSync(FIXTURE, study);

  runtime = await startElectron(folder, [pathToFileURL(study).href], {}, folder);
  await expect(runtime.page).toHaveTitle('my essay é.plyscope – Plyscope');
  await runtime.saving(path.join(folder, 'copy.plyscope'), () =>
    runtime.page.keyboard.press('ControlOrMeta+Shift+S'),
  );
});
