import { dotDocument, type Statement } from '../../document/dot-writer';
import { LIGHT } from '../../figure/palette';
import { regionStyle } from '../../figure/styles';
import { edgeColour, playerOf, type ExportGraph } from './graph';

function* statementsOf(graph: ExportGraph): Iterable<Statement> {
  for (const node of graph.nodes()) {
    const { shape, fill, ink } = regionStyle(node.tone, node.certain);
    const look = {
      shape: shape === 'hexagon' ? shape : 'box',
      style: shape === 'pill' ? 'filled,rounded' : 'filled',
      fillcolor: LIGHT[fill],
      fontcolor: LIGHT[ink],
      peripheries: node.id === graph.start && 2,
    };
    const facts = {
      outcome: node.outcome,
      distance: node.distance,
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

export function dot(
  graph: ExportGraph,
  title: string,
  rules: string,
  key: string,
): Iterable<string> {
  return dotDocument(title, `${title}. ${rules}\n${key}`, statementsOf(graph));
}
