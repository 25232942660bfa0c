import { element, escaped, rounded } from '../view/markup';
import { NODE_FONT, NODE_HEIGHT, textWidth } from '../view/metrics';
import { LIGHT } from '../view/palette';
import { regionStyle, type Shape } from '../view/styles';
import type { ViewEdge } from '../view/types';
import { playerOf, type ExportGraph, type ExportNode } from './graph';

type Value = string | number | boolean | null;
type Key<T> = [
  name: string,
  type: 'string' | 'int' | 'double' | 'boolean',
  read: (item: T) => Value,
];

function channel(node: ExportNode, index: number): number {
  const fill = LIGHT[regionStyle(node.tone, node.certain).fill];
  return parseInt(fill.slice(1 + 2 * index, 3 + 2 * index), 16);
}

const NODE_KEYS: Key<ExportNode>[] = [
  ['label', 'string', (node) => node.title],
  ['outcome', 'string', (node) => node.outcome],
  ['distance', 'int', (node) => node.distance],
  ['generation', 'int', (node) => node.generation],
  ['trap_depth', 'int', (node) => node.trapDepth],
  ['on_shortest', 'boolean', (node) => node.onShortest],
  ['on_longest', 'boolean', (node) => node.onLongest],
  ['grundy', 'int', (node) => node.grundy],
  ['value', 'string', (node) => node.value ?? null],
  ['certain', 'boolean', (node) => node.certain],
];

const LAYOUT_KEYS: Key<ExportNode>[] = [
  ['x', 'double', (node) => rounded(node.x)],
  ['y', 'double', (node) => rounded(node.y)],
  ['r', 'int', (node) => channel(node, 0)],
  ['g', 'int', (node) => channel(node, 1)],
  ['b', 'int', (node) => channel(node, 2)],
];

const EDGE_KEYS: Key<ViewEdge>[] = [
  ['label', 'string', (edge) => edge.label],
  ['trap', 'boolean', (edge) => edge.trap],
  ['player', 'string', playerOf],
];

const Y_SHAPES: Partial<Record<Shape, string>> = { round: 'rectangle', hexagon: 'hexagon' };

function declared<T>(owner: string, keys: Key<T>[]): string {
  return keys
    .map(
      ([name, type]) =>
        `${element('key', { id: `${owner}_${name}`, for: owner, 'attr.name': name, 'attr.type': type })}\n`,
    )
    .join('');
}

function data<T>(owner: string, keys: Key<T>[], item: T): string {
  let markup = '';
  for (const [name, , read] of keys) {
    const value = read(item);
    if (value !== null) markup += `<data key="${owner}_${name}">${escaped(String(value))}</data>`;
  }
  return markup;
}

/** yEd shows labels and colours from this markup alone. */
function nodeGraphics(node: ExportNode, laidOut: boolean): string {
  const style = regionStyle(node.tone, node.certain);
  const { x, y, width, height } = node;
  const geometry = laidOut
    ? { x: x - width / 2, y: y - height / 2, width, height }
    : { x: 0, y: 0, width: Math.ceil(textWidth(node.title, NODE_FONT)) + 14, height: NODE_HEIGHT };
  // The view's nodes are sized for their short texts, so the full one is set smaller.
  const fontSize = Math.floor(
    Math.min(12, (12 * (geometry.width - 4)) / textWidth(node.title, 12)),
  );
  const shape = [
    element('y:Geometry', geometry),
    element('y:Fill', { color: LIGHT[style.fill] }),
    element('y:BorderStyle', { color: LIGHT[style.stroke], type: 'line', width: 1 }),
    element('y:NodeLabel', { textColor: LIGHT[style.ink], fontSize }, escaped(node.title)),
    element('y:Shape', { type: Y_SHAPES[style.shape] ?? 'roundrectangle' }),
  ];
  return element('data', { key: 'node_graphics' }, element('y:ShapeNode', {}, shape.join('')));
}

function edgeGraphics({ trap, label, by }: ViewEdge): string {
  const line = [
    element('y:LineStyle', {
      color: by === undefined ? (trap ? LIGHT.trap : LIGHT.branch) : [LIGHT.left, LIGHT.right][by],
      type: trap ? 'dashed' : 'line',
      width: 1,
    }),
    element('y:Arrows', { source: 'none', target: 'standard' }),
    element('y:EdgeLabel', {}, escaped(label)),
  ];
  return element('data', { key: 'edge_graphics' }, element('y:PolyLineEdge', {}, line.join('')));
}

/** The yFiles markup comes before the plain keys: NetworkX lets whichever is later win. */
export function* graphml(graph: ExportGraph, game: string, rules: string): Iterable<string> {
  const nodeKeys = graph.laidOut ? [...NODE_KEYS, ...LAYOUT_KEYS] : NODE_KEYS;
  const graphKeys: Key<null>[] = [
    ['game', 'string', () => game],
    ['rules', 'string', () => rules],
    ['start', 'string', () => graph.start],
  ];
  yield '<?xml version="1.0" encoding="UTF-8"?>\n';
  yield '<graphml xmlns="http://graphml.graphdrawing.org/xmlns" xmlns:y="http://www.yworks.com/xml/graphml">\n';
  for (const owner of ['node', 'edge']) {
    yield `${element('key', { id: `${owner}_graphics`, for: owner, 'yfiles.type': `${owner}graphics` })}\n`;
  }
  yield declared('graph', graphKeys) + declared('node', nodeKeys) + declared('edge', EDGE_KEYS);
  yield `<graph id="game" edgedefault="directed">\n${data('graph', graphKeys, null)}\n`;
  for (const node of graph.nodes()) {
    const content = element('desc', {}, escaped(node.title)) + nodeGraphics(node, graph.laidOut);
    yield `${element('node', { id: node.id }, content + data('node', nodeKeys, node))}\n`;
  }
  for (const edge of graph.edges()) {
    const content = edgeGraphics(edge) + data('edge', EDGE_KEYS, edge);
    yield `${element('edge', { source: edge.from, target: edge.to }, content)}\n`;
  }
  yield '</graph>\n</graphml>\n';
}
