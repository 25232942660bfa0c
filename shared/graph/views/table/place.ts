import type { Room } from '../../../document/figure';
import { textWidth } from '../../../figure/font';
import { headingWidth, withHeadings } from '../../../figure/headings';
import { NODE_FONT, largest } from '../../../figure/metrics';
import type { Drawing } from '../../drawing/drawing';
import { cutAnywhere, type PlacedView } from '../../drawing/placing';

const CELL_PADDING = 9;
const CELL_GAP = 3;

/** A table whose cells are no wider than their text needs. */
function withNarrowCells(view: Drawing): Drawing {
  const columns = view.columnHeadings?.items ?? [];
  const text = largest(view.nodes, (node) => textWidth(node.text, NODE_FONT));
  const pitch = Math.max(text + CELL_PADDING, ...columns.map(headingWidth)) + CELL_GAP;
  const places = new Map(columns.map(({ at }, column) => [at, column * pitch]));
  const nodes = view.nodes.map((node) => ({
    ...node,
    x: places.get(node.x) ?? 0,
    width: pitch - CELL_GAP,
  }));
  const moved = columns.map((heading, column) => ({ ...heading, at: column * pitch }));
  return { ...view, nodes, ...withHeadings(nodes, moved, view.rowHeadings?.items ?? []) };
}

export function placeTable(view: Drawing, room: Room | null): PlacedView {
  const isTooWide = room !== null && view.bounds.width > room.width;
  return cutAnywhere(
    isTooWide && view.nodes[0].shows === 'text' ? withNarrowCells(view) : view,
    room,
  );
}
