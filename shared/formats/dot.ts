import { LIGHT } from '../view/palette';
import { regionStyle } from '../view/styles';
import { edgeColour, playerOf, type ExportGraph } from './graph';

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

/** A statement is about one node, or about the edge between two. */
type Statement = [ids: string[], attributes: Attributes];

export function* dotDocument(
  name: string,
  label: string,
  statements: Iterable<Statement>,
): Iterable<string> {
  yield `digraph ${quote(name)} {\n`;
  yield `  graph ${attributes({ label, rankdir: 'LR', fontname: 'Helvetica' })};\n`;
  yield `  node ${attributes({ fontname: 'Helvetica' })};\n  edge ${attributes({ fontname: 'Helvetica' })};\n`;
  for (const [ids, all] of statements)
    yield `  ${ids.map(quote).join(' -> ')} ${attributes(all)};\n`;
  yield '}\n';
}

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
