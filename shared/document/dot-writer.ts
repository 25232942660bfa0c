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
export type Statement = [ids: string[], attributes: Attributes];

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
