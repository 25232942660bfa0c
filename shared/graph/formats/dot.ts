import { dotDocument, type Statement } from '../../document/dot-writer';
import { LIGHT } from '../../figure/palette';
import { regionStyle, type NodeShape } from '../../figure/styles';
import { toneNames } from '../words/verdict';
import { edgeColour, playerOf, type ExportGraph } from './graph';
import type { GraphFormat, GraphSource } from './source';

/** The time that ranks take soars with the moves that join one line of play to another. */
const MAX_RANKED_JOINS = 100;

const DOT_SHAPES: Partial<Record<NodeShape, string>> = {
  hexagon: 'hexagon',
  hill: 'trapezium',
  bowl: 'invtrapezium',
};

function extentOf({ view, overview }: GraphSource): { nodes: number; tangled: boolean } {
  const positions = view?.nodes.length ?? overview.positions;
  const moves = view?.edges.length ?? overview.moves;
  const joins = moves - (positions - 1);
  return { nodes: positions, tangled: joins > MAX_RANKED_JOINS };
}

function* statementsOf(graph: ExportGraph): Iterable<Statement> {
  for (const node of graph.nodes()) {
    const { shape, fill, ink } = regionStyle(node.tone, node.certain);
    const look = {
      shape: DOT_SHAPES[shape] ?? 'box',
      style: shape === 'pill' ? 'filled,rounded' : 'filled',
      fillcolor: LIGHT[fill],
      fontcolor: LIGHT[ink],
      peripheries: node.id === graph.start && 2,
    };
    const facts = {
      outcome: node.outcome,
      distance: node.distance,
      // Graphviz reads an attribute called `margin` as the room round a label.
      final_lead: node.margin ?? null,
      stands_for: node.standsFor ?? null,
      trap_depth: node.trapDepth,
      grundy: node.grundy,
      value: node.value ?? null,
    };
    yield [[node.id], { label: node.title, ...look, ...facts }];
  }
  for (const edge of graph.edges()) {
    const { from, to, label, trap } = edge;
    yield [
      [from, to],
      { label, style: trap && 'dashed', color: edgeColour(edge), player: playerOf(edge) },
    ];
  }
}

function writeDot(source: GraphSource): Iterable<string> {
  const { overview, view, words } = source;
  const colouring = view?.colouring ?? (overview.seated ? 'winner' : 'mover');
  const names = toneNames(overview.sides);
  const regions =
    colouring === 'mover'
      ? `Wide base: ${names.win}. Wide top: ${names.loss}.`
      : `Box: ${names.first}. Hexagon: ${names.second}.`;
  const key = `${regions} Rounded: ${names.draw}. Solid: wins whatever is played. Dashed: trap move.`;
  const caption = `${overview.title}. ${words}\n${key}`;
  const heading = { name: overview.title, label: caption, ...extentOf(source) };
  return dotDocument(heading, statementsOf(source.graph()));
}

export const graphDot: GraphFormat = {
  name: 'dot',
  label: 'DOT',
  about: 'With labels, shapes and colours, for Graphviz.',
  ofView: true,
  tables: [],
  answers: true,
  sampled: () => true,
  write: writeDot,
};
