import fs from 'node:fs';
import path from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { Host } from '../../electron/host';
import { temporaryFolder } from '../support/files';
import { localThread } from '../support/local-thread';

let folder;
let host;

beforeAll(() => {
  folder = temporaryFolder();
  const destination = async (name) => ({ file: path.join(folder, name), saved: { path: name } });
  host = new Host(localThread, { destination });
});

afterAll(async () => {
  await host.dispose();
  fs.rmSync(folder, { recursive: true });
});

async function call(method, params = {}) {
  const reply = await host.call(method, { session: 'side', ...params });
  if (reply.error) throw new Error(reply.error.message);
  return reply.value;
}

describe('formats', () => {
  test('are listed for each model', async () => {
    const { graph, strategic } = (await call('catalogue')).formats;
    expect(graph.map(({ name }) => name)).toEqual(['graphml', 'dot', 'csv', 'efg']);
    expect(strategic.map(({ name }) => name)).toEqual(['efg', 'graphml', 'dot', 'csv', 'nfg']);
    expect(graph[2].tables).toEqual(['positions', 'moves', 'traps']);
    expect(graph[3]).toMatchObject({
      name: 'efg',
      label: 'Gambit',
      about: 'Unfolded into a tree, for Gambit or the Payoffs workspace.',

      ofView: false,
      tables: [],
      answers: false,
    });
  });

  test('can all be written, with each of their tables', async () => {
    await call('open', { session: 'graph', choice: { game: 'nim', rules: {}, from: '1,2' } });
    await call('openTree', { session: 'strategic', source: { game: 'poker', rules: {} } });
    for (const [session, formats] of Object.entries((await call('catalogue')).formats)) {
      for (const { name: format, tables } of formats) {
        const name = `${session}.${format}`;
        for (const table of [undefined, ...tables]) {
          await call('export', { session, name, request: { format, table } });
          expect(fs.statSync(path.join(folder, name)).size, name).toBeGreaterThan(30);
        }
      }
    }
  });
});

describe('sums', () => {
  /** One heap, from which up to `most` may be taken. */
  const takeAway = (start, most) => ({
    game: 'script',
    rules: {
      source: `export const start = ${start};
        export const moves = (n) => [1, 2, 3].filter((k) => k <= ${most} && k <= n).map((k) => n - k);`,
    },
  });
  const games = { own: takeAway(7, 2), own2: takeAway(7, 3) };

  test('hold several games of the user’s, each under its own name', async () => {
    const expression = 'own() + OWN2 ()';
    const sum = await call('sum', { games, expression });
    expect(sum.text).toBe('own(7) + own2(7)');
    expect(sum.parts.map(({ value }) => value.heap)).toEqual([1, 3]);
    const { part, index } = sum.sides[0].moves.find((move) => move.wins && move.part === 1);
    expect(await call('playSum', { games, expression, side: 0, part, index })).toBe(
      'own(7) + own2(5)',
    );
    expect((await call('sum', { games, expression: 'own2()' })).noGraph).toBeNull();
    const { relation } = await call('equivalence', { games, expressions: ['own(4)', 'own2(5)'] });
    expect(relation).toBe('equal');
  });

  test('follow an edit to the rules', async () => {
    const heapOf = async (own) =>
      (await call('calculate', { games: { own }, expression: 'own()' })).value.heap;
    expect(await heapOf(games.own)).toBe(1);
    expect(await heapOf(games.own2)).toBe(3);
  });

  test('need only the games that they name', async () => {
    const broken = { game: 'script', rules: { source: '(' } };
    const params = { games: { ...games, own3: broken } };
    await call('sum', { ...params, expression: 'own2()' });
    await expect(call('sum', { ...params, expression: 'own3()' })).rejects.toThrow('syntax error');
    await expect(call('sum', { ...params, expression: 'own4()' })).rejects.toThrow(
      'own4(…) stands for',
    );
  });

  test('keep Left and Right once the partizan parts have been played out', async () => {
    const expression = 'nim(2) + *';
    const plain = await call('sum', { expression, began: 'nim(3) + own2()' });
    expect(plain).toMatchObject({ impartial: true, partizan: false });
    const sum = await call('sum', { expression, began: 'nim(2) + own2() + {*|0}' });
    expect(sum).toMatchObject({ impartial: true, partizan: true });
    expect(sum.sides).toHaveLength(2);
    expect((await call('sum', { expression: '1' })).partizan).toBe(true);
  });
});

test('a closed thread fails the tasks that it has not ended', async () => {
  const thread = localThread();
  const opening = thread.run({
    kind: 'open',
    choice: { game: 'nim', rules: {} },
    availableBytes: Infinity,
  });
  await thread.close();
  await expect(opening).rejects.toMatchObject({ code: 'closed' });
});
