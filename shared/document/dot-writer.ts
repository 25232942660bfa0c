type Attributes = Record<string, string | number | false | null>;

/** Graphviz refuses a string of over 16,384 bytes, but joins shorter ones that have + between them. */
const PIECE_LENGTH = 2000;
const PIECE = new RegExp(`[^]{1,${PIECE_LENGTH}}`, 'gu');

/** Graphviz reads `&lt;` in a label as an entity, and `\N` as the node's name. */
const ESCAPES: Partial<Record<string, string>> = {
  '"': '\\"',
  '\\': '\\\\',
  '&': '&amp;',
  '\n': '\\n',
};
const SPECIAL = /["\\&\p{Cc}\uFFFE\uFFFF]/gu;

function escape(text: string): string {
  return text.replace(SPECIAL, (character) => ESCAPES[character] ?? ' ');
}

function quote(value: string | number): string {
  const text = String(value);
  // Nearly every text is short and plain, and a large graph has millions.
  if (text.length <= PIECE_LENGTH && text.search(SPECIAL) < 0) return `"${text}"`;
  const pieces = text.replace(/\r\n?/g, '\n').match(PIECE) ?? [];
  return pieces.map((piece) => `"${escape(piece)}"`).join(' + ');
}

function attributes(all: Attributes): string {
  const pairs: string[] = [];
  for (const name of Object.keys(all)) {
    const value = all[name];
    if (value !== false && value !== null) pairs.push(`${name}=${quote(value)}`);
  }
  return `[${pairs.join(', ')}]`;
}

/** Past this, both ranking the nodes and packing them closely take minutes. */
const MAX_ARRANGED_NODES = 3000;

interface Heading {
  name: string;
  label: string;
  nodes: number;
  /** Whether it is too far from a tree for the default engine to finish putting it in ranks. */
  tangled: boolean;
}

/** The file names an engine that will finish, so that plain `dot` can be run on any export. */
function layoutOf({ nodes, tangled }: Heading): Attributes {
  const byForces = { layout: 'sfdp', outputorder: 'edgesfirst' };
  if (nodes > MAX_ARRANGED_NODES) return { ...byForces, overlap: 'scale' };
  return tangled ? { ...byForces, overlap: 'prism', sep: '+30' } : { rankdir: 'LR' };
}

/** A statement is about one node, or about the edge between two. */
export type Statement = [ids: string[], attributes: Attributes];

export function* dotDocument(heading: Heading, statements: Iterable<Statement>): Iterable<string> {
  const { name, label } = heading;
  const font = { fontname: 'Helvetica' };
  yield `digraph ${quote(name)} {\n`;
  yield `  graph ${attributes({ label, ...layoutOf(heading), ...font })};\n`;
  yield `  node ${attributes(font)};\n  edge ${attributes(font)};\n`;
  for (const [ids, all] of statements)
    yield `  ${ids.map(quote).join(' -> ')} ${attributes(all)};\n`;
  yield '}\n';
}
