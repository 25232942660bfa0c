// Lays a tree out for its pane in the window.
import type { Size } from '../../../figure/geometry';
import { NODE_FONT, NOTE_FONT } from '../../../figure/metrics';
import { COMPACT, layOutSlice, runsDownward, type Direction, type TreeLayout } from './layout';
import type { TreeSlice } from './slice';

/** At this zoom, the smallest writing is as large as a node's usually is. */
const COMFORTABLE = NODE_FONT / NOTE_FONT;

/** MAX against MIN is set more closely if it is too broad to be read whole, and that helps. */
export function layOutForPane(slice: TreeSlice, direction: Direction, pane: Size): TreeLayout {
  const zoomOf = ({ bounds }: TreeLayout): number =>
    Math.min(pane.width / bounds.width, pane.height / bounds.height);
  if (!runsDownward(slice, direction) || !slice.nodes[0].role) return layOutSlice(slice, direction);
  const compact = layOutSlice(slice, direction, COMPACT);
  // A tree that is too broad even so would only be broader with more room.
  const zoomAcross = pane.width / compact.bounds.width;
  if (zoomAcross < COMFORTABLE && zoomAcross === zoomOf(compact)) return compact;
  const roomy = layOutSlice(slice, direction);
  return zoomOf(roomy) >= Math.min(COMFORTABLE, zoomOf(compact)) ? roomy : compact;
}
