import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { FIXTURE, ROOT, temporaryFolder } from '../support/files';
import { plyscope } from '../support/process';
import { python, withoutPython } from '../support/python';

const folder = temporaryFolder();
afterAll(() => fs.rmSync(folder, { recursive: true }));

const NIM = path.join(ROOT, 'tests/fixtures/nim.js');
const json = (...args) => JSON.parse(plyscope(...args, '--json').stdout);

function written(name, text) {
  fs.writeFileSync(path.join(folder, name), text);
  return path.join(folder, name);
}

test('rules, a graph and a study are each a GAME', () => {
  expect(json('solve', NIM, '--from', '3,2,1')).toMatchObject({
    outcome: 'loss',
    grundy: 0,
    positions: 14,
  });
  expect(json('pathways', NIM).longest.moves).toBe(12);
  expect(json('tree', NIM, '--from', '1,1,0')).toMatchObject({ nodes: 3, value: '-1' });
  expect(json('value', 'own(5,0,0) + own() + *4', '--own', NIM).value).toBe('*3');
  const list = path.join(folder, 'moves.txt');
  plyscope('export', NIM, '--format', 'csv', '--table', 'moves', '--output', list);
  expect(json('solve', list)).toMatchObject({
    start: '5,4,3',
    grundy: 2,
    moves: json('solve', 'nim').moves,
  });
  expect(json('solve', FIXTURE).game).toBe('chopsticks');
});

test('own options are flags, a family is solved, and a sum of own games has a graph', () => {
  const file = written(
    'take.js',
    `export const options = { heap: 200, mostTaken: 3, limit: 1 };
export const start = ({ heap, limit }) => heap * limit;
export const moves = (n, o) => Array.from({ length: Math.min(n, o.mostTaken) }, (_, k) => n - k - 1);`,
  );
  expect(json('solve', file, '--heap', '7', '--most-taken=2', '--set', 'limit=2')).toMatchObject({
    start: '14',
    grundy: 2,
  });
  expect(json('family', file, '--up-to', '11')).toMatchObject({
    values: [0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3],
    period: { from: 0, length: 4 },
  });
  expect(json('solve', 'sum', '--parts', 'own(7) + nim(2)', '--own', file)).toMatchObject({
    positions: 24,
    grundy: 1,
  });
});

test('each command that reads a file puts its question, and takes the answer', () => {
  const file = written('parted.csv', 'from,to\nb,a\nc,b\nd,a\n');
  const output = path.join(folder, 'parted.efg');
  for (const args of [
    ['solve', file, '--json'],
    ['tree', file],
    ['export', file, '--format', 'efg', '--output', output],
    ['value', 'own()', '--own', file],
    ['solve', 'sum', '--parts', 'own()', '--own', file],
  ]) {
    expect(plyscope(...args)).toMatchObject({
      status: 2,
      stdout: '',
      stderr: expect.stringMatching(/Where does play start\?.*--read start-c.*--read start-d/s),
    });
    expect(plyscope(...args, '--read', 'start-c')).toMatchObject({
      status: 0,
      stderr: 'plyscope: warning: parted.csv: the start, “c”, never reaches “d”.\n',
    });
  }
  expect(plyscope('solve', file, '--from', 'c').stderr).toBe('');
  expect(plyscope('solve', file, '--read', 'start-c', '--read', 'header')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('--read header'),
  });
});

test('a CSV file has a byte-order mark only if one is asked for', () => {
  const output = path.join(folder, 'marked.csv');
  const exported = (...args) => {
    plyscope('export', ...args, '--format', 'csv', '--output', output);
    return fs.readFileSync(output, 'utf8');
  };
  expect(exported('bricks', '--bom')).toBe(`\ufeff${exported('bricks')}`);
  expect(exported('poker', '--bom')).toMatch(/^\ufeffnode,/);
  expect(plyscope('export', 'nim', '--format', 'dot', '--bom', '--output', output).status).toBe(2);
});

test.each([
  // Neither array passes the limit alone. Little is filled, so a busy machine is not out of time first.
  [
    'const all = [new Uint8Array(5e7), new Uint8Array(2.3e8)];',
    /line 2, position 0: moves used more than 256 MiB/,
  ],
  ['Array(2 ** 32 - 1).includes(1);', /position 0: moves ran for more than 3 seconds/],
  [
    'return Array.from({ length: 5000 }, (_, i) => 5000 * n + i + 1);',
    /more than 1,200,000 positions.*may never end.*position \d+/,
  ],
])('rules that run away are stopped: %s', (body, message) => {
  const file = written('a.js', `export const start = 0;\nexport function moves(n) { ${body} }`);
  expect(plyscope('solve', file)).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(message),
  });
});

test.skipIf(withoutPython)(
  'a graph is the same game after NetworkX and igraph have written it',
  () => {
    const [ours, ...theirs] = ['ours', 'nx', 'ig', 'plain'].map((name) =>
      path.join(folder, `${name}.graphml`),
    );
    plyscope(
      'export',
      'chopsticks',
      '--preset',
      'expanded',
      '--format',
      'graphml',
      '--output',
      ours,
    );
    const script = `
import sys, networkx, igraph
ours, nx, ig, plain = sys.argv[1:]
networkx.write_graphml(networkx.read_graphml(ours), nx)
igraph.Graph.Read_GraphML(ours).write_graphml(ig)
networkx.write_graphml(networkx.DiGraph([(n, n - k) for n in range(9, 0, -1) for k in (1, 2) if k <= n]), plain)`;
    expect(spawnSync(python, ['-W', 'ignore', '-c', script, ours, ...theirs]).status).toBe(0);
    for (const file of theirs.slice(0, 2))
      expect(json('solve', file)).toMatchObject({
        start: '(1,1) (1,1)',
        wins: 73,
        losses: 35,
        draws: 100,
      });
    expect(json('solve', theirs[2])).toMatchObject({ start: '9', outcome: 'loss', distance: 6 });
  },
);
