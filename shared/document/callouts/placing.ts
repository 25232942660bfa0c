// Finds a free place for a callout. Leaders are tried outward from its node, with the box at their end.
import { encloses, type Point, type Rect, type Size } from '../../figure/geometry';
import { boundsOf, overlap } from '../../figure/metrics';
import { distance, exitPoint } from '../../figure/routing/curves';
import { dotAt, piecesAlong, type Obstacles, type RectIndex } from './obstacles';

/** Between a callout and anything else. */
const CLEARANCE = 4;
const DIRECTIONS = 24;
/** A leader's least and greatest length, and the step in which it grows. A longer one is hard to follow. */
const LEADER = { min: 12, max: 150, step: 3 };
/** A leader that passed closer to another node might seem to belong to that. */
const BERTH = 5;
/** Each of these is as bad as a leader that is so much longer. */
const COST = { crossing: 7, outside: 40, line: 5, offCentre: 0.3, byAnother: 90 };

export interface Placed<Box extends Size> {
  box: Box;
  at: Rect;
  /** From the node's rim to the box. */
  leader: Point[];
}

const HEADINGS = Array.from({ length: DIRECTIONS }, (_, index): Point => {
  const angle = (2 * Math.PI * index) / DIRECTIONS;
  return { x: Math.cos(angle), y: Math.sin(angle) };
});

/** How badly a box's place hides whose it is. A reader takes it for the node that is nearest to its middle. */
function strayCost(at: Rect, node: Rect, outlines: RectIndex): number {
  const away = distance(at, node);
  const isNearer = (other: Rect): boolean => distance(at, other) < away - 1;
  const isByAnother = outlines.meets(dotAt(at, 2 * away), isNearer);
  return COST.offCentre * away + (isByAnother ? COST.byAnother : 0);
}

/** The places of a box whose near side has a leader's end in its middle, or toward either corner. */
function placesAt(end: Point, heading: Point, { width, height }: Size): Rect[] {
  const isLevel = Math.abs(heading.x) >= Math.abs(heading.y);
  return [0, -1, 1].map((slide) => ({
    x: end.x + (isLevel ? (Math.sign(heading.x) * width) / 2 : slide * (width / 2 - 6)),
    y: end.y + (isLevel ? slide * (height / 2 - 6) : (Math.sign(heading.y) * height) / 2),
    width,
    height,
  }));
}

/**
 * The best place within `limits` for one of a callout's `boxes`, if there is one. It is better inside
 * `drawn`, since the figure then need not grow. The place and its leader become obstacles.
 */
export function placeCallout<Box extends Size>(
  node: Rect,
  boxes: readonly Box[],
  { solids, lines, outlines }: Obstacles,
  drawn: Rect,
  limits: Rect,
): Placed<Box> | undefined {
  // A leader starts on its node, and so on any ring round that.
  const own = boundsOf([node], 1.5);
  const blocks = (solid: Rect): boolean => !encloses(solid, node) && !encloses(own, solid);
  const isFree = (at: Rect): boolean => {
    if (!encloses(limits, at)) return false;
    const padded = boundsOf([at], CLEARANCE);
    return !solids.meets(padded) && !lines.meets(padded);
  };

  let best: Placed<Box> | undefined;
  let least = Infinity;
  for (const heading of HEADINGS) {
    const start = exitPoint(node, { x: node.x + 1e4 * heading.x, y: node.y + 1e4 * heading.y });
    let cost = 0;
    let end = start;
    for (let length = LEADER.step; length <= LEADER.max && cost < least; length += LEADER.step) {
      const next = { x: start.x + heading.x * length, y: start.y + heading.y * length };
      const piece = boundsOf([dotAt(end), dotAt(next)], 0.5);
      if (!overlap(piece, limits) || solids.meets(piece, blocks)) break;
      if (outlines.meets(boundsOf([piece], BERTH), (other) => other !== node)) break;
      end = next;
      cost += LEADER.step + (lines.meets(piece) ? COST.crossing : 0);
      if (length < LEADER.min || !isFree(dotAt(end))) continue;
      for (const box of boxes) {
        for (const at of placesAt(end, heading, box)) {
          const plain =
            cost + (COST.line * box.height) / 17 + (encloses(drawn, at) ? 0 : COST.outside);
          if (plain >= least || !isFree(at)) continue;
          const total = plain + strayCost(at, node, outlines);
          if (total >= least) continue;
          least = total;
          best = { box, at, leader: [start, end] };
        }
      }
    }
  }
  if (!best) return undefined;
  for (const rect of [best.at, ...piecesAlong(best.leader, 2)]) solids.add(rect);
  return best;
}
