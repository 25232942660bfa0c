import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { XMLValidator } from 'fast-xml-parser';
import { afterAll, expect, test } from 'vitest';
import { BIN, readGraphml, temporaryFolder } from '../support/files';
import { plyscope } from '../support/process';
import { python, withoutPython } from '../support/python';

const folder = temporaryFolder();
afterAll(() => fs.rmSync(folder, { recursive: true }));

function exported(format, ...rules) {
  const file = path.join(folder, `graph.${format}`);
  const { status, stderr } = plyscope(
    'export',
    'chopsticks',
    ...rules,
    '--format',
    format,
    '--output',
    file,
  );
  expect([status, stderr]).toEqual([0, '']);
  return file;
}

test('GraphML holds the whole graph with its keys', () => {
  const { nodes, edges, start, game, rules } = readGraphml(
    exported('graphml', '--preset', 'expanded'),
  );
  const count = (list, key) =>
    list.filter((each) => each[key] !== undefined && each[key] !== false).length;
  expect([game, nodes.length, edges.length]).toEqual(['chopsticks', 208, 673]);
  expect(rules).toContain('6 wraps to 1');
  expect(
    ['distance', 'trap_depth', 'on_shortest', 'on_longest'].map((key) => count(nodes, key)),
  ).toEqual([108, 139, 5, 26]);
  expect(nodes.find(({ id }) => id === start)).toMatchObject({
    label: '(1,1) (1,1)',
    outcome: 'draw',
    generation: 1,
    trap_depth: 25,
  });
  expect(edges.filter(({ source, trap }) => source === start && trap)).toMatchObject([
    { label: 'transfer to (2,0)' },
  ]);
});

test('a graph too large to draw is written whole, with no layout', () => {
  const rules = ['--hands', '3', '--fingers', '7'];
  const { positions, moves } = JSON.parse(
    plyscope('solve', 'chopsticks', ...rules, '--json').stdout,
  );
  const { nodes, edges } = readGraphml(exported('graphml', ...rules));
  expect([nodes.length, edges.length, nodes[0].x]).toEqual([positions, moves, undefined]);
});

test.skipIf(withoutPython)('NetworkX and igraph read the GraphML', () => {
  const script = `
import igraph, json, networkx, sys
n = networkx.read_graphml(sys.argv[1])
i = igraph.Graph.Read_GraphML(sys.argv[1])
print(json.dumps([
  [n.is_directed(), len(n), n.size(), n.nodes[n.graph["start"]]],
  [i.is_directed(), i.vcount(), i.ecount(), i.vs["outcome"].count("draw"), i["game"]]]))`;
  const file = exported('graphml', '--preset', 'expanded');
  const start = {
    label: '(1,1) (1,1)',
    trap_depth: 25,
    on_shortest: true,
    x: expect.any(Number),
  };
  expect(JSON.parse(spawnSync(python, ['-c', script, file], { encoding: 'utf8' }).stdout)).toEqual([
    [true, 208, 673, expect.objectContaining(start)],
    [true, 208, 673, 100, 'chopsticks'],
  ]);
});

test('a file far larger than the heap is streamed', () => {
  const file = path.join(folder, 'large.graphml');
  const game = ['chopsticks', '--preset', 'rollover', '--hands', '3', '--fingers', '9'];
  const args = [
    '--max-old-space-size=48',
    BIN,
    'export',
    ...game,
    '--format',
    'graphml',
    '--output',
    file,
  ];
  expect(spawnSync(process.execPath, args).status).toBe(0);
  expect(fs.statSync(file).size).toBeGreaterThan(90e6);
});

test('an export that cannot be written says why', () => {
  const file = path.join(folder, 'missing', 'graph.graphml');
  const { status, stderr } = plyscope(
    'export',
    'chopsticks',
    '--format',
    'graphml',
    '--output',
    file,
  );
  expect([status, stderr]).toEqual([
    2,
    `plyscope: Cannot write ${file}: there is no such file or folder.\n`,
  ]);
});

const linesOf = (file) => fs.readFileSync(file, 'utf8').trimEnd().split('\n');

test('CSV holds positions, moves or traps', () => {
  const table = (...more) => linesOf(exported('csv', '--preset', 'expanded', ...more));
  const [positions, moves, traps] = [table(), table('--table', 'moves'), table('--table', 'traps')];
  expect([positions.length, moves.length, traps.length]).toEqual([209, 674, 140]);
  expect(positions[1]).toBe('"(1,1) (1,1)",draw,,1,25,false,true,false,,');
  expect(moves.slice(0, 2)).toEqual(['from,to,move', '"(1,1) (1,1)","(2,1) (1,1)",hit 1 with 1']);
  expect(traps[1]).toBe('"(1,1) (1,1)",draw,25,"(1,1) (2,0)","(2,1) (1,1)"');
});

test('DOT holds every position and move', () => {
  const lines = linesOf(exported('dot'));
  expect(lines.filter((line) => line.includes(' -> '))).toHaveLength(158);
  expect(lines.filter((line) => line.includes('outcome="win"'))).toHaveLength(57);
});

test('SVG draws every move, with the rules and legend, and is refused for a huge graph', () => {
  const svg = fs.readFileSync(exported('svg', '--preset', 'expanded-strict'), 'utf8');
  expect(XMLValidator.validate(svg)).toBe(true);
  expect(svg.match(/<path /g).length).toBeGreaterThan(2000);
  expect(svg).toMatch(/Win regions.*No transferring straight back/s);
  const file = path.join(folder, 'huge.svg');
  const { status, stderr } = plyscope(
    'export',
    'chopsticks',
    '--players',
    '3',
    '--format',
    'svg',
    '--output',
    file,
  );
  expect([status, fs.existsSync(file), stderr]).toEqual([
    2,
    false,
    expect.stringContaining('7,525 positions'),
  ]);
});

test('a board game without answers is its tree, and does not say who wins', () => {
  const file = path.join(folder, 'sheet.svg');
  plyscope('export', 'nim', '--heaps', '2,2', '--format', 'svg', '--no-answers', '--output', file);
  const svg = fs.readFileSync(file, 'utf8');
  expect(svg).toContain('MAX');
  expect(svg).not.toMatch(/best play/i);
});
