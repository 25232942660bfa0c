import type { Point, Rect } from '../geometry';
import type { Palette } from '../palette';
import {
  pathShape,
  pointBetween,
  polygon,
  quadraticStep,
  rectangle,
  type Graphic,
  type Shape,
} from '../shapes';
import { drawPicture } from '.';
import type { PicturePart } from './drawing';
import type { Picture } from './picture';

/** A share of the picture's height: the room above it for an arrow. */
const HEADROOM = 0.26;

function outline(part: PicturePart, colour: string, pen: number): Shape[] {
  if (part.steps)
    return [
      pathShape(part.steps, {
        stroke: colour,
        strokeWidth: 3 * pen,
        opacity: 0.6,
        roundEnds: true,
      }),
    ];
  const ring = (rect: Rect): Shape =>
    rectangle(rect, { stroke: colour, strokeWidth: pen }, 2 * pen);
  return (part.takes ?? [part]).map(ring);
}

/** An arrow that arches from the top of one part to the top of another. */
function arch(from: Rect, to: Rect, rise: number, colour: string, pen: number): Shape[] {
  const topOf = ({ x, y, height }: Rect): Point => ({ x, y: y - height / 2 });
  const start = topOf(from);
  const tip = topOf(to);
  const control = { x: (start.x + tip.x) / 2, y: Math.min(start.y, tip.y) - 1.7 * rise };
  const length = Math.hypot(control.x - tip.x, control.y - tip.y);
  const base = pointBetween(tip, control, (5 * pen) / length);
  const wing = { x: (tip.y - base.y) / 2, y: (base.x - tip.x) / 2 };
  const head = [
    tip,
    { x: base.x + wing.x, y: base.y + wing.y },
    { x: base.x - wing.x, y: base.y - wing.y },
  ];
  return [
    pathShape([{ kind: 'move', to: start }, quadraticStep(start, control, base)], {
      stroke: colour,
      strokeWidth: pen,
      roundEnds: true,
    }),
    polygon(head, { fill: colour }),
  ];
}

/** A position's small picture, with the parts that a move is played on marked. Hands get an arrow. */
export function pictureWithMove(
  picture: Picture,
  gesture: readonly string[],
  palette: Palette,
): Graphic {
  const { width, height, shapes, parts } = drawPicture(picture, 'small', palette);
  const chosen = gesture.flatMap((id) => parts.find((part) => part.id === id) ?? []);
  const pen = Math.max(width / 80, height / 36);
  const isArrow = picture.kind === 'hands';
  const rise = isArrow ? HEADROOM * height : 0;
  const marks =
    isArrow && chosen.length === 2
      ? arch(chosen[0], chosen[1], rise, palette.sheet, pen)
      : chosen.flatMap((part) => outline(part, palette.sheet, pen));
  return {
    width: width + 2 * pen,
    height: height + rise + 2 * pen,
    shapes: [{ kind: 'group', x: pen, y: rise + pen, shapes: [...shapes, ...marks] }],
  };
}
