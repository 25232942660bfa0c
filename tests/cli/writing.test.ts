import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { writeAtomically, writeInSteps } from '../../electron/storage/files';
import { BIN, FIXTURE, temporaryFolder } from '../support/files';
import { gambitFaults } from '../support/gambit';
import { plyscope } from '../support/process';

const onWindows = process.platform === 'win32';
let folder;
beforeEach(() => {
  folder = temporaryFolder();
});
afterEach(() => {
  vi.restoreAllMocks();
  fs.rmSync(folder, { recursive: true });
});

const inFolder = (name) => path.join(folder, name);
const read = (name) => fs.readFileSync(inFolder(name), 'utf8');
const exportTo = (name, game, format, ...more) =>
  plyscope('export', game, '--format', format, '--output', inFolder(name), ...more);

test('text that Gambit would refuse is converted and reported, with or without --ascii', () => {
  fs.writeFileSync(inFolder('game.csv'), 'from,to\ncafé,a\ncafé,b\na,end\nb,end\n');
  const usual = exportTo('usual.efg', inFolder('game.csv'), 'efg');
  expect(usual.status).toBe(0);
  expect(usual.stderr).toMatch(/^plyscope: warning: Gambit .* converted .*“café”\.\n$/);
  expect(gambitFaults(read('usual.efg'))).toEqual([]);

  exportTo('plain.efg', inFolder('game.csv'), 'efg', '--ascii');
  expect(read('plain.efg')).toBe(read('usual.efg'));
  expect(exportTo('plain.dot', 'nim', 'dot', '--ascii').status).toBe(2);
});

test.skipIf(onWindows)('an export never replaces its own input, by any path or link', () => {
  const study = inFolder('work.plyscope');
  fs.copyFileSync(FIXTURE, study);
  fs.symlinkSync(study, inFolder('soft'));
  fs.linkSync(study, inFolder('hard'));
  fs.symlinkSync(folder, inFolder('here'));
  for (const name of ['work.plyscope', 'soft', 'hard', 'here/work.plyscope']) {
    const { status, stderr } = exportTo(name, study, 'csv');
    expect([status, stderr]).toEqual([2, expect.stringContaining('the game is read from')]);
  }
  expect(read('work.plyscope')).toBe(fs.readFileSync(FIXTURE, 'utf8'));
});

/** Gives the signal that ended a long export, which was sent once its draft had appeared. */
async function interruptExport(signal) {
  fs.writeFileSync(inFolder('large'), 'as it was');
  const game = ['chopsticks', '--preset', 'rollover', '--hands', '3', '--fingers', '11'];
  const output = ['--format', 'graphml', '--output', inFolder('large')];
  const child = spawn(process.execPath, [BIN, 'export', ...game, ...output]);
  const exited = once(child, 'exit');
  await expect.poll(() => fs.readdirSync(folder), { timeout: 30_000 }).toHaveLength(2);
  child.kill(signal);
  const [, endedBy] = await exited;
  return endedBy;
}

test.skipIf(onWindows).each(['SIGINT', 'SIGTERM'])('%s leaves no draft', async (signal) => {
  expect(await interruptExport(signal)).toBe(signal);
  expect([fs.readdirSync(folder), read('large')]).toEqual([['large'], 'as it was']);
});

test('the draft of a process that was killed goes at the next write, and nothing else does', async () => {
  await interruptExport('SIGKILL');
  const others = ['.download.99999999.part', `.busy.plyscope-${process.pid}.part`];
  for (const name of others) fs.writeFileSync(inFolder(name), '');
  exportTo('small', 'nim', 'csv');
  expect(fs.readdirSync(folder).sort()).toEqual([...others, 'large', 'small'].sort());
});

test('a rename is tried again while another program holds the file', () => {
  const locked = () => {
    throw Object.assign(new Error('locked'), { code: 'EBUSY', syscall: 'rename' });
  };
  const rename = vi.spyOn(fs, 'renameSync');
  rename.mockImplementationOnce(locked).mockImplementationOnce(locked);
  writeAtomically(inFolder('file'), ['first']);

  rename.mockImplementation(locked);
  expect(() => writeAtomically(inFolder('file'), ['second'])).toThrow('another program');
  expect([fs.readdirSync(folder), read('file')]).toEqual([['file'], 'first']);
});

test.runIf(fs.existsSync('/dev/full'))('a full standard output is reported in one line', () => {
  const full = fs.openSync('/dev/full', 'w');
  const options = { stdio: ['ignore', full, 'pipe'], encoding: 'utf8' };
  const { status, stderr } = spawnSync(process.execPath, [BIN, 'solve', 'nim'], options);
  fs.closeSync(full);
  expect([status, stderr]).toEqual([
    1,
    'plyscope: Cannot write to standard output: the disk is full.\n',
  ]);
});

describe('several pages replace the old ones together, or not at all', () => {
  const names = [1, 2, 3].map((page) => `${'a long name '.repeat(8)}${page}.svg`);
  const writeAll = () => [
    ...writeInSteps(names.map((name) => ({ file: inFolder(name), content: [`new ${name}`] }))),
  ];
  beforeEach(() => fs.writeFileSync(inFolder(names[0]), 'old'));

  test('all are written', () => {
    writeAll();
    expect(fs.readdirSync(folder).map(read)).toEqual(names.map((name) => `new ${name}`));
  });

  test('a page cannot be written', () => {
    fs.mkdirSync(inFolder(names[1]));
    expect(writeAll).toThrow(`Cannot write ${inFolder(names[1])}`);
    expect([fs.readdirSync(folder), read(names[0])]).toEqual([names.slice(0, 2), 'old']);
  });

  test('the last cannot take its place', () => {
    const rename = fs.renameSync;
    vi.spyOn(fs, 'renameSync').mockImplementation((from, to) => {
      if (!to.endsWith(names[2])) return rename(from, to);
      throw Object.assign(new Error('full'), { code: 'ENOSPC', syscall: 'rename' });
    });
    expect(writeAll).toThrow('the disk is full');
    expect([fs.readdirSync(folder), read(names[0])]).toEqual([[names[0]], 'old']);
  });
});
