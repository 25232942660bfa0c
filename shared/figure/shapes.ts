import type { Point, Rect, Size } from './geometry';

// Whatever Plyscope draws is a list of these. SVG, PNG, PDF and TikZ are all written from that list.

/** Colours are written #rrggbb. A shape with no `fill` is hollow. */
export interface Paint {
  fill?: string;
  stroke?: string;
  /** 1 if not given. */
  strokeWidth?: number;
  /** The lengths of dashes and gaps in turn. */
  dash?: readonly number[];
  roundEnds?: boolean;
  opacity?: number;
}

/** What an outline is to whatever is later placed among the shapes. No writer reads it. */
export interface Role {
  /** The id of the node that it is the outline of. */
  node?: string;
  /** Whether it is a panel, on which other things may stand. */
  isGround?: boolean;
}

export interface Rectangle extends Rect, Paint, Role {
  kind: 'rectangle';
  radius: number;
}

/** A curve is cubic. */
export type PathStep =
  { kind: 'move' | 'line'; to: Point } | { kind: 'curve'; controls: [Point, Point]; to: Point };

export interface Path extends Paint, Role {
  kind: 'path';
  steps: PathStep[];
  closed: boolean;
}

export interface TextStyle {
  size: number;
  colour: string;
  bold?: boolean;
  /** Which part of the line stands at `x`. The middle, if not given. */
  align?: 'start' | 'middle' | 'end';
}

/** One line of text. `y` is halfway up its capitals. */
export interface Label extends Point, TextStyle {
  kind: 'label';
  content: string;
}

/** Pixels, for a chart with too many cells to be a shape each. */
export interface Bitmap extends Rect {
  kind: 'bitmap';
  /** The data address of a PNG. */
  url: string;
}

/** Shapes are mirrored, turned clockwise by `degrees`, scaled, and then moved by `x` and `y`. */
export interface Placement extends Point {
  scale?: number;
  degrees?: number;
  mirrored?: boolean;
}

export interface ShapeGroup extends Placement {
  kind: 'group';
  shapes: Shape[];
  /** Only this much is seen. It is in the coordinates of the shapes. */
  clip?: Rect;
}

export type Shape = Rectangle | Path | Label | Bitmap | ShapeGroup;

/** Shapes that fill a size, whose top left corner is at 0, 0. Later shapes cover earlier ones. */
export interface Graphic extends Size {
  shapes: Shape[];
}

export function rectangle({ x, y, width, height }: Rect, paint: Paint, radius = 0): Rectangle {
  const possible = Math.min(radius, width / 2, height / 2);
  return { kind: 'rectangle', x, y, width, height, radius: possible, ...paint };
}

export function circle({ x, y }: Point, radius: number, paint: Paint): Rectangle {
  return rectangle({ x, y, width: 2 * radius, height: 2 * radius }, paint, radius);
}

export function pathShape(steps: PathStep[], paint: Paint, closed = false): Path {
  return { kind: 'path', steps, closed, ...paint };
}

export function stepsThrough(points: readonly Point[]): PathStep[] {
  return points.map((to, index) => ({ kind: index === 0 ? 'move' : 'line', to }));
}

export function polyline(points: readonly Point[], paint: Paint): Path {
  return pathShape(stepsThrough(points), paint);
}

export function polygon(points: readonly Point[], paint: Paint): Path {
  return pathShape(stepsThrough(points), paint, true);
}

export function segment(x1: number, y1: number, x2: number, y2: number, paint: Paint): Path {
  const start = { x: x1, y: y1 };
  const end = { x: x2, y: y2 };
  return polyline([start, end], paint);
}

export function pointBetween(a: Point, b: Point, share: number): Point {
  return { x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share };
}

/** The curve that leaves `from` toward `control`, and arrives at `to` from it. */
export function quadraticStep(from: Point, control: Point, to: Point): PathStep {
  const first = pointBetween(from, control, 2 / 3);
  const second = pointBetween(to, control, 2 / 3);
  return { kind: 'curve', controls: [first, second], to };
}

/** A line through the points, with each corner cut by a curve that begins up to `radius` before it. */
export function roundedSteps(points: readonly Point[], radius: number): PathStep[] {
  const toward = (corner: Point, other: Point): Point => {
    const length = Math.hypot(other.x - corner.x, other.y - corner.y) || 1;
    return pointBetween(corner, other, Math.min(0.5, radius / length));
  };
  const steps: PathStep[] = [{ kind: 'move', to: points[0] }];
  for (let index = 1; index < points.length - 1; index++) {
    const corner = points[index];
    const entry = toward(corner, points[index - 1]);
    const exit = toward(corner, points[index + 1]);
    steps.push({ kind: 'line', to: entry }, quadraticStep(entry, corner, exit));
  }
  steps.push({ kind: 'line', to: points[points.length - 1] });
  return steps;
}

export function label(x: number, y: number, content: string, style: TextStyle): Label {
  return { kind: 'label', x, y, content, ...style };
}

export function group(shapes: Shape[], placement: Placement): ShapeGroup {
  return { kind: 'group', shapes, ...placement };
}

/** The height that a label's letters stand on. */
export function baselineOf({ y, size }: Label): number {
  return y + size * 0.36;
}

/** Every label among some shapes, with the size that it has once its groups are scaled. */
export function* labelsIn(
  shapes: readonly Shape[],
  scale = 1,
): Iterable<Pick<Label, 'content' | 'size'>> {
  for (const shape of shapes) {
    if (shape.kind === 'label') yield { content: shape.content, size: shape.size * scale };
    else if (shape.kind === 'group') yield* labelsIn(shape.shapes, scale * (shape.scale ?? 1));
  }
}
