// Lays a tree out for its pane in the window.
import type { Size } from '../../../figure/geometry';
import { NODE_FONT, NOTE_FONT } from '../../../figure/metrics';
import { COMPACT, layOutSlice, type Direction, type TreeLayout } from './layout';
import type { TreeSlice } from './slice';

/** At this zoom, the smallest writing is as large as a node's usually is. */
const COMFORTABLE = NODE_FONT / NOTE_FONT;

/** MAX against MIN is set more closely if it is too broad to be read whole, and that helps. */
export function layOutForPane(slice: TreeSlice, direction: Direction, pane: Size): TreeLayout {
  const zoomOf = ({ bounds }: TreeLayout): number =>
    Math.min(pane.width / bounds.width, pane.height / bounds.height);
  const roomy = layOutSlice(slice, direction);
  if (!roomy.downward || !slice.nodes[0].role || zoomOf(roomy) >= COMFORTABLE) return roomy;
  const compact = layOutSlice(slice, direction, COMPACT);
  return zoomOf(compact) > zoomOf(roomy) ? compact : roomy;
}
