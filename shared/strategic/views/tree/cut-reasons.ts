// Where the reason for each of a search's cuts is written.
import { textWidth } from '../../../figure/font';
import { bottomOf, rightOf, type Point, type Rect } from '../../../figure/geometry';
import { boundsOf, NOTE_FONT, overlap, rectBetween } from '../../../figure/metrics';
import { pointBetween } from '../../../figure/shapes';
import { nameSize, NOTE_HEIGHT, type PlacedNode } from './node-parts';

/** Between a reason and whatever stands next to it. */
const GAP = 4;
const CROSS_SIZE = 12;

/** The room for one cut's reason. */
export interface CutReason extends Rect {
  /** The index of one of the nodes that the cut takes. */
  node: number;
}

/** Where the branch from `above` to a node is struck out, when it is cut off. */
export function crossPlace(above: PlacedNode, { bend }: PlacedNode, downward: boolean): Point {
  return pointBetween({ x: above.x, y: downward ? bottomOf(above) : above.y }, bend, 0.7);
}

function extentOf({ x, y, parts: { extent } }: PlacedNode): Rect {
  return { ...extent, x: x + extent.x, y: y + extent.y };
}

/** Round the name of the move that leads to a node. */
function nameRoom(node: PlacedNode, downward: boolean, inline: boolean): Rect {
  const { x, y } = node.bend;
  const { width, height } = nameSize(node, downward && inline);
  if (!downward) return rectBetween(x, y - height - 1, x + width + 3, y + height / 2);
  if (inline) return rectBetween(x - width / 2, y, x + width / 2, y + height + 1);
  return rectBetween(x, y, x + width + 5, y + height + 5);
}

/** All that a reason must keep clear of, at any step. */
function obstaclesIn(nodes: readonly PlacedNode[], downward: boolean, inline: boolean): Rect[] {
  return nodes.flatMap((node) => {
    if (node.parent === null) return [extentOf(node)];
    const obstacles = [extentOf(node), nameRoom(node, downward, inline)];
    if (node.room?.cutBecause === undefined) return obstacles;
    const cross = crossPlace(nodes[node.parent], node, downward);
    return [...obstacles, { ...cross, width: CROSS_SIZE, height: CROSS_SIZE }];
  });
}

/**
 * A reason stands in the first free place past the nodes that its cut takes, and midway between them.
 * So it makes the tree no broader.
 */
export function placeCutReasons(
  nodes: readonly PlacedNode[],
  downward: boolean,
  inline: boolean,
): CutReason[] {
  // By the node at which a cut is made: the indices of the children that it takes.
  const cuts = new Map<number | null, number[]>();
  for (const [index, { parent, room }] of nodes.entries())
    if (room?.cutBecause !== undefined) cuts.set(parent, [...(cuts.get(parent) ?? []), index]);
  if (cuts.size === 0) return [];

  const obstacles = obstaclesIn(nodes, downward, inline);
  const tree = boundsOf(obstacles, 0);
  const reasons: CutReason[] = [];
  for (const taken of cuts.values()) {
    const [node] = taken;
    const width = textWidth(nodes[node].room?.cutBecause ?? '', NOTE_FONT, true);
    const height = NOTE_HEIGHT;
    const extents = taken.map((index) => extentOf(nodes[index]));
    const middle = boundsOf(extents, 0);
    const x = downward ? Math.min(middle.x, rightOf(tree) - width / 2) : middle.x;
    const placePast = (rect: Rect): Rect =>
      downward
        ? { x, y: bottomOf(rect) + (GAP + height) / 2, width, height }
        : { x: rightOf(rect) + 2 * GAP + width / 2, y: middle.y, width, height };
    const obstacleTo = (place: Rect): Rect | undefined => {
      const wanted = { ...place, width: width + 2 * GAP };
      return obstacles.find((each) => overlap(each, wanted));
    };
    let place = placePast(middle);
    for (let next = obstacleTo(place); next; next = obstacleTo(place)) place = placePast(next);
    obstacles.push(place);
    reasons.push({ ...place, node });
  }
  return reasons;
}
