import type { Point, Rect } from './geometry';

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
