import fs from 'node:fs';
import path from 'node:path';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Host } from '../../electron/host';
import { writeAtomically } from '../../electron/storage/files';
import { SolverThread } from '../../electron/worker/thread';
import { ROOT, temporaryFolder } from '../support/files';

const BASE = { game: 'chopsticks', rules: {} };
const sized = (fingers) => ({
  game: 'chopsticks',
  preset: 'expanded',
  rules: { hands: 3, fingers },
});

let folder, host, workers;
const noteWorker = (worker) => workers.push(worker);
const working = (session) =>
  vi.waitUntil(async () => (await host.call('progress', { session })).value, {
    timeout: 30_000,
    interval: 10,
  });

beforeEach(() => {
  folder = temporaryFolder();
  workers = [];
  process.on('worker', noteWorker);
  const destination = async (name) => ({ file: path.join(folder, name), saved: { path: name } });
  host = new Host(() => new SolverThread(path.join(ROOT, 'dist/node/worker.cjs')), { destination });
});

afterEach(async () => {
  process.off('worker', noteWorker);
  await host.dispose();
  fs.rmSync(folder, { recursive: true });
});

test('a forecast that is asked for after its game has begun to open leaves that game alone', async () => {
  const params = { session: 'late', choice: BASE };
  const [opened] = await Promise.all([host.call('open', params), host.call('cost', params)]);
  expect(opened.error).toBeUndefined();
  expect((await host.call('pathways', { session: 'late' })).value.shortest.moves).toBe(5);
});

test('a solve reports progress, and closing it leaves another game open', async () => {
  await host.call('open', { session: 'small', choice: BASE });
  const opening = host.call('open', { session: 'large', choice: sized(30) });
  expect(await working('large')).toHaveProperty('phase');
  await host.call('close', { session: 'large' });
  expect((await opening).error.code).toBe('closed');
  expect((await host.call('pathways', { session: 'small' })).value.shortest.moves).toBe(5);
});

test('a cancelled export leaves no file, and keeps the solved game', async () => {
  await host.call('open', { session: 's', choice: sized(14) });
  const exporting = host.call('export', {
    session: 's',
    name: 'big.graphml',
    request: { format: 'graphml' },
  });
  await vi.waitUntil(async () => (await working('s')).phase.startsWith('Writing'), {
    timeout: 30_000,
  });
  await host.call('cancel', { session: 's' });
  expect((await exporting).error.code).toBe('cancelled');
  expect(fs.readdirSync(folder)).toEqual([]);
  expect((await host.call('traps', { session: 's', limit: 3 })).value.rows).toHaveLength(3);
});

test('a worker’s death is an error that leaves no file, and the next solve works', async () => {
  await host.call('open', { session: 's', choice: sized(14) });
  const exporting = host.call('export', {
    session: 's',
    name: 'big.graphml',
    request: { format: 'graphml' },
  });
  await vi.waitUntil(() => fs.readdirSync(folder).length > 0, { timeout: 30_000 });
  await Promise.all(workers.map((worker) => worker.terminate()));
  expect((await exporting).error.code).toBe('worker-died');
  expect(fs.readdirSync(folder)).toEqual([]);
  expect((await host.call('pathways', { session: 's' })).error.code).toBe('worker-died');
  expect((await host.call('open', { session: 't', choice: BASE })).value.positions).toBe(92);
});

test('requests are checked, and a file name cannot be a path', async () => {
  const codeOf = async (method, params) => (await host.call(method, params)).error?.code;
  expect(await codeOf('constructor', {})).toBe('bad-input');
  expect(await codeOf('traps', { session: 's', limit: -1 })).toBe('bad-input');
  expect(await codeOf('save', { name: '../up.png', bytes: new Uint8Array(1) })).toBe('bad-input');
  expect(await codeOf('open', { session: 's', choice: sized(500) })).toBe('too-large');
});

test('a write that fails part-way leaves the old file as it was', () => {
  const file = path.join(folder, 'kept.txt');
  fs.writeFileSync(file, 'old');
  function* failing() {
    yield 'x'.repeat(200_000);
    throw new Error('failed');
  }
  expect(() => writeAtomically(file, failing())).toThrow('failed');
  expect([fs.readdirSync(folder), fs.readFileSync(file, 'utf8')]).toEqual([['kept.txt'], 'old']);
});

test('twenty solves, each cancelled part-way, leave no thread and no memory behind', async () => {
  const resident = [];
  for (let round = 0; round < 20; round++) {
    const opening = host.call('open', { session: 's', choice: sized(28) });
    await working('s');
    await host.call('close', { session: 's' });
    expect((await opening).error.code).toBe('closed');
    resident.push(process.memoryUsage.rss() / 2 ** 20);
  }
  // One spare thread may be waiting. A thread that is kept would hold over 10 MiB.
  expect(workers.filter(({ threadId }) => threadId !== -1).length).toBeLessThanOrEqual(1);
  expect(Math.min(...resident.slice(16)) - Math.max(...resident.slice(0, 4))).toBeLessThan(100);
});

test('a thread that has solved a small game is lent again, with nothing of that game', async () => {
  await host.call('open', { session: 'first', choice: BASE });
  await host.call('close', { session: 'first' });
  await host.call('sum', { session: 'second', expression: '1' });
  expect((await host.call('pathways', { session: 'second' })).error.code).toBe('closed');
  const nim = await host.call('open', { session: 'second', choice: { game: 'nim', rules: {} } });
  expect(nim.value.positions).toBe(48);
  expect((await host.call('pathways', { session: 'first' })).error.code).toBe('closed');
});
