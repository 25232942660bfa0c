import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from '@playwright/test';
import { dodgem, draughts, hex, hexapawn, withGravity } from '../support/board-data';
import { temporaryFolder } from '../support/files';

const USAGE = `data:text/javascript,process.on('exit',()=>console.error(JSON.stringify(process.resourceUsage())))`;

const DEFAULTS = [
  'in-a-row',
  'toads',
  'clobber',
  'kalah',
  'notakto',
  'morris',
  'pong-hau-ki',
  'mu-torere',
  'hexapawn',
  'dodgem',
  'hare-and-hounds',
  'hex',
  'dots-and-boxes',
];

test.beforeEach(() => {
  const { name: runtime } = test.info().project;
  test.skip(runtime !== 'electron' && 'PLYSCOPE_ELECTRON' in process.env, 'It needs no window.');
  test.setTimeout(0);
});

/** One whole process. Its processor time is that of all its threads. */
function timedSolve(game) {
  const args = ['--import', USAGE, 'build/plyscope.js', 'solve', ...game, '--json'];
  const began = performance.now();
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { encoding: 'utf8' });
  const seconds = (performance.now() - began) / 1000;
  expect(status, stderr).toBe(0);
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(stderr.trim().split('\n').at(-1));
  const processor = (userCPUTime + systemCPUTime) / 1e6;
  return { seconds, processor, peak: maxRSS / 1024, positions: JSON.parse(stdout).positions };
}

function measure(game, { runs = 5, positions, seconds = Infinity, mebibytes = Infinity }) {
  const all = Array.from({ length: runs }, () => timedSolve(game));
  const median = (key) => all.map((run) => run[key]).sort((a, b) => a - b)[runs >> 1];
  if (positions) expect(all[0].positions).toBe(positions);
  const isMet =
    Math.min(median('seconds'), median('processor')) <= seconds && median('peak') <= mebibytes;
  console.log(
    `${path.basename(game.join(' '))}: ${median('seconds').toFixed(2)} s, ${median('processor').toFixed(2)} s of processor time, peak ${Math.round(median('peak'))} MiB${isMet ? '' : '. The target is MISSED'}`,
  );
}

for (const [game, targets] of Object.entries({
  'sim --no-symmetry': { positions: 2_230_702, seconds: 0.7 },
  'sim --symmetry': { positions: 3729, seconds: 0.7 },
  'dodgem --size 4': { positions: 393_900, seconds: 0.8 },
  'clobber --board 3x4': { positions: 13_343, seconds: 0.6 },
  'hex --size 4': { positions: 9_386_235, seconds: 8, mebibytes: 1024, runs: 3 },
  ...Object.fromEntries(DEFAULTS.map((name) => [name, { seconds: 0.3 }])),
})) {
  test(`solving ${game}`, () => measure(game.split(' '), targets));
}

test('solving a file in which pieces are dropped', () => {
  const folder = temporaryFolder();
  const file = path.join(folder, 'connect-four-6-by-4.json');
  fs.writeFileSync(file, JSON.stringify(withGravity(6, 4, 4)));
  measure([file], { positions: 15_835_683, runs: 1 });
  fs.rmSync(folder, { recursive: true });
});

function clobber(rows, columns) {
  const squares = Array.from({ length: rows * columns }, (_, index) => {
    const [row, column] = [Math.floor(index / columns), index % columns];
    return { name: `r${row + 1}c${column + 1}`, side: (row + column) % 2 };
  });
  const startOf = (wanted) => squares.filter(({ side }) => side === wanted).map(({ name }) => name);
  return {
    board: { shape: 'square', rows, columns },
    sides: { A: { start: startOf(0) }, B: { start: startOf(1) } },
    moves: [{ kind: 'capture' }],
  };
}

for (const [name, data] of Object.entries({
  'twelve against twelve on a chessboard': draughts,
  'Hex of size 5': hex(5),
  'Dodgem of size 5': dodgem(5),
  'Hexapawn on 5 by 6': hexapawn(5, 6),
  // These two are too near the limit for a sample to tell, and are listed until they pass it.
  'Hexapawn on 6 by 5': hexapawn(6, 5),
  'Clobber on 4 by 5': clobber(4, 5),
})) {
  test(`refusing ${name}`, () => {
    const folder = temporaryFolder();
    const file = path.join(folder, 'game.json');
    fs.writeFileSync(file, JSON.stringify(data));
    const began = performance.now();
    const { stderr } = spawnSync(process.execPath, ['build/plyscope.js', 'solve', file]);
    const seconds = (performance.now() - began) / 1000;
    expect(String(stderr)).toContain('too many to solve');
    console.log(
      `Refusing ${name}: ${seconds.toFixed(2)} s${seconds <= 3 ? '' : '. The target is MISSED'}`,
    );
    fs.rmSync(folder, { recursive: true });
  });
}
