import { LIGHT } from '../view/palette';
import { regionStyle } from '../view/styles';
import { playerOf, type ExportGraph } from './graph';

type Attributes = Record<string, string | number | false | null>;

function quote(text: string | number): string {
  return `"${String(text).replace(/["\\]/g, '\\$&').replace(/\r?\n/g, '\\n')}"`;
}

function attributes(all: Attributes): string {
  const pairs = Object.entries(all).flatMap(([name, value]) =>
    value === false || value === null ? [] : `${name}=${quote(value)}`,
  );
  return `[${pairs.join(', ')}]`;
}

export function* dot(
  graph: ExportGraph,
  title: string,
  rules: string,
  key: string,
): Iterable<string> {
  yield `digraph ${quote(title)} {\n`;
  yield `  graph ${attributes({ label: `${title}. ${rules}\n${key}`, rankdir: 'LR', fontname: 'Helvetica' })};\n`;
  yield `  node ${attributes({ fontname: 'Helvetica' })};\n  edge ${attributes({ fontname: 'Helvetica' })};\n`;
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
    yield `  ${quote(node.id)} ${attributes({ label: node.title, ...look, ...facts })};\n`;
  }
  for (const edge of graph.edges()) {
    const { from, to, label, trap, by } = edge;
    const color = by === undefined ? trap && LIGHT.trap : [LIGHT.left, LIGHT.right][by];
    yield `  ${quote(from)} -> ${quote(to)} ${attributes({ label, style: trap && 'dashed', color, player: playerOf(edge) })};\n`;
  }
  yield '}\n';
}
