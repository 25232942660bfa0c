import type { Room } from '../../../document/figure';
import { bottomOf, leftOf, rightOf, topOf } from '../../../figure/geometry';
import { rectBetween } from '../../../figure/metrics';
import {
  COMPACT,
  layOutSlice,
  NARROW,
  ROOMY,
  runsDownward,
  type Direction,
  type TreeSpacing,
  type TreeLayout,
} from './layout';
import { childrenIn, type TreeSlice } from './slice';

// Finds the way in which a whole tree best fits one page.

/** No row is lower than this, which is little more than its text. */
const MIN_ROW = 14.5;
/** The room above the rows, for the headings, and below them. */
const HEAD_AND_FOOT = 38;
/** The same, for a tree that runs down. */
const SIDES = 90;
/** There is no gain in a direction that would let a tree be enlarged more than this. */
const ENOUGH_ZOOM = 1.4;

/** As close as a tree can be set, with rows of this height. */
export function tightSpacing(row: number): TreeSpacing {
  return { row, fan: [8, 30], padding: 4, laneGap: 3, inline: true };
}

/** A layout for print, without the spare margins that it has on a screen. */
export function printLayout(
  slice: TreeSlice,
  direction: Direction,
  spacing: TreeSpacing,
): TreeLayout {
  const layout = layOutSlice(slice, direction, spacing);
  const { bounds } = layout;
  const trimmed = rectBetween(
    leftOf(bounds),
    topOf(bounds) + (layout.downward ? 6 : 0),
    rightOf(bounds) - 6,
    bottomOf(bounds) - 14,
  );
  return { ...layout, bounds: trimmed };
}

/** Without the pictures that were there only while there was room. */
export function withoutExtraPictures(slice: TreeSlice): TreeSlice {
  const nodes = slice.nodes.map((node) =>
    node.pictureIsExtra ? { ...node, picture: undefined, pictureIsExtra: false } : node,
  );
  return { ...slice, nodes };
}

/** The layouts worth trying, from the best to look at to the smallest. */
function* candidates(
  slice: TreeSlice,
  direction: Direction,
  room: Room,
  breadth: number,
): Iterable<TreeLayout> {
  const zoomOf = ({ bounds }: TreeLayout): number =>
    Math.min(ENOUGH_ZOOM, room.width / bounds.width, room.height / bounds.height);
  const wanted = runsDownward(slice, direction) ? 'down' : 'right';
  const other = wanted === 'down' ? 'right' : 'down';
  // A tight tree is spread out again, as far as its room allows.
  const rowFilling = (length: number, max: number): number =>
    Math.max(MIN_ROW, Math.min(max, length / breadth));
  // MAX against MIN keeps the direction that textbooks give it, while it can.
  if (direction !== 'auto' || (slice.nodes[0].role && wanted === 'down'))
    for (const spacing of [ROOMY, NARROW]) yield printLayout(slice, wanted, spacing);
  if (slice.nodes[0].role && wanted === 'down') {
    for (const row of [rowFilling(room.width - SIDES, 30), MIN_ROW])
      yield printLayout(slice, 'down', tightSpacing(row));
    yield printLayout(slice, 'down', COMPACT);
    yield printLayout(slice, 'down', { ...tightSpacing(MIN_ROW), compact: true });
  }
  for (const spacing of [ROOMY, NARROW]) {
    const both = [printLayout(slice, wanted, spacing), printLayout(slice, other, spacing)];
    yield* both.sort((a, b) => zoomOf(b) - zoomOf(a));
  }
  for (const row of [rowFilling(room.height - HEAD_AND_FOOT, 20), MIN_ROW])
    yield printLayout(slice, 'right', tightSpacing(row));
  for (const row of [rowFilling(room.width - SIDES, 44), MIN_ROW])
    yield printLayout(slice, 'down', tightSpacing(row));
}

/** Null if the tree cannot fit. It keeps its pictures, and a direction that was asked for, while it can. */
export function fitWhole(slice: TreeSlice, direction: Direction, room: Room): TreeLayout | null {
  const breadth = childrenIn(slice.nodes).filter(({ length }) => length === 0).length;
  if (breadth * MIN_ROW > Math.max(room.width, room.height)) return null;
  for (const layout of candidates(slice, direction, room, breadth)) {
    if (layout.bounds.width <= room.width && layout.bounds.height <= room.height) return layout;
  }
  const hasExtra = slice.nodes.some(({ pictureIsExtra }) => pictureIsExtra);
  return hasExtra ? fitWhole(withoutExtraPictures(slice), direction, room) : null;
}
