import { textWidth } from '../../figure/font';
import type { Caption } from '../../figure/geometry';
import { captionScale, fitScale, NODE_HEIGHT, NOTE_FONT, rowChoices } from '../../figure/metrics';
import type { Column, Decoration } from './layout';
import { layOutChain } from './layout-chain';
import { rowLayout } from './layout-rows';
import type { ViewEdge, ViewNode } from './view';

const MIN_ROW = NODE_HEIGHT + 6;
const MAX_ROW = NODE_HEIGHT + 24;
const WRAP_GAP = 5;
const COLUMN_GAP = 20;
const HEAD = 52;
const SWEEPS = 4;
/** A graph narrower than this is spread out to it. */
const SMALL_WIDTH = 600;
/** Columns that fit only at a smaller scale than this may give way to rows. */
const LARGE_ENOUGH = 1 / 520;
/** They do so if rows would be drawn this much larger. */
const ROWS_GAIN = 1.15;

/** Moves each node toward the mean height of its neighbours, which untangles the edges. */
function untangle(columns: Column[], edges: ViewEdge[]): void {
  const heights = new Map<string, number>();
  const neighbours = new Map<string, string[]>();
  const record = ({ nodes }: Column): void => {
    nodes.forEach((node, row) => heights.set(node.id, row - (nodes.length - 1) / 2));
  };
  for (const { nodes } of columns) for (const node of nodes) neighbours.set(node.id, []);
  for (const { from, to } of edges) {
    neighbours.get(from)?.push(to);
    neighbours.get(to)?.push(from);
  }
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    for (const column of sweep % 2 ? [...columns].reverse() : columns) {
      const pulls = new Map<ViewNode, number>();
      for (const node of column.nodes) {
        const known = (neighbours.get(node.id) ?? []).flatMap((id) => heights.get(id) ?? []);
        pulls.set(node, known.reduce((sum, height) => sum + height, 0) / (known.length || 1));
      }
      column.nodes.sort((a, b) => (pulls.get(a) ?? 0) - (pulls.get(b) ?? 0));
      record(column);
    }
  }
}

/** Columns from left to right, each centred. One too tall for the window's shape is wrapped. */
export function layOutColumns(
  columns: Column[],
  edges: ViewEdge[],
  title: string,
  width: number,
  aspect: number,
): Decoration {
  if (columns.length > 6 && columns.every(({ nodes }) => nodes.length === 1))
    return layOutChain(
      columns.flatMap(({ nodes }) => nodes),
      width,
      aspect,
    );
  untangle(columns, edges);
  const pitch = width + WRAP_GAP;
  const columnWidth = ({ nodes, note }: Column, rows: number): number =>
    Math.max(Math.ceil(nodes.length / rows) * pitch, textWidth(note, NOTE_FONT)) +
    COLUMN_GAP -
    WRAP_GAP;
  const totalWidth = (rows: number): number =>
    columns.reduce((sum, column) => sum + columnWidth(column, rows), 0);
  const scaleOf = (rows: number): number =>
    fitScale(totalWidth(rows), HEAD + rows * MIN_ROW, aspect);
  const rows = rowChoices(Math.max(...columns.map(({ nodes }) => nodes.length))).reduce(
    (best, choice) => (scaleOf(choice) > scaleOf(best) ? choice : best),
  );
  const downward = rowLayout(columns, title, width, aspect);
  if (scaleOf(rows) < LARGE_ENOUGH && downward.scale > scaleOf(rows) * ROWS_GAIN)
    return downward.place();
  // Whichever direction has room to spare shares it out.
  const row = Math.min(MAX_ROW, Math.max(MIN_ROW, (totalWidth(rows) / aspect - HEAD) / rows));
  const widest = Math.max(SMALL_WIDTH, (HEAD + rows * row) * aspect);
  const spare = Math.min(70, Math.max(0, (widest - totalWidth(rows)) / columns.length));

  const scale = captionScale(scaleOf(rows));
  const captions: Caption[] = [];
  let left = 0;
  for (const column of columns) {
    const across = Math.ceil(column.nodes.length / rows);
    const down = Math.ceil(column.nodes.length / across);
    const centre = left + columnWidth(column, rows) / 2;
    column.nodes.forEach((node, place) => {
      node.x = centre + ((place % across) - (across - 1) / 2) * pitch;
      node.y = HEAD + ((rows - down) / 2 + Math.floor(place / across) + 0.5) * row;
    });
    captions.push({
      kind: 'note',
      text: column.note,
      x: centre,
      y: HEAD - 14 * scale,
      scale: Math.min(scale, columnWidth(column, rows) / (textWidth(column.note, NOTE_FONT) + 8)),
    });
    left += columnWidth(column, rows) + spare;
  }
  captions.push({ kind: 'title', text: title, x: (left - spare) / 2, y: HEAD - 42 * scale, scale });
  return { panels: [], captions };
}
