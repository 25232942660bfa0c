import { hierarchy, tree } from 'd3-hierarchy';
import { listed } from '../model/words';
import { boundsOf, NODE_HEIGHT, nodeWidth, NOTE_FONT, textWidth } from './metrics';
import { pictureSize } from './pictures';
import type { Heading, View, ViewEdge, ViewNode } from './types';

export interface Branch {
  node: ViewNode;
  depth: number;
  children: Branch[];
}

export const PICTURE_HEIGHT = 34;
/** From a node to the fork of its edges, where its fold button sits. */
export const FORK = 16;
export const HEADING_HEIGHT = 38;
const HEADING_WIDTH = 96;

function headingsOf(all: Branch[], y: number): Heading[] {
  const columns: { x: number; players: Set<string> }[] = [];
  for (const { node, depth } of all) {
    columns[depth] ??= { x: node.x, players: new Set() };
    if (node.branch ?? node.repeatOf) columns[depth].players.add(node.player);
  }
  return columns.map(({ x, players }, depth) => ({
    x,
    y,
    text: `Generation ${depth + 1}`,
    note: players.size > 0 ? `${listed([...players].sort(), 'or')} to move` : 'game over',
  }));
}

/** Sizes and places the nodes from left to right. `all` is breadth-first, the root first. */
export function layOutTree(all: Branch[], edges: ViewEdge[]): Pick<View, 'headings' | 'bounds'> {
  const nodes = all.map(({ node }) => node);
  const { picture } = nodes[0];
  const size = picture && pictureSize(picture, 'small');
  const width = Math.max(
    nodeWidth(nodes) + 4,
    size ? (size.width * PICTURE_HEIGHT) / size.height + 20 : 0,
  );
  const height = NODE_HEIGHT + (picture ? PICTURE_HEIGHT + 3 : 0);
  const actionWidth = edges.reduce(
    (most, { action }) => Math.max(most, textWidth(action, NOTE_FONT)),
    0,
  );
  const pitch = Math.max(HEADING_WIDTH, width + FORK + actionWidth + 24);

  const layout = tree<Branch>()
    .nodeSize([height + 5, pitch])
    .separation((a, b) => (a.parent === b.parent ? 1 : 1 + 6 / height));
  layout(hierarchy(all[0])).each(({ data, x, y }) => {
    Object.assign(data.node, { x: y, y: x, width, height });
  });

  const body = boundsOf(
    nodes.map((node) => ({ ...node, x: node.x + FORK, width: width + 2 * FORK + 8 })),
    0,
  );
  const headings = headingsOf(all, body.y - body.height / 2 - HEADING_HEIGHT / 2 - 10);
  const headingRects = headings.map((each) => ({
    ...each,
    width: HEADING_WIDTH,
    height: HEADING_HEIGHT,
  }));
  return { headings, bounds: boundsOf([body, ...headingRects], 8) };
}
