import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { readGraphml, temporaryFolder } from '../support/files';
import { plyscope } from '../support/process';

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
  expect(rules).toContain('rollover');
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

const python = ['/usr/bin/python3', 'python3'].find(
  (program) => spawnSync(program, ['-c', 'import networkx, igraph']).status === 0,
);

test.skipIf(!python && !process.env.PLYSCOPE_REQUIRE?.includes('python'))(
  'NetworkX and igraph read the GraphML',
  () => {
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
    expect(
      JSON.parse(spawnSync(python, ['-c', script, file], { encoding: 'utf8' }).stdout),
    ).toEqual([
      [true, 208, 673, expect.objectContaining(start)],
      [true, 208, 673, 100, 'chopsticks'],
    ]);
  },
);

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
