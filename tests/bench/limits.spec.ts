import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from '../support/app';
import { temporaryFolder } from '../support/files';
import { timed } from './measure';

const USAGE = `data:text/javascript,process.on('exit',()=>console.error('usage '+JSON.stringify(process.resourceUsage())))`;
const SCALES = [1, 10];
const RUNS = 3;

const switches = (count) =>
  Array.from({ length: count }, (_, i) => `±${2n ** BigInt(i)}`).join('+');
const series = (count, term) => Array.from({ length: count }, (_, i) => term(i + 1)).join('+');
/** Each holds a sum of 7 switches, and no two have a switch in common. */
function largeParts(count) {
  const terms = switches(7 * count).split('+');
  const part = (n) => `{(${terms.slice(7 * n - 7, 7 * n).join('+')})|-${2n ** BigInt(7 * n + 1)}}`;
  return series(count, part);
}
const plainRow = (from, to) => `${from},${to}\n`;
const quotedRow = (from, to) => `"${from}","${to}"\r\n`;
const mixedStalk = (scale) => 'LRG'.repeat(30 * scale);
const greenStalk = (scale) => `${'G'.repeat(700 * scale)}L`;
const file = (name) => path.join(folder, name);

let folder;

/** The command's arguments at a scale, and its exit status at each of `SCALES`. 2 is a refusal. */
const WORK = {
  'traps, 3,000,000 bricks': [(scale) => `traps bricks --heap ${3e6 * scale}`, [0, 0]],
  'write a CSV of 1,000,000 rows': [
    (scale) => `export bricks --heap ${1e6 * scale} --format csv --output ${file('positions.csv')}`,
    [0, 0],
  ],
  'read a CSV of 1,000,000 rows': [(scale) => `solve ${moveList(1e6 * scale)}`, [0, 2]],
  'read it with quotes and CRLF': [(scale) => `solve ${moveList(1e6 * scale, quotedRow)}`, [0, 2]],
  'value, 30 switches': [(scale) => `value ${switches(30 * scale)}`, [2, 2]],
  'value, ±1 to ±40': [(scale) => `value ${series(40 * scale, (n) => `±${n}`)}`, [2, 2]],
  'value --json, 30 switches': [(scale) => `value ${switches(30 * scale)} --json`, [2, 2]],
  'value --json, ±1 to ±40': [
    (scale) => `value ${series(40 * scale, (n) => `±${n}`)} --json`,
    [2, 2],
  ],
  'value, 3 large parts': [(scale) => `value ${largeParts(3 * scale)}`, [2, 2]],
  'value, 10 tinies': [(scale) => `value ${series(10 * scale, (n) => `Tiny(${n})`)}`, [0, 2]],
  'value, 10 copies of ^<100>': [(scale) => `value ${10 * scale}*(^<100>)`, [0, 2]],
  'solve, 30 switches': [(scale) => `solve sum --parts ${switches(30 * scale)}`, [2, 2]],
  'value, LRG×30': [(scale) => `value hackenbush(${mixedStalk(scale)})`, [0, 2]],
  'solve, LRG×30': [(scale) => `solve hackenbush --json --picture ${mixedStalk(scale)}`, [0, 0]],
  'value, 700 G and L': [(scale) => `value hackenbush(${greenStalk(scale)})`, [2, 2]],
  'solve, 700 G and L': [(scale) => `solve hackenbush --picture ${greenStalk(scale)}`, [0, 2]],
  'value, Cut-Cake 1×60': [(scale) => `value cutcake(1,${60 * scale})`, [0, 0]],
  'solve, Cut-Cake 1×60': [(scale) => `solve cutcake --width 1 --height ${60 * scale}`, [2, 2]],
  'value, Wythoff 0,100000': [(scale) => `value wythoff(0,${1e5 * scale})`, [0, 0]],
  'solve, Wythoff 0,100000': [(scale) => `solve wythoff --heaps 0,${1e5 * scale}`, [2, 2]],
};

/** Writes a file with this many moves, two from each position. */
function moveList(rows, row = plainRow) {
  const list = file('moves.csv');
  const lines = Array.from({ length: rows / 2 }, (_, n) => row(n, n + 1) + row(n, n + 2));
  fs.writeFileSync(list, row('from', 'to') + lines.join(''));
  return list;
}

function measuredRun(args) {
  const began = performance.now();
  const { status, stderr } = spawnSync(
    process.execPath,
    ['--import', USAGE, 'build/plyscope.js', ...args],
    { encoding: 'utf8', maxBuffer: 2 ** 28 },
  );
  const seconds = (performance.now() - began) / 1000;
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(/usage (.*)/.exec(stderr)[1]);
  return { status, stderr, seconds, cpu: (userCPUTime + systemCPUTime) / 1e6, peak: maxRSS / 1024 };
}

test.beforeEach(() => {
  test.skip(test.info().project.name !== 'electron', 'It measures the desktop’s own process.');
  test.setTimeout(0);
  folder = temporaryFolder();
});

test.afterEach(() => {
  if (folder) fs.rmSync(folder, { recursive: true, force: true });
});

for (const [name, [commandAt, statuses]] of Object.entries(WORK)) {
  test(`limits: ${name}`, () => {
    for (const [index, scale] of SCALES.entries()) {
      const args = commandAt(scale).split(' ');
      const runs = Array.from({ length: scale === 1 ? RUNS : 1 }, () => measuredRun(args));
      runs.sort((a, b) => a.seconds - b.seconds);
      const { status, stderr, seconds, cpu, peak } = runs[runs.length >> 1];
      expect(status, stderr).toBe(statuses[index]);
      console.log(
        `${name}, ×${scale}: ${status === 0 ? 'answered' : 'refused'} in ${seconds.toFixed(1)} s, CPU ${cpu.toFixed(1)} s, peak ${Math.round(peak)} MiB`,
      );
    }
  });
}

/** Of Electron's main process, whose threads hold the solvers. */
function mainUsage(app) {
  return app.runtime.electron.evaluate(() => {
    const { userCPUTime, systemCPUTime, maxRSS } = process.resourceUsage();
    return { cpu: (userCPUTime + systemCPUTime) / 1e6, peak: maxRSS / 1024 };
  });
}

for (const scale of SCALES) {
  test(`limits: opening 1,000,000 bricks in the window, ×${scale}`, async ({ app }) => {
    const heap = 1e6 * scale;
    await app.game('Pick-Up-Bricks');
    await app.drawn();
    const before = await mainUsage(app);
    const milliseconds = await timed(app, async () => {
      await app.type('Bricks', String(heap));
      const positions = app.page.getByText(`of ${(heap + 1).toLocaleString('en')} positions`);
      await expect(positions).toBeVisible({ timeout: 120_000 });
    });
    const { cpu, peak } = await mainUsage(app);
    console.log(
      `Open ${heap} bricks: ${(milliseconds / 1000).toFixed(1)} s, CPU ${(cpu - before.cpu).toFixed(1)} s, peak ${Math.round(peak)} MiB, from ${Math.round(before.peak)} MiB`,
    );
  });
}
