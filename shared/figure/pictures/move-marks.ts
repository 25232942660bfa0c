import type { Point, Rect } from '../geometry';
import { blend, type Palette } from '../palette';
import { pathShape, pointBetween, polygon, quadraticStep, rectangle, type Shape } from '../shapes';
import type { DrawnPicture, Outline, PictureScale } from './drawing';
import type { Picture } from './picture';

function penOf({ width, height }: DrawnPicture): number {
  return Math.max(width / 80, height / 36);
}

/** A frame just inside a part, with a dark edge so that it shows without its colour. */
function ring(
  { x, y, width, height, radius, steps }: Outline,
  colour: string,
  pen: number,
  palette: Palette,
): Shape[] {
  if (steps)
    return [
      pathShape(steps, { stroke: colour, strokeWidth: 3 * pen, opacity: 0.6, roundEnds: true }),
    ];
  const band = Math.min(0.75 * pen, Math.min(width, height) / 8);
  const rect = { x, y, width: width - band, height: height - band };
  const corner = radius ?? 1.5 * band;
  return [
    rectangle(rect, { stroke: palette.handLine, strokeWidth: 1.5 * band }, corner),
    rectangle(rect, { stroke: colour, strokeWidth: band }, corner),
  ];
}

/** The dashed outline of something that has gone. */
function ghost(outline: Outline, pen: number, palette: Palette): Shape[] {
  const strokeWidth = Math.min(pen / 2, Math.min(outline.width, outline.height) / 8);
  const dashed = { stroke: palette.muted, strokeWidth, dash: [2 * strokeWidth, 1.6 * strokeWidth] };
  const fill = blend(palette.walked, palette.paper, 0.35);
  if (!outline.steps) return [rectangle(outline, { ...dashed, fill }, outline.radius)];
  const glow = {
    stroke: palette.walked,
    strokeWidth: 4 * strokeWidth,
    opacity: 0.35,
    roundEnds: true,
  };
  return [pathShape(outline.steps, glow), pathShape(outline.steps, dashed)];
}

/** An arrow that arches from one hand to another. */
function arch(from: Rect, to: Rect, colour: string, pen: number): Shape[] {
  const knucklesOf = ({ x, y, height }: Rect): Point => ({ x, y: y - height / 10 });
  const start = knucklesOf(from);
  const tip = knucklesOf(to);
  const control = { x: (start.x + tip.x) / 2, y: Math.min(start.y, tip.y) - 0.7 * from.height };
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

/** A picture with some parts marked as a move's are. */
export function markedShapes(drawn: DrawnPicture, marked: string[], palette: Palette): Shape[] {
  const rings = drawn.parts
    .filter(({ id }) => marked.includes(id))
    .flatMap((part) => (part.steps ? [part] : (part.takes ?? [part])))
    .flatMap((each) => ring(each, palette.walked, penOf(drawn), palette));
  return [...drawn.shapes, ...rings];
}

/** What goes over a picture to mark the move that led to it, and the move to play on it. */
export function moveMarks(
  picture: Picture,
  drawn: DrawnPicture,
  scale: PictureScale,
  palette: Palette,
): Shape[] {
  const partsOf = (gesture: string[] = []): DrawnPicture['parts'] =>
    gesture.flatMap((id) => drawn.parts.find((part) => part.id === id) ?? []);
  // A board is enlarged several times, and its lines must not grow as much.
  const pen = penOf(drawn) * (scale === 'board' ? 0.4 : 1);
  const changed = picture.lastMove ? (drawn.changed ?? partsOf(picture.lastMove)) : [];
  const next = partsOf(picture.nextMove);
  const advice =
    picture.kind === 'hands' && next.length === 2
      ? arch(next[0], next[1], palette.sheet, 1.3 * pen)
      : next
          .flatMap((part) => part.takes ?? [part])
          .flatMap((each) => ring(each, palette.sheet, pen, palette));
  return [
    ...(drawn.ghosts ?? []).flatMap((each) => ghost(each, pen, palette)),
    ...changed.flatMap((each) => ring(each, palette.walked, pen, palette)),
    ...advice,
  ];
}
