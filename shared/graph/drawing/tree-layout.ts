import { hierarchy, tree } from 'd3-hierarchy';
import { formatList } from '../../core/text';
import { columnName } from '../../document/table';
import type { Heading } from '../../figure/geometry';
import { withHeadings } from '../../figure/headings';
import { NODE_HEIGHT, noteWidth, largest } from '../../figure/metrics';
import { FORK } from '../../figure/scene';
import { sizeNodes } from './content';
import type { Arrangement, Drawing, ViewEdge, ViewNode } from './drawing';

export interface Branch {
  node: ViewNode;
  depth: number;
  children: Branch[];
}

const MIN_PITCH = 96;
/** Between closer columns, “Generation” is cut short. */
const MIN_PITCH_IN_FULL = 128;

function generationHeadings(all: Branch[], pitch: number, layout: Arrangement): Heading[] {
  const movers: Set<string>[] = [];
  for (const { node, depth } of all) {
    movers[depth] ??= new Set();
    if (node.branch ?? node.repeatOf) movers[depth].add(node.player);
  }
  return movers.map((players, depth) => {
    const turn =
      players.size > 0 ? `${formatList([...players].sort(), 'or')} to move` : 'game over';
    const at = depth * pitch;
    if (layout === 'sheet') {
      // A bare letter would be taken for a player.
      const text = `Column ${columnName(depth)}`;
      return { at, text, short: `Col. ${columnName(depth)}`, note: `gen. ${depth + 1}, ${turn}` };
    }
    const word = pitch < MIN_PITCH_IN_FULL && layout === 'right' ? 'Gen.' : 'Generation';
    return { at, text: `${word} ${depth + 1}`, short: String(depth + 1), note: turn };
  });
}

/** Each first child shares its parent's row, and every node has a cell reference. */
function layOutSpreadsheet(root: Branch, pitch: number, rowHeight: number): string[][] {
  const sheet: string[][] = [[]];
  const cells = new Map<string, string | undefined>();
  const repeats: [ViewNode, string[], number][] = [];
  hierarchy(root).eachBefore(({ data: { node, depth }, parent }) => {
    if (parent && parent.data.children[0].node !== node) sheet.push([]);
    const row = sheet[sheet.length - 1];
    node.x = depth * pitch;
    node.y = (sheet.length - 1) * rowHeight;
    node.cell = `${columnName(depth)}${sheet.length}`;
    cells.set(node.id, node.cell);
    row[depth] = node.named;
    if (node.repeatOf !== undefined) repeats.push([node, row, depth]);
  });
  for (const [node, row, depth] of repeats)
    row[depth] += `, see ${cells.get(node.repeatOf ?? '') ?? ''}`;
  return sheet;
}

type Laid = Pick<Drawing, 'columnHeadings' | 'rowHeadings' | 'bounds' | 'table'>;

/** Sizes and places the nodes. `all` is breadth-first, the root first. Pictures are reduced by `scale`. */
export function layOutTree(all: Branch[], edges: ViewEdge[], layout: Arrangement, scale = 1): Laid {
  const nodes = all.map(({ node }) => node);
  const { width, height } = sizeNodes(nodes, scale);
  const actionWidth = largest(edges, ({ action }) => noteWidth(action));
  const down = layout === 'down';
  const pitch = down ? height + FORK + 30 : Math.max(MIN_PITCH, width + FORK + actionWidth + 28);
  const headings = generationHeadings(all, pitch, layout);
  // The room that each node takes with its button.
  const body = (across: number, below: number): ViewNode[] =>
    nodes.map((node) => ({
      ...node,
      x: node.x + across / 2,
      y: node.y + below / 2 - 4,
      width: width + across,
      height: height + below + 8,
    }));

  if (layout === 'sheet') {
    const rowHeight = height + 6;
    const sheet = layOutSpreadsheet(all[0], pitch, rowHeight);
    const numbers = sheet.map((_, row) => ({ at: row * rowHeight, text: String(row + 1) }));
    const rows = sheet.map((row) => headings.map((_, depth) => row.at(depth) ?? ''));
    // With no header row, a cell keeps its reference when it is pasted at A1.
    return { ...withHeadings(body(64, 0), headings, numbers), table: { columns: null, rows } };
  }
  const breadth = down
    ? Math.max(width + 8, 2 * actionWidth + 12)
    : height + (height === NODE_HEIGHT && all.length < 80 ? 16 : 5);
  const placed = tree<Branch>()
    .nodeSize([breadth, pitch])
    .separation((a, b) => (a.parent === b.parent ? 1 : 1 + 6 / breadth))(hierarchy(all[0]));
  for (const { data, x, y } of placed) {
    data.node.x = down ? x : y;
    data.node.y = down ? y : x;
  }
  return down ? withHeadings(body(0, 24), [], headings) : withHeadings(body(36, 0), headings, []);
}
