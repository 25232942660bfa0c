// A random graph, written in each of the ways in which users give a game of their own.

import fc from 'fast-check';

/** Nodes, each `{ moves, ending }`. Play starts at node 0, and a move may be given twice. */
export const anyNodes = fc
  .tuple(fc.integer({ min: 2, max: 14 }), fc.boolean())
  .chain(([size, acyclic]) => {
    const node = fc.record({
      moves: fc.array(fc.nat(size - 1), { maxLength: 4 }),
      ending: fc.constantFrom('loss', 'win', 'draw'),
    });
    return fc.array(node, { minLength: size, maxLength: size }).map((nodes) =>
      nodes.map(({ moves, ending }, from) => ({
        moves: moves.filter((to) => !acyclic || to > from),
        ending,
      })),
    );
  })
  .filter(([start]) => start.moves.length > 0);

/** Each node's position is a number, a string, a pair or an object, and holds no other digits than its own. */
function writeRules(nodes, style) {
  const shapes = [(n) => n, (n) => `p${n}`, (n) => [n, 'x'], (n) => ({ at: n, on: true })];
  const positions = nodes.map((_, node) => shapes[style % shapes.length](node));
  const source = `
    const nodes = ${JSON.stringify(nodes)};
    const positions = ${JSON.stringify(positions)};
    const nodeAt = (position) => nodes[/\\d+/.exec(JSON.stringify(position))[0]];
    export const start = positions[0];
    export const moves = (position) => nodeAt(position).moves.map((to) => positions[to]);
    export const ending = (position) => nodeAt(position).ending;`;
  return { game: 'script', rules: { source } };
}

function writeMoveList(nodes, style) {
  const rows = [['from', 'to', 'ending']];
  for (const [from, { moves, ending }] of nodes.entries()) {
    for (const to of moves) rows.push([`p${from}`, `p${to}`, '']);
    if (moves.length === 0) rows.push([`p${from}`, '', ending]);
  }
  const delimiter = [',', ';', '\t'][style % 3];
  const file = rows.map((row) => row.join(delimiter)).join('\n');
  return { game: 'graph', rules: { name: 'moves.csv' }, from: 'p0', file };
}

/** The nodes come before the edges or after them. */
function writeGraphml(nodes, style) {
  const nodeTags = nodes.map(
    ({ moves, ending }, node) =>
      `<node id="p${node}"><data key="d0">${moves.length > 0 ? '' : ending}</data></node>`,
  );
  const edgeTags = nodes.flatMap(({ moves }, from) =>
    moves.map((to) => `<edge source="p${from}" target="p${to}"/>`),
  );
  const tags = style % 2 === 0 ? [...nodeTags, ...edgeTags] : [...edgeTags, ...nodeTags];
  const file = `<graphml>
    <key id="d0" for="node" attr.name="outcome"/>
    <graph edgedefault="directed">${tags.join('\n')}</graph>
  </graphml>`;
  return { game: 'graph', rules: { name: 'moves.graphml' }, from: 'p0', file };
}

/** Each gives a game's choice and its `file`, which need not show the start. `style` is any whole number, and varies the spelling. */
export const WRITERS = {
  'rules in JavaScript': writeRules,
  'a list of moves': writeMoveList,
  GraphML: writeGraphml,
};

/** The node that a position's text names, whichever writer wrote it. */
export const nodeNamed = (text) => Number(/\d+/.exec(text)[0]);
