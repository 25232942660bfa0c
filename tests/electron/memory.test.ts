import { afterEach, expect, test, vi } from 'vitest';
import { Host } from '../../electron/host';
import { MemoryBudget } from '../../electron/worker/memory-budget';
import { localThread } from '../support/local-thread';

const MEBIBYTE = 2 ** 20;
/** Each is allowed about 35 MiB. */
const LARGE = { game: 'bricks', rules: { heap: 1_300_000 } };
const UNDER = { position: '10', side: 0 };

let host;

function hostWith(mebibytes, startThread = localThread) {
  const platform = { destination: async () => null };
  host = new Host(startThread, platform, new MemoryBudget(() => mebibytes * MEBIBYTE));
}

const open = (session, choice = LARGE) => host.call('open', { session, choice });
const isOpen = async (session) =>
  'value' in (await host.call('valueAt', { session, position: '3' }));
const subgame = (session, at) => host.call('subgame', { session, at, traps: 1, limit: 1 });
const overview = () => host.call('overview', { session: 'job', choice: LARGE });

afterEach(() => host.dispose());

test('the last game makes way for the next only if both do not fit', async () => {
  hostWith(80);
  await open('small', { game: 'bricks', rules: {} });
  await open('first');
  await open('second');
  expect(await isOpen('first')).toBe(true);
  await open('third', { ...LARGE, from: '1300001' });
  const sessions = ['small', 'first', 'second', 'third'];
  expect(await Promise.all(sessions.map(isOpen))).toEqual([true, false, true, true]);
});

test('a game that is too large even alone puts out nothing', async () => {
  hostWith(50);
  await open('first');
  const { error } = await open('second', { game: 'bricks', rules: { heap: 2_000_000 } });
  expect(error.code).toBe('too-large');
  expect(await isOpen('first')).toBe(true);
});

test('a side job, a subgame and its export are refused beside a game that leaves no room', async () => {
  hostWith(50);
  const { start } = (await open('game')).value;
  const request = { format: 'csv', under: UNDER };
  const replies = [
    await overview(),
    await subgame('game', UNDER),
    await host.call('export', { session: 'game', name: 'under.csv', request }),
  ];
  for (const { error } of replies) expect(error.message).toMatch(/what is open already takes/);
  expect(await subgame('game', start)).toHaveProperty('value');
  await host.call('close', { session: 'game' });
  expect(await overview()).toHaveProperty('value');
});

test('a job gives its memory back, and a subgame keeps it', async () => {
  hostWith(80);
  await open('game');
  expect(await overview()).toHaveProperty('value');
  expect(await subgame('game', UNDER)).toHaveProperty('value');
  expect((await overview()).error.code).toBe('too-large');
});

test('a board game is estimated once, in its own thread, and then has room made for it', async () => {
  const threads = [];
  hostWith(120, () => {
    const thread = localThread();
    threads.push(vi.spyOn(thread, 'run'));
    return thread;
  });
  await open('first');
  const tooLarge = await open('large', { game: 'hex', rules: { size: 4 } });
  expect(tooLarge.error.code).toBe('too-large');
  expect(await isOpen('first')).toBe(true);

  const params = { session: 'board', choice: { game: 'sim', rules: { symmetry: false } } };
  const [cost, opened, asked] = await Promise.all([
    host.call('cost', params),
    host.call('open', params),
    subgame('board', { position: 'nonsense', side: 0 }),
  ]);
  expect(cost.value.bytes).toBeGreaterThan(32 * MEBIBYTE);
  expect(opened.value.positions).toBe(2_230_702);
  expect(asked.error.code).not.toBe('closed');
  expect(await isOpen('first')).toBe(false);
  const tasks = threads.map((run) => run.mock.calls.map(([task]) => task.kind).slice(0, 2));
  expect(tasks).toContainEqual(['estimate', 'open']);
});
