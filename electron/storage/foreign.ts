const AS_CSV = 'Save the list of moves as CSV';
const AS_GRAPHML = 'Save the graph as GraphML';

/** Files that Plyscope cannot open, by how they begin or by their names' endings. */
const FOREIGN: { opening: RegExp; ending?: RegExp; kind: string; advice?: string }[] = [
  { opening: /^\s*#B?AGG\s/, kind: 'a Gambit action-graph game' },
  {
    opening: /^\s*(<\?xml[^>]*>\s*)?<gambit:document/,
    ending: /\.gbt$/i,
    kind: 'a Gambit workbook (.gbt)',
    advice: 'Export the game from Gambit as .efg or .nfg',
  },
  {
    opening: /^level[ \t]+-?[\d.]+[ \t]+node[ \t]+\S/m,
    ending: /\.ef$/i,
    kind: 'a drawing for draw_tree (.ef)',
    advice: 'Open the game’s .efg file instead',
  },
  { opening: /^PK\p{Cc}{2}/u, kind: 'a workbook or another zip archive', advice: AS_CSV },
  { opening: /^ÐÏ\p{Cc}à/u, kind: 'an Excel workbook or another Office file', advice: AS_CSV },
  { opening: /^\p{Cc}‹\p{Cc}/u, kind: 'a compressed file', advice: 'Unpack it first' },
  { opening: /^%PDF-/, kind: 'a PDF document' },
  { opening: /^\{\\rtf/, kind: 'a document in rich text', advice: 'Save it as plain text' },
  { opening: /^(‰PNG|GIF8[79]a)|^\s*(<\?xml[^>]*>\s*)?<svg\b/, kind: 'a picture' },
  { opening: /^\s*<(!doctype html|html)\b/i, kind: 'a web page' },
  { opening: /^\s*(<\?xml[^>]*>\s*)?<gexf\b/, kind: 'a graph in GEXF', advice: AS_GRAPHML },
  { opening: /^\s*(Creator .*\s+)?graph\s+\[\s*\n/, kind: 'a graph in GML', advice: AS_GRAPHML },
  {
    opening: /^\s*(strict\s+)?(di)?graph\s+(("[^"]*"|\w+)\s*)?\{/,
    kind: 'a Graphviz drawing (DOT)',
    advice: AS_GRAPHML,
  },
  { opening: /^\s*(\(;\s*[A-Z]{2}\[|\[Event ")/, kind: 'the record of a game that was played' },
];

/** Sentences that say what another program's file is, or null if it is not known to be one. */
export function describeForeign(opening: string, name: string): string | null {
  const found = FOREIGN.find((each) => each.opening.test(opening) || each.ending?.test(name));
  if (!found) return null;
  const advice = found.advice === undefined ? '' : ` ${found.advice}.`;
  return `${name} cannot be opened: it is ${found.kind}.${advice}`;
}
