import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from '@playwright/test';
import { temporaryFolder } from '../support/files';

const BASELINE = process.env.PLYSCOPE_BASELINE;
const PEAK = `data:text/javascript,process.on('exit',()=>console.error('peak '+process.resourceUsage().maxRSS))`;
const chopsticks = (hands, fingers) =>
  `chopsticks --preset rollover --empty --hands ${hands} --fingers ${fingers}`;

/** The baseline solves the same game, as hands and fingers. */
const against = (hands, fingers, counts, targets) => ({
  name: `Chopsticks, ${hands} hands of ${fingers} fingers`,
  game: chopsticks(hands, fingers),
  baseline: [String(hands), String(fingers)],
  counts,
  ...targets,
});

const TEN_MILLION = { runs: 5, ratio: 0.5, mebibytes: 200 };

/** `counts` are the positions and the moves. The targets are a ratio to the baseline, and a peak. */
const WORK = [
  against(2, 80, [10_494_357, 311_111_475], TEN_MILLION),
  against(3, 26, [10_728_897, 311_674_020], TEN_MILLION),
  against(4, 15, [9_360_537, 275_638_715], TEN_MILLION),
  against(5, 11, [9_015_003, 263_328_775], TEN_MILLION),
  against(3, 38, [97_604_517, 4_046_970_640], { runs: 3, ratio: 0.4, mebibytes: 600 }),
  ...[
    ['with the undo ban', '--preset expanded-strict --fingers 14', [237_437, 1_853_294]],
    [
      'with transfers by A',
      '--preset expanded --may-transfer A --fingers 26',
      [245_647, 2_091_143],
    ],
    [
      'with sudden death among three',
      '--preset sudden-death --players 3 --fingers 9',
      [246_002, 1_546_629],
    ],
    ['with a move limit', '--preset rollover --fingers 100 --move-limit 10', [153_097, 493_270]],
  ].map(([name, rules, counts]) => ({
    name: `Chopsticks ${name}`,
    game: `chopsticks ${rules}`,
    counts,
  })),
  {
    name: 'Connect Four, 4 rows of 6',
    game: 'in-a-row --rows 4 --columns 6 --length 4 --gravity',
    counts: [94_910_577, 237_182_644],
    runs: 3,
    mebibytes: 900,
  },
  {
    name: 'Bricks, a heap of ten million',
    game: 'bricks --heap 10000000',
    counts: [10_000_001, 19_999_999],
  },
  {
    name: 'Connect Four, 4 rows of 5',
    game: 'in-a-row --preset connect-four',
    counts: [3_945_711, 8_757_625],
  },
  {
    name: 'Nim 9,9,9,9,9,8',
    game: 'nim --heaps 9,9,9,9,9,8 --no-symmetry',
    counts: [900_000, 23_850_000],
  },
  { name: 'Chomp 10×10', game: 'chomp --rows 10 --columns 10', counts: [184_755, 9_053_045] },
];

// The baseline takes many minutes and 7 GiB for this one.
if (process.env.PLYSCOPE_BILLION)
  WORK.push(
    against(3, 57, [1_056_802_569, 64_239_044_683], { runs: 1, ratio: 0.5, mebibytes: 5120 }),
  );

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

for (const { name, game, counts, baseline, runs = 5, ratio, mebibytes = Infinity } of WORK) {
  test(`solving ${name}`, () => {
    const args = solving(...game.split(' '));
    const [ours, theirs] = [[], []];
    for (let left = runs; left > 0; left--) {
      if (BASELINE && baseline) theirs.push(timedRun(BASELINE, baseline));
      ours.push(timedRun(process.execPath, args));
    }
    const [{ positions, moves, wins, losses, draws }] = ours;
    expect([positions, moves]).toEqual(counts);
    if (theirs.length > 0)
      expect(theirs[0]).toMatchObject({ positions, moves, wins, losses, draws });
    const [seconds, peak] = [median(ours), Math.max(...ours.map((run) => run.peak))];
    const rate = (count) => `${(count / seconds / 1e6).toFixed(2)} million`;
    console.log(
      `${name}: ${seconds.toFixed(2)} s, ${rate(positions)} positions and ${rate(moves)} moves a second, peak ${Math.round(peak)} MiB`,
    );
    if (peak > mebibytes) console.log(`  The target of ${mebibytes} MiB is MISSED`);
    if (theirs.length === 0) return;
    const share = seconds / median(theirs);
    console.log(
      `  ${share.toFixed(2)} times the baseline’s ${median(theirs).toFixed(2)} s, target ${ratio}: ${share <= ratio ? 'met' : 'MISSED'}`,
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
