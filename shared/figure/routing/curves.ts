import type { Point, Rect } from '../geometry';

/** The control point of the curve from `a` to `b`. A positive bend is to the right of travel. */
export function controlPoint(a: Point, b: Point, bend: number): Point {
  const length = Math.hypot(b.x - a.x, b.y - a.y) || 1;
  return {
    x: (a.x + b.x) / 2 - (bend * (b.y - a.y)) / length,
    y: (a.y + b.y) / 2 + (bend * (b.x - a.x)) / length,
  };
}

/** Where the line from a rectangle's centre toward a point leaves it. */
export function exitPoint(rect: Rect, toward: Point): Point {
  const dx = toward.x - rect.x;
  const dy = toward.y - rect.y;
  const share = Math.min(rect.width / 2 / Math.abs(dx), rect.height / 2 / Math.abs(dy), 1);
  return { x: rect.x + dx * share, y: rect.y + dy * share };
}

export function distance(a: Point, b: Point): number {
  return Math.sqrt((b.x - a.x) ** 2 + (b.y - a.y) ** 2);
}

/** The corners of a node are cut off by this much, which suits a box, a hexagon and a pill alike. */
const CHAMFER = 5;

/** Where the line from a point inside a node toward one outside leaves it. */
export function rimPoint(node: Rect, inside: Point, toward: Point): Point {
  const x = inside.x - node.x;
  const y = inside.y - node.y;
  const dx = toward.x - inside.x;
  const dy = toward.y - inside.y;
  const shareTo = (at: number, step: number, limit: number): number =>
    step === 0 ? 1 : (Math.sign(step) * limit - at) / step;
  const slant = (node.width + node.height) / 2 - CHAMFER;
  const share = Math.min(
    shareTo(x, dx, node.width / 2),
    shareTo(y, dy, node.height / 2),
    shareTo(x + y, dx + dy, slant),
    shareTo(x - y, dx - dy, slant),
    1,
  );
  return { x: inside.x + dx * share, y: inside.y + dy * share };
}

/** Whether the line from `a` to `b` enters a rectangle that is grown by `margin` all round. */
export function crosses(a: Point, b: Point, rect: Rect, margin: number): boolean {
  const reachX = rect.width / 2 + margin;
  const reachY = rect.height / 2 + margin;
  const halfX = (b.x - a.x) / 2;
  const halfY = (b.y - a.y) / 2;
  const x = a.x + halfX - rect.x;
  const y = a.y + halfY - rect.y;
  // They are apart if they are so across, or down, or at right angles to the line.
  return (
    Math.abs(x) < reachX + Math.abs(halfX) &&
    Math.abs(y) < reachY + Math.abs(halfY) &&
    Math.abs(x * halfY - y * halfX) <= reachX * Math.abs(halfY) + reachY * Math.abs(halfX)
  );
}
