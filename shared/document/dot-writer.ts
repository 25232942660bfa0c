type Attributes = Record<string, string | number | false | null>;

/** Graphviz refuses a string of over 16,384 bytes, but joins shorter ones that have + between them. */
const PIECE = /[^]{1,2000}/gu;

/** Graphviz reads `&lt;` in a label as an entity, and `\N` as the node's name. */
function escape(text: string): string {
  return text
    .replace(/["\\]/g, '\\$&')
    .replaceAll('&', '&amp;')
    .replaceAll('\n', '\\n')
    .replace(/[\p{Cc}\uFFFE\uFFFF]/gu, ' ');
}

function quote(text: string | number): string {
  const pieces = String(text).replace(/\r\n?/g, '\n').match(PIECE) ?? [''];
  return pieces.map((piece) => `"${escape(piece)}"`).join(' + ');
}

function attributes(all: Attributes): string {
  const pairs = Object.entries(all).flatMap(([name, value]) =>
    value === false || value === null ? [] : `${name}=${quote(value)}`,
  );
  return `[${pairs.join(', ')}]`;
}

/** The engines of Graphviz that a file can ask for, each with its settings. */
const ENGINES = {
  /** In ranks from left to right. It is the default, and can take hours on a tangled graph. */
  dot: { rankdir: 'LR' },
  /** By forces, which takes little longer for a tangled graph than for any other. */
  sfdp: { layout: 'sfdp', overlap: 'prism', sep: '+30', outputorder: 'edgesfirst' },
} satisfies Record<string, Attributes>;

export type Engine = keyof typeof ENGINES;

/** A statement is about one node, or about the edge between two. */
export type Statement = [ids: string[], attributes: Attributes];

export function* dotDocument(
  { name, label, engine }: { name: string; label: string; engine: Engine },
  statements: Iterable<Statement>,
): Iterable<string> {
  const font = { fontname: 'Helvetica' };
  yield `digraph ${quote(name)} {\n`;
  yield `  graph ${attributes({ label, ...ENGINES[engine], ...font })};\n`;
  yield `  node ${attributes(font)};\n  edge ${attributes(font)};\n`;
  for (const [ids, all] of statements)
    yield `  ${ids.map(quote).join(' -> ')} ${attributes(all)};\n`;
  yield '}\n';
}
