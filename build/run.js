import path from 'node:path';
import { findRuntimes, onPath } from './runtimes.js';
import { build, buildIfStale, checkNode, ensureInstalled, run } from './setup.js';

const [task, ...args] = process.argv.slice(2);

/**
 * Runs one Playwright suite in each runtime that can be found.
 * @param {'e2e' | 'bench' | 'screenshots'} suite
 */
function playwright(suite) {
  const { env, wrapper, missing } = findRuntimes();
  const report = () => {
    for (const reason of missing) console.error(`\nSKIPPED in ${reason}`);
  };
  const required = ['electron', 'chromium'].filter((name) =>
    process.env.PLYSCOPE_REQUIRE?.includes(name),
  );
  const absent = required.filter((name) => !(`PLYSCOPE_${name.toUpperCase()}` in env));
  if (absent.length > 0) {
    report();
    console.error(`PLYSCOPE_REQUIRE asks for ${absent.join(' and ')}.`);
    process.exit(1);
  }
  process.on('exit', report);
  if (Object.keys(env).length === 0) return;
  const cli = [
    'node_modules/@playwright/test/cli.js',
    'test',
    '--config',
    'tests/playwright.config.ts',
  ];
  const [program, ...rest] = [...wrapper, process.execPath, ...cli, ...args];
  run(program, rest, { env: { ...process.env, ...env, PLYSCOPE_SUITE: suite } });
}

function bench() {
  const flag = args.indexOf('--baseline');
  if (flag >= 0) {
    const program = args.splice(flag, 2).at(1) ?? '';
    process.env.PLYSCOPE_BASELINE = path.resolve(process.env.INIT_CWD ?? '', program);
  }
  playwright('bench');
}

function unitTests() {
  run(process.execPath, [
    'node_modules/vitest/vitest.mjs',
    'run',
    '--config',
    'tests/vitest.config.ts',
    ...args,
  ]);
}

function packageApp() {
  const dist = process.env.ELECTRON_OVERRIDE_DIST_PATH;
  const options = ['--config', 'build/electron-builder.yml', '--publish', 'never'];
  if (dist) options.push(`-c.electronDist=${dist}`);
  // Left to itself, electron-builder downloads 7-Zip.
  const env = { ELECTRON_BUILDER_7ZIP_PATH: onPath('7zz'), ...process.env };
  run(process.execPath, ['node_modules/electron-builder/cli.js', ...options, ...args], { env });
}

/** @type {Partial<Record<string, (() => void)[]>>} */
const TASKS = {
  test: [unitTests, () => playwright('e2e')],
  unit: [unitTests],
  e2e: [() => playwright('e2e')],
  bench: [bench],
  screenshots: [() => playwright('screenshots')],
  package: [packageApp],
};

checkNode();
// npm runs prepare as it installs, packs, or installs from a git address.
if (task !== 'prepare') ensureInstalled();
if (task === 'build') build();
else buildIfStale();
for (const step of TASKS[task] ?? []) step();
