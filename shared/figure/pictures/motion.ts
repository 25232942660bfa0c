// How one picture turns into the next. It is found by comparing their shapes, so no game has to say.
import type { Point, Rect } from '../geometry';
import { shifted } from '../graphics';
import { boundsOf, contains } from '../metrics';
import type { Palette } from '../palette';
import type { Shape } from '../shapes';
import { shapesSvg } from '../svg';
import { drawPicture } from '.';
import type { PictureScale } from './drawing';
import type { Picture } from './picture';

/** In milliseconds. */
export const MOTION_TIME = 280;
/** In milliseconds: long enough to see one's own move before the computer's. */
export const REPLY_PAUSE = MOTION_TIME + 120;

/** The share of the way to its target that a hand goes. */
const REACH = 0.75;

/** A rectangle that is wider than this share of its part is no piece. */
const GROUND_SHARE = 0.8;

/** Shapes that move as one. They slide in from `offset`, or strike out to it and come back. */
export interface Layer {
  motion: 'still' | 'appear' | 'vanish' | 'slide' | 'strike';
  offset?: Point;
  shapes: Shape[];
}

function meanOf(points: Point[]): Point {
  const mean = (axis: 'x' | 'y'): number =>
    points.reduce((sum, point) => sum + point[axis], 0) / Math.max(1, points.length);
  return { x: mean('x'), y: mean('y') };
}

/** Roughly, as a group's turn is left out. */
function middleOf(shape: Shape): Point {
  if (shape.kind === 'path') return meanOf(shape.steps.map(({ to }) => to));
  if (shape.kind !== 'group') return shape;
  const { scale = 1, mirrored } = shape;
  const inner = meanOf(shape.shapes.map(middleOf));
  return { x: shape.x + inner.x * (mirrored ? -scale : scale), y: shape.y + inner.y * scale };
}

/** The same for two shapes that differ only in their place. */
function lookOf(shape: Shape): string {
  const { x, y } = middleOf(shape);
  // Away from zero, so that rounding never gives a minus sign.
  return shapesSvg([shifted(shape, 1000 - x, 1000 - y)]);
}

function without(shapes: Shape[], others: Shape[]): Set<Shape> {
  const known = new Set(others.map((shape) => JSON.stringify(shape)));
  return new Set(shapes.filter((shape) => !known.has(JSON.stringify(shape))));
}

/** The shapes of the piece that stands on a part, without the board under it or a ring round it. */
export function pieceOn(shapes: Shape[], part: Rect): Shape[] {
  const isGround = (shape: Shape): boolean => {
    if (shape.kind === 'rectangle') return shape.width > GROUND_SHARE * part.width;
    if (shape.kind !== 'path') return false;
    const points = shape.steps.map(({ to }) => ({ ...to, width: 0, height: 0 }));
    const { width, height } = boundsOf(points, 0);
    return Math.max(width, height) > 0.99 * Math.max(part.width, part.height);
  };
  return shapes.filter((shape) => !isGround(shape) && contains(part, middleOf(shape)));
}

function unmarked(picture: Picture): Picture {
  return { ...picture, lastMove: undefined, before: undefined };
}

/** In the order that they are painted. */
export function layersBetween(
  previous: Picture,
  picture: Picture,
  scale: PictureScale,
  palette: Palette,
): Layer[] {
  const before = drawPicture(unmarked(previous), scale, palette);
  const after = drawPicture(picture, scale, palette);
  const arrived = without(after.shapes, before.shapes);
  const gone = without(before.shapes, after.shapes);
  const hasPieces =
    (picture.kind === 'board' && picture.layout.pieces === 'counters') || picture.kind === 'queen';
  const isNext = JSON.stringify(picture.before) === JSON.stringify(unmarked(previous));
  const gesture = picture.kind === 'hands' && isNext ? (picture.lastMove ?? []) : [];
  const [hand, target] = [0, 1].map((step) => after.parts.find(({ id }) => id === gesture[step]));

  const resting: Layer[] = [];
  const moving: Layer[] = [];
  for (const shape of after.shapes) {
    const isNew = arrived.has(shape);
    const twin = isNew && hasPieces && [...gone].find((each) => lookOf(each) === lookOf(shape));
    if (twin) {
      gone.delete(twin);
      const [from, to] = [twin, shape].map(middleOf);
      const offset = { x: from.x - to.x, y: from.y - to.y };
      moving.push({ motion: 'slide', offset, shapes: [shape] });
    } else if (hand && target && shape.kind !== 'rectangle' && contains(hand, middleOf(shape))) {
      const offset = { x: REACH * (target.x - hand.x), y: REACH * (target.y - hand.y) };
      moving.push({ motion: 'strike', offset, shapes: [shape] });
    } else {
      const motion = isNew ? 'appear' : 'still';
      const last = resting.at(-1);
      if (last?.motion === motion) last.shapes.push(shape);
      else resting.push({ motion, shapes: [shape] });
    }
  }
  const fading = [...gone].filter((shape) => !(hand && contains(hand, middleOf(shape))));
  return [...resting, { motion: 'vanish', shapes: fading }, ...moving];
}
