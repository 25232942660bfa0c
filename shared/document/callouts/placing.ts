// Finds a free place for a callout. Leaders are tried outward from its node, with the box at their end.
import { encloses, type Point, type Rect, type Size } from '../../figure/geometry';
import { boundsOf, overlap } from '../../figure/metrics';
import { exitPoint } from '../../figure/routing/curves';
import { dotAt, piecesAlong, type Obstacles } from './obstacles';

/** Between a callout and anything else. */
const CLEARANCE = 4;
const DIRECTIONS = 24;
/** A leader's least and greatest length, and the step in which it grows. */
const LEADER = { min: 15, max: 720, step: 3 };
/** How far from its node a leader may run, along the gap between two rows or columns. */
const GUTTERS = [2, 4, 7];
/** Each of these is as bad as a leader that is so much longer. */
const COST = { crossing: 7, bend: 25, outside: 60, line: 5 };

export interface Placed<Box extends Size> {
  box: Box;
  at: Rect;
  /** From the node's rim to the box. */
  leader: Point[];
}

/** The beginning of a leader, and the way that it goes on. */
interface Ray {
  points: Point[];
  heading: Point;
}

function raysFrom(node: Rect): Ray[] {
  const rays = Array.from({ length: DIRECTIONS }, (_, index): Ray => {
    const angle = (2 * Math.PI * index) / DIRECTIONS;
    const heading = { x: Math.cos(angle), y: Math.sin(angle) };
    const far = { x: node.x + 1e4 * heading.x, y: node.y + 1e4 * heading.y };
    return { points: [exitPoint(node, far)], heading };
  });
  for (const side of [-1, 1]) {
    for (const way of [-1, 1]) {
      for (const gutter of GUTTERS) {
        const level = { x: node.x + (way * node.width) / 4, y: node.y + (side * node.height) / 2 };
        const flank = { x: node.x + (side * node.width) / 2, y: node.y };
        rays.push(
          { points: [level, { ...level, y: level.y + side * gutter }], heading: { x: way, y: 0 } },
          { points: [flank, { ...flank, x: flank.x + side * gutter }], heading: { x: 0, y: way } },
        );
      }
    }
  }
  return rays;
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
  { solids, lines }: Obstacles,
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
  for (const { points, heading } of raysFrom(node)) {
    if (piecesAlong(points, 1).some((piece) => solids.meets(piece, blocks))) continue;
    const start = points[points.length - 1];
    let cost = points.length > 1 ? COST.bend : 0;
    let end = start;
    for (let length = LEADER.step; length <= LEADER.max && cost < least; length += LEADER.step) {
      const next = { x: start.x + heading.x * length, y: start.y + heading.y * length };
      const piece = boundsOf([dotAt(end), dotAt(next)], 0.5);
      if (!overlap(piece, limits) || solids.meets(piece, blocks)) break;
      end = next;
      cost += LEADER.step + (lines.meets(piece) ? COST.crossing : 0);
      if (length < LEADER.min || !isFree(dotAt(end))) continue;
      for (const box of boxes) {
        for (const at of placesAt(end, heading, box)) {
          const total =
            cost + (COST.line * box.height) / 17 + (encloses(drawn, at) ? 0 : COST.outside);
          if (total >= least || !isFree(at)) continue;
          least = total;
          best = { box, at, leader: [...points, end] };
        }
      }
    }
  }
  if (!best) return undefined;
  for (const rect of [best.at, ...piecesAlong(best.leader, 2)]) solids.add(rect);
  return best;
}
