import { boxFor, graphmlDocument, type Key } from '../../document/graphml-writer';
import { roundCoordinate } from '../../figure/markup';
import { LIGHT } from '../../figure/palette';
import { regionStyle } from '../../figure/styles';
import type { ViewEdge } from '../drawing/drawing';
import { edgeColour, playerOf, type ExportGraph, type ExportNode } from './graph';
import type { GraphFormat } from './source';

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

const MARGIN_KEY: Key<ExportNode> = ['margin', 'double', (node) => node.margin ?? null];

const STANDS_FOR_KEY: Key<ExportNode> = ['stands_for', 'int', (node) => node.standsFor ?? null];

const LAYOUT_KEYS: Key<ExportNode>[] = [
  ['x', 'double', (node) => roundCoordinate(node.x)],
  ['y', 'double', (node) => roundCoordinate(node.y)],
  ['r', 'int', (node) => channel(node, 0)],
  ['g', 'int', (node) => channel(node, 1)],
  ['b', 'int', (node) => channel(node, 2)],
];

const EDGE_KEYS: Key<ViewEdge>[] = [
  ['label', 'string', (edge) => edge.label],
  ['trap', 'boolean', (edge) => edge.trap],
  ['player', 'string', playerOf],
];

function writeGraphml(graph: ExportGraph, game: string, rules: string): Iterable<string> {
  // An editor may give the nodes new ids, and then only this mark still finds the start.
  const startKey: Key<ExportNode> = ['is_start', 'boolean', ({ id }) => id === graph.start || null];
  // This tells where a view stops from where an editor has deleted the moves.
  const cutOffKey: Key<ExportNode> = [
    'cut_off',
    'boolean',
    ({ id }) => graph.cutOff.has(id) || null,
  ];
  const { moverAt } = graph;
  const moverKeys: Key<ExportNode>[] = moverAt
    ? [['mover', 'string', ({ id }) => moverAt(id)]]
    : [];
  const marks = graph.cutOff.size > 0 ? [startKey, cutOffKey] : [startKey];
  return graphmlDocument({
    graph: { game, rules, start: graph.start },
    nodes: {
      all: graph.nodes(),
      keys: [
        ...NODE_KEYS,
        ...(graph.scored ? [MARGIN_KEY] : []),
        ...(graph.merged ? [STANDS_FOR_KEY] : []),
        ...moverKeys,
        ...marks,
        ...(graph.laidOut ? LAYOUT_KEYS : []),
      ],
      look: (node) => ({
        ...node,
        ...(!graph.laidOut && boxFor(node.title)),
        style: regionStyle(node.tone, node.certain),
      }),
    },
    edges: {
      all: graph.edges(),
      keys: EDGE_KEYS,
      look: (edge) => ({ ...edge, colour: edgeColour(edge) ?? LIGHT.branch, dashed: edge.trap }),
    },
  });
}

export const graphGraphml: GraphFormat = {
  name: 'graphml',
  label: 'GraphML',
  about:
    'With outcomes, distances, traps and pathways, for yEd, Gephi, Cytoscape, NetworkX or igraph.',
  ofView: true,
  tables: [],
  answers: true,
  sampled: () => true,
  write: (source) => writeGraphml(source.graph(), source.overview.game, source.words),
};
