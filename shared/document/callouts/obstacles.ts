// What a callout must keep clear of, read from the shapes that a page has.
import { textWidth } from '../../figure/font';
import { bottomOf, leftOf, rightOf, topOf, type Point, type Rect } from '../../figure/geometry';
import { boundsOf, overlap } from '../../figure/metrics';
import {
  pointBetween,
  type Label,
  type Path,
  type Shape,
  type ShapeGroup,
} from '../../figure/shapes';

/** The side of a cell of the index. */
const CELL = 32;
/** A line is taken as pieces of this length, and a curve as so many lines. */
const PIECE = 6;
const CURVE_PIECES = 16;

/** Rectangles, indexed by where they lie. */
export class RectIndex {
  private readonly cells = new Map<number, Rect[]>();

  /** Calls `visit` with the key of each cell that a rectangle touches, until it gives true. */
  private static someCell(rect: Rect, visit: (key: number) => boolean): boolean {
    for (let row = Math.floor(topOf(rect) / CELL); row * CELL <= bottomOf(rect); row++) {
      for (let column = Math.floor(leftOf(rect) / CELL); column * CELL <= rightOf(rect); column++)
        if (visit(row * 2 ** 16 + column)) return true;
    }
    return false;
  }

  add(rect: Rect): void {
    RectIndex.someCell(rect, (key) => {
      const held = this.cells.get(key);
      if (held) held.push(rect);
      else this.cells.set(key, [rect]);
      return false;
    });
  }

  meets(rect: Rect, counts: (other: Rect) => boolean = () => true): boolean {
    const isMet = (other: Rect): boolean =>
      2 * Math.abs(other.x - rect.x) < other.width + rect.width &&
      2 * Math.abs(other.y - rect.y) < other.height + rect.height &&
      counts(other);
    return RectIndex.someCell(rect, (key) => this.cells.get(key)?.some(isMet) ?? false);
  }

  /** The area that a rectangle has in common with those that count. */
  areaUnder(rect: Rect, counts: (other: Rect) => boolean = () => true): number {
    const met = new Set<Rect>();
    this.meets(rect, (other) => {
      if (counts(other)) met.add(other);
      return false;
    });
    const shared = [...met].flatMap((other) => overlap(rect, other) ?? []);
    return shared.reduce((sum, { width, height }) => sum + width * height, 0);
  }
}

export function dotAt({ x, y }: Point, size = 0): Rect {
  return { x, y, width: size, height: size };
}

/** Small rectangles that cover a line through some points. */
export function piecesAlong(points: readonly Point[], thickness: number): Rect[] {
  return points.slice(1).flatMap((to, index) => {
    const from = points[index];
    const isSquare = from.x === to.x || from.y === to.y;
    const count = isSquare ? 1 : Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / PIECE);
    return Array.from({ length: count }, (_, piece) => {
      const ends = [piece, piece + 1].map((end) => dotAt(pointBetween(from, to, end / count)));
      return boundsOf(ends, thickness / 2);
    });
  });
}

function pointOnCurve(points: Point[], share: number): Point {
  if (points.length === 1) return points[0];
  const fewer = points.slice(1).map((point, index) => pointBetween(points[index], point, share));
  return pointOnCurve(fewer, share);
}

/** Each unbroken stretch of a path, as points. */
function stretchesOf({ steps }: Path): Point[][] {
  const stretches: Point[][] = [];
  for (const step of steps) {
    if (step.kind === 'move') stretches.push([]);
    const points = stretches[stretches.length - 1];
    if (step.kind !== 'curve') {
      points.push(step.to);
      continue;
    }
    const controls = [points[points.length - 1], ...step.controls, step.to];
    for (let piece = 1; piece <= CURVE_PIECES; piece++)
      points.push(pointOnCurve(controls, piece / CURVE_PIECES));
  }
  return stretches;
}

function labelRect({ x, y, content, size, bold, align = 'middle' }: Label): Rect {
  const width = textWidth(content, size, bold);
  const shift = { start: width / 2, middle: 0, end: -width / 2 }[align];
  return { x: x + shift, y, width, height: size * 1.1 };
}

function cornersOf(rect: Rect): Point[] {
  return [
    { x: leftOf(rect), y: topOf(rect) },
    { x: rightOf(rect), y: topOf(rect) },
    { x: rightOf(rect), y: bottomOf(rect) },
    { x: leftOf(rect), y: bottomOf(rect) },
  ];
}

/** From a group's own coordinates to those outside it. */
function outOf({ x, y, scale = 1, degrees = 0, mirrored }: ShapeGroup, point: Point): Point {
  const angle = (degrees * Math.PI) / 180;
  const across = mirrored ? -point.x : point.x;
  return {
    x: x + scale * (across * Math.cos(angle) - point.y * Math.sin(angle)),
    y: y + scale * (across * Math.sin(angle) + point.y * Math.cos(angle)),
  };
}

export class Obstacles {
  /** Nodes, labels and heads of arrows, which nothing may cross. */
  readonly solids = new RectIndex();
  /** A leader may cross these, but a callout may not cover them. */
  readonly lines = new RectIndex();
  /** Every node, which a leader must pass at a distance. */
  readonly outlines = new RectIndex();
  /** By id: where each node is first drawn. */
  readonly nodes = new Map<string, Rect>();

  constructor(shapes: readonly Shape[]) {
    this.take(shapes, (point) => point);
  }

  private take(shapes: readonly Shape[], onPage: (point: Point) => Point, clip?: Rect): void {
    const boxOf = (points: Point[]): Rect =>
      boundsOf(
        points.map((point) => dotAt(onPage(point))),
        0,
      );
    const addLine = (points: Point[], thickness = 1): void => {
      for (const piece of piecesAlong(points.map(onPage), thickness)) {
        const seen = clip ? overlap(piece, clip) : piece;
        if (seen) this.lines.add(seen);
      }
    };
    for (const shape of shapes) {
      if (shape.kind === 'group') {
        const inner = (point: Point): Point => onPage(outOf(shape, point));
        const own = shape.clip && boxOf(cornersOf(shape.clip).map((point) => outOf(shape, point)));
        this.take(shape.shapes, inner, own ?? clip);
      } else if (shape.kind === 'label' || shape.kind === 'bitmap') {
        this.solids.add(boxOf(cornersOf(shape.kind === 'label' ? labelRect(shape) : shape)));
      } else if (shape.kind === 'path' && !shape.closed) {
        for (const stretch of stretchesOf(shape)) addLine(stretch, shape.strokeWidth);
      } else {
        const points = shape.kind === 'path' ? stretchesOf(shape).flat() : cornersOf(shape);
        if (shape.isGround) {
          addLine([...points, points[0]]);
          continue;
        }
        const box = boxOf(points);
        if (clip && !overlap(box, clip)) continue;
        this.solids.add(box);
        if (shape.node === undefined) continue;
        this.outlines.add(box);
        if (!this.nodes.has(shape.node)) this.nodes.set(shape.node, box);
      }
    }
  }
}
