import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { ROOT } from './stale.js';

/**
 * @param {string} name
 * @returns {string | undefined}
 */
export function onPath(name) {
  const folders = (process.env.PATH ?? '').split(path.delimiter);
  const program = process.platform === 'win32' ? `${name}.exe` : name;
  return folders.map((folder) => path.join(folder, program)).find((file) => fs.existsSync(file));
}

/**
 * The file that a script names, if it is there. What it logs goes to the terminal, since Electron downloads at first use.
 * @param {string} script
 */
function fileFrom(script) {
  const program = `console.log = console.error; try { process.stdout.write(${script}) } catch {}`;
  const { stdout } = spawnSync(process.execPath, ['-e', program], {
    cwd: ROOT,
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const file = stdout.trim().split('\n').at(-1) ?? '';
  return fs.existsSync(file) ? file : undefined;
}

function findChromium() {
  const names = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
  const installed = [
    process.env.PLYSCOPE_CHROMIUM,
    ...names.map(onPath),
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
  ].find((file) => file !== undefined && fs.existsSync(file));
  return installed ?? fileFrom('require("@playwright/test").chromium.executablePath()');
}

/**
 * @typedef {object} Runtimes
 * @property {Record<string, string>} env What tells the Playwright configuration where they are.
 * @property {string[]} wrapper The command that gives Electron a display, where there is none.
 * @property {string[]} missing For each that was not found, why and how to get it.
 */

/** @returns {Runtimes} */
export function findRuntimes() {
  /** @type {Runtimes} */
  const runtimes = { env: {}, wrapper: [], missing: [] };
  const chromium = findChromium();
  if (chromium) runtimes.env.PLYSCOPE_CHROMIUM = chromium;
  else {
    runtimes.missing.push(
      'the browser: no Chromium was found. Install it (apt-get install chromium, or npx playwright install chromium), or set PLYSCOPE_CHROMIUM to its path.',
    );
  }

  const electron = fileFrom('require("electron")');
  const headless =
    process.platform === 'linux' && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY;
  if (!electron) {
    runtimes.missing.push(
      'Electron: its binary could not be downloaded. Run npx install-electron when online, or set ELECTRON_OVERRIDE_DIST_PATH to a folder that holds one.',
    );
  } else if (headless && !onPath('xvfb-run')) {
    runtimes.missing.push(
      'Electron: there is no display. Install Xvfb (apt-get install xvfb xauth).',
    );
  } else {
    runtimes.env.PLYSCOPE_ELECTRON = electron;
    // Without -noreset, Xvfb restarts when its last window closes, and refuses an app that opens just then.
    const server = '--server-args=-screen 0 1920x1200x24 -noreset';
    if (headless) runtimes.wrapper = ['xvfb-run', '--auto-servernum', server];
  }
  return runtimes;
}
