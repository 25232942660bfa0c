import { textWidth } from '../figure/font';
import type { Rect } from '../figure/geometry';
import { element, escapeXml } from '../figure/markup';
import { NODE_FONT, NODE_HEIGHT } from '../figure/metrics';
import { LIGHT } from '../figure/palette';
import type { NodeStyle, NodeShape } from '../figure/styles';

export type Key<T> = [
  name: string,
  type: 'string' | 'int' | 'double' | 'boolean',
  read: (item: T) => string | number | boolean | null,
];

interface NodeLook extends Rect {
  id: string;
  title: string;
  style: NodeStyle;
}

interface EdgeLook {
  from: string;
  to: string;
  label: string;
  colour: string;
  dashed: boolean;
}

interface Items<T, Look> {
  all: Iterable<T>;
  keys: Key<T>[];
  look: (item: T) => Look;
}

const Y_SHAPES: Partial<Record<NodeShape, string>> = {
  round: 'rectangle',
  hexagon: 'hexagon',
  hill: 'trapezoid',
  bowl: 'trapezoid2',
};

function declareKeys<T>(owner: string, keys: Key<T>[]): string {
  const key = ([name, type]: Key<T>): string =>
    element('key', { id: `${owner}_${name}`, for: owner, 'attr.name': name, 'attr.type': type });
  return keys.map((each) => `${key(each)}\n`).join('');
}

/** yEd goes by `yfiles.type`. Gephi logs an error for any key that has no `attr.type`. */
function declareGraphicsKey(owner: string): string {
  const types = { 'yfiles.type': `${owner}graphics`, 'attr.type': 'string' };
  return `${element('key', { id: `${owner}_graphics`, for: owner, ...types })}\n`;
}

function data<T>(owner: string, keys: Key<T>[], item: T): string {
  let markup = '';
  for (const [name, , read] of keys) {
    const value = read(item);
    if (value !== null) markup += `<data key="${owner}_${name}">${escapeXml(String(value))}</data>`;
  }
  return markup;
}

/** yEd shows labels and colours from this markup alone. */
/** A box that holds a title, for a node that no drawing has placed or sized. */
export function boxFor(title: string): Rect {
  return { x: 0, y: 0, width: Math.ceil(textWidth(title, NODE_FONT)) + 14, height: NODE_HEIGHT };
}

function nodeGraphics({ title, style, x, y, width, height }: NodeLook): string {
  // A view's nodes are sized for their short texts, so the full one is set smaller.
  const fontSize = Math.floor(Math.min(12, (12 * (width - 4)) / textWidth(title, 12)));
  const shape = [
    element('y:Geometry', { x: x - width / 2, y: y - height / 2, width, height }),
    element('y:Fill', { color: LIGHT[style.fill] }),
    element('y:BorderStyle', { color: LIGHT[style.stroke], type: 'line', width: 1 }),
    element('y:NodeLabel', { textColor: LIGHT[style.ink], fontSize }, escapeXml(title)),
    element('y:Shape', { type: Y_SHAPES[style.shape] ?? 'roundrectangle' }),
  ];
  return element('data', { key: 'node_graphics' }, element('y:ShapeNode', {}, shape.join('')));
}

function edgeGraphics({ colour, dashed, label }: EdgeLook): string {
  const line = [
    element('y:LineStyle', { color: colour, type: dashed ? 'dashed' : 'line', width: 1 }),
    element('y:Arrows', { source: 'none', target: 'standard' }),
    element('y:EdgeLabel', {}, escapeXml(label)),
  ];
  return element('data', { key: 'edge_graphics' }, element('y:PolyLineEdge', {}, line.join('')));
}

/** The yFiles markup comes before the plain keys: NetworkX lets whichever is later win. */
export function* graphmlDocument<N, E>(parts: {
  graph: Record<'game' | 'rules' | 'start', string>;
  nodes: Items<N, NodeLook>;
  edges: Items<E, EdgeLook>;
}): Iterable<string> {
  const { nodes, edges } = parts;
  const graphKeys = Object.entries(parts.graph).map(([name, text]): Key<null> => [
    name,
    'string',
    () => text,
  ]);
  yield '<?xml version="1.0" encoding="UTF-8"?>\n';
  yield '<graphml xmlns="http://graphml.graphdrawing.org/xmlns" xmlns:y="http://www.yworks.com/xml/graphml">\n';
  yield declareGraphicsKey('node') + declareGraphicsKey('edge');
  yield (
    declareKeys('graph', graphKeys) +
    declareKeys('node', nodes.keys) +
    declareKeys('edge', edges.keys)
  );
  yield `<graph id="game" edgedefault="directed">\n${data('graph', graphKeys, null)}\n`;
  for (const node of nodes.all) {
    const look = nodes.look(node);
    const content = element('desc', {}, escapeXml(look.title)) + nodeGraphics(look);
    yield `${element('node', { id: look.id }, content + data('node', nodes.keys, node))}\n`;
  }
  for (const edge of edges.all) {
    const look = edges.look(edge);
    yield `${element('edge', { source: look.from, target: look.to }, edgeGraphics(look) + data('edge', edges.keys, edge))}\n`;
  }
  yield '</graph>\n</graphml>\n';
}
