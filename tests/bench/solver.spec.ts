import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from '@playwright/test';
import { temporaryFolder } from '../support/files';

const BASELINE = process.env.PLYSCOPE_BASELINE;
const PEAK = `data:text/javascript,process.on('exit',()=>console.error('peak '+process.resourceUsage().maxRSS))`;
const chopsticks = (fingers) =>
  `chopsticks --preset rollover --empty --hands 3 --fingers ${fingers}`;

/** The name, the game, its positions and moves, the baseline's fingers, and the targets: a ratio and MiB. */
const WORK = [
  ['Chopsticks, 26 fingers', chopsticks(26), [10_728_897, 311_674_020], 26, 1.5, 250],
  ['Connect Four 5×4', 'in-a-row --preset connect-four', [3_945_711, 8_757_625], 26, 1, 400],
  ['Nim 9,9,9,9,9,8', 'nim --heaps 9,9,9,9,9,8 --no-symmetry', [900_000, 23_850_000], 26, 0.5],
  ['Chomp 10×10', 'chomp --rows 10 --columns 10', [184_755, 9_053_045], 26, 0.5],
  ['Chopsticks, 38 fingers', chopsticks(38), [97_604_517, 4_046_970_640], 38, 1.5, 1536],
];

function timedRun(program, args) {
  const began = performance.now();
  const { status, stdout, stderr, error } = spawnSync(program, args, { encoding: 'utf8' });
  expect(status, error?.message ?? stderr).toBe(0);
  return {
    seconds: (performance.now() - began) / 1000,
    ...JSON.parse(stdout),
    peak: /peak (\d+)/.exec(stderr)?.[1] / 1024,
  };
}

const median = (runs) => runs.map(({ seconds }) => seconds).sort((a, b) => a - b)[runs.length >> 1];

const solving = (...game) => ['--import', PEAK, 'build/plyscope.js', 'solve', ...game, '--json'];

test.beforeEach(() => {
  const { name: runtime } = test.info().project;
  test.skip(runtime !== 'electron' && 'PLYSCOPE_ELECTRON' in process.env, 'It needs no window.');
  test.setTimeout(0);
});

for (const [name, game, counts, fingers, ratio, mebibytes = Infinity] of WORK) {
  test(`solving ${name}`, () => {
    const args = solving(...game.split(' '));
    const [ours, theirs] = [[], []];
    for (let left = fingers > 30 ? 3 : 7; left > 0; left--) {
      if (BASELINE) theirs.push(timedRun(BASELINE, ['3', String(fingers)]));
      ours.push(timedRun(process.execPath, args));
    }
    const [{ positions, moves, wins, losses, draws }] = ours;
    expect([positions, moves]).toEqual(counts);
    if (BASELINE && game === chopsticks(fingers))
      expect(theirs[0]).toMatchObject({ positions, moves, wins, losses, draws });
    const [seconds, peak] = [median(ours), Math.max(...ours.map((run) => run.peak))];
    const rate = (count) => `${(count / seconds / 1e6).toFixed(2)} million`;
    console.log(
      `${name}: ${seconds.toFixed(2)} s, ${rate(positions)} positions and ${rate(moves)} moves a second, peak ${Math.round(peak)} MiB`,
    );
    if (!BASELINE) return;
    const share = seconds / median(theirs);
    console.log(
      `  ${share.toFixed(2)} times the baseline’s ${median(theirs).toFixed(2)} s for ${fingers} fingers, target ${ratio}: ${share <= ratio && peak <= mebibytes ? 'met' : 'MISSED'}`,
    );
  });
}

const TAKEN = [1, 2, 3, 4, 5];

/** A file's text for a game of about so many positions, with five moves at each. */
const OWN = {
  'numbers.js': (size) =>
    `export const start = ${size}; export const moves = (n) => [${TAKEN}].map((k) => n - k).filter((m) => m >= 0);`,
  'objects.js': (size) => `
    export const start = { a: ${Math.floor(Math.sqrt(size))}, b: ${Math.floor(Math.sqrt(size))} };
    export const moves = ({ a, b }) =>
      [{ a: a - 1, b }, { a: a - 2, b }, { a: a - 3, b }, { b: b - 1, a }, { b: b - 2, a }].filter((p) => p.a >= 0 && p.b >= 0);`,
  'list.csv': (size) =>
    `from,to,move\n${Array.from({ length: size }, (_, n) => TAKEN.map((k) => `p${n},p${n + k},take ${k}\n`).join('')).join('')}`,
};

for (const [name, text] of Object.entries(OWN)) {
  test(`solving a user’s own game: ${name}`, () => {
    const folder = temporaryFolder();
    const file = path.join(folder, name);
    for (const size of name === 'list.csv' ? [20_000, 200_000] : [10_000, 100_000, 1_000_000]) {
      fs.writeFileSync(file, text(size));
      const runs = [1, 2, 3].map(() => timedRun(process.execPath, solving(file)));
      const [{ positions, moves, peak }] = runs;
      expect(positions).toBeGreaterThan(size);
      console.log(
        `${name}, ${positions} positions and ${moves} moves: ${median(runs).toFixed(2)} s, peak ${Math.round(peak)} MiB`,
      );
    }
    fs.rmSync(folder, { recursive: true });
  });
}
