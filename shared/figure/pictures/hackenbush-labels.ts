import { textWidth } from '../font';
import type { Point, Rect } from '../geometry';
import { overlap } from '../metrics';
import { middleOf, type Curve } from './hackenbush-layout';

/** An edge must show at least this much of itself past a label that lies on it. */
const MIN_SHOWING = 30;

/**
 * Puts each label on its edge, or beside one that it would hide or where the place is taken. A label
 * with no room at all is left out. The curves are in pixels.
 */
export function placeLabels(
  labels: { curve: Curve; text: string }[],
  size: number,
  inside: boolean,
): (Rect & { text: string })[] {
  const placed: (Rect & { text: string })[] = [];
  for (const { curve, text } of labels) {
    const width = textWidth(text, size) + size * 0.6;
    const height = size * 1.35;
    const [start, , , end] = curve;
    const middle = middleOf(curve);
    const loop = start.x === end.x && start.y === end.y;
    const dx = loop ? middle.y - start.y : end.x - start.x;
    const dy = loop ? start.x - middle.x : end.y - start.y;
    const upright = Math.abs(dy) > Math.abs(dx);
    const outward =
      Math.sign(upright ? middle.x - (start.x + end.x) / 2 : middle.y - (start.y + end.y) / 2) ||
      (upright ? 1 : -1);
    const beside = (way: number): Point =>
      upright
        ? { x: middle.x + way * (width / 2 + 4), y: middle.y }
        : { x: middle.x, y: middle.y + way * (height / 2 + 3) };
    const roomy = inside && !loop && Math.hypot(dx, dy) > (upright ? height : width) + MIN_SHOWING;
    const centres = [...(roomy ? [middle] : []), beside(outward), beside(-outward)];
    const free = centres
      .map((centre) => ({ ...centre, width, height, text }))
      .find((label) => placed.every((other) => !overlap(label, other)));
    if (free) placed.push(free);
  }
  return placed;
}
