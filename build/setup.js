// Set-up runs before anything is installed, so it is plain JavaScript, typed in comments.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { completeNotices, fontNotices } from './notices.js';
import { packPlayer, playerNames } from './players.js';
import { BUILD_STAMP, changedAt, isStale, ROOT } from './stale.js';

/**
 * Why this version of Node cannot install Electron or build, or null if it can. `engines` in package.json has the same range.
 * @param {string} version
 * @returns {string | null}
 */
export function whyNotNode(version) {
  const [major, minor] = version.split('.').map(Number);
  const suits = (major === 20 && minor >= 19) || (major === 22 && minor >= 12) || major > 22;
  if (suits) return null;
  return `Plyscope needs Node 22.12 or later, or Node 20 from 20.19, and this is ${version}. Get one from https://nodejs.org.`;
}

export function checkNode() {
  const refusal = whyNotNode(process.versions.node);
  if (refusal === null) return;
  console.error(refusal);
  process.exit(1);
}

/**
 * Runs a program in the project's folder, and ends this process if it fails.
 * @param {string} program
 * @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 */
export function run(program, args, options = {}) {
  const { status, error } = spawnSync(program, args, { cwd: ROOT, stdio: 'inherit', ...options });
  if (error) console.error(`Cannot run ${program}: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
}

/** Set-up prints to standard error, so that a command's own output can be piped. */
const QUIETLY = /** @type {import('node:child_process').SpawnSyncOptions} */ ({
  stdio: ['ignore', 2, 2],
});

export function ensureInstalled() {
  if (changedAt('node_modules/.package-lock.json') + 2000 >= changedAt('package-lock.json')) return;
  console.error('Installing packages…');
  const args = ['ci', '--include=dev', '--no-audit', '--no-fund', '--loglevel=error'];
  // On Windows npm is a batch file, which only a shell can run.
  run(`npm ${args.join(' ')}`, [], { ...QUIETLY, shell: true });
}

/** The path of each font that exports are set in, by its name. */
export function fontFiles() {
  const list = fs.readFileSync(path.join(ROOT, 'shared/figure/font-files.json'), 'utf8');
  const files = /** @type {Record<string, string>} */ (JSON.parse(list));
  return Object.fromEntries(
    Object.entries(files).map(([name, file]) => [name, path.join(ROOT, 'node_modules', file)]),
  );
}

/** The fonts are large, so the page and the command line read one copy. */
function copyFonts() {
  const folder = path.join(ROOT, 'dist/renderer/fonts');
  const files = fontFiles();
  fs.mkdirSync(folder);
  for (const [name, file] of Object.entries(files))
    fs.copyFileSync(file, path.join(folder, `${name}.ttf`));
  fs.writeFileSync(path.join(folder, 'licences.md'), fontNotices(Object.values(files)));
}

/** Runs a few usual commands, so that the command line starts with their code compiled. */
function rehearse() {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'plyscope-build-'));
  const figure = ['--format', 'pdf', '--output', path.join(folder, 'figure.pdf')];
  const commands = [
    ['solve', 'chopsticks'],
    ['solve', 'hexapawn', '--json'],
    ['value', 'nim(3,4) + {1|0}'],
    ['export', 'chopsticks', ...figure],
  ];
  for (const command of commands)
    run(process.execPath, ['build/rehearse.js', ...command], { stdio: ['ignore', 'ignore', 2] });
  fs.rmSync(folder, { recursive: true });
}

export function build() {
  fs.rmSync(path.join(ROOT, 'dist'), { recursive: true, force: true });
  const vite = [
    'node_modules/vite/bin/vite.js',
    'build',
    '--config',
    'build/vite.config.ts',
    '--mode',
  ];
  for (const part of ['node', 'preload', 'renderer'])
    run(process.execPath, [...vite, part], QUIETLY);
  for (const part of ['node', 'renderer'])
    completeNotices(ROOT, path.join(ROOT, 'dist', part, 'licences.md'));
  for (const name of playerNames(ROOT)) {
    run(process.execPath, [...vite, name], QUIETLY);
    packPlayer(ROOT, name);
  }
  copyFonts();
  // HiGHS looks for its WebAssembly beside the script that loads it.
  const highs = path.join(ROOT, 'node_modules/highs/build/highs.wasm');
  fs.copyFileSync(highs, path.join(ROOT, 'dist/node/highs.wasm'));
  rehearse();
  fs.writeFileSync(path.join(ROOT, BUILD_STAMP), '');
}

export function buildIfStale() {
  if (isStale()) build();
}

export function installAndBuild() {
  checkNode();
  // Installing runs the prepare script, which builds.
  ensureInstalled();
  buildIfStale();
}
