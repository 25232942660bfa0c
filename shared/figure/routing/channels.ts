import type { Caption, Point, Rect } from '../geometry';
import { captionRect, contains } from '../metrics';
import { crosses } from './curves';
import { Cells } from './cells';

/** An arrow keeps this far from what it passes, unless it must make way for another. */
export const CLEARANCE = 3.5;
/** In open space, it turns this far from a corner. */
const WIDE_BERTH = 12;
/** How far apart, down the view, two waypoints may be and still be linked. */
const REACH_DOWN = 58;

/** A place where an arrow may turn. */
export interface Waypoint extends Point {
  index: number;
  /** The waypoints nearby that are in sight, once they have been asked for. */
  links?: Waypoint[];
}

/** What arrows must find their way round, and within. */
export interface Obstacles {
  nodes: readonly Rect[];
  captions: readonly Caption[];
  bounds: Rect;
}

/** The free space of a network: a visibility graph on the corners of its nodes and captions. */
export class Channels {
  readonly waypoints: Waypoint[] = [];
  private readonly obstacles: Cells<Rect>;
  private readonly filed: Cells<Waypoint>;
  private readonly bounds: Rect;
  private readonly reachAcross: number;

  constructor({ nodes, captions, bounds }: Obstacles) {
    this.bounds = bounds;
    this.obstacles = new Cells(bounds);
    this.filed = new Cells(bounds);
    this.reachAcross = nodes[0].width + 2 * WIDE_BERTH + 4;
    const rects = [...nodes, ...captions.map(captionRect)].map(({ x, y, width, height }): Rect => ({
      x,
      y,
      width,
      height,
    }));
    for (const rect of rects)
      this.obstacles.add(rect, rect, rect, rect.width / 2 + CLEARANCE, rect.height / 2 + CLEARANCE);

    // Neighbours have the corner between them in common.
    const corners = new Map<number, Point>();
    for (const corner of rects.flatMap((rect) => this.cornersOf(rect)))
      corners.set(Math.round(corner.x / 2) * 2 ** 15 + Math.round(corner.y / 2), corner);
    for (const corner of corners.values()) this.addWaypoint(corner);
    this.fillOpenSpace();
  }

  /** Whether a line keeps `margin` from every node and caption, but for the nodes that it may `end` in. */
  isClear(a: Point, b: Point, margin: number, ...ends: Point[]): boolean {
    if (!contains(this.bounds, a) || !contains(this.bounds, b)) return false;
    const blocks = (rect: Rect): boolean =>
      crosses(a, b, rect, margin) && !ends.some(({ x, y }) => x === rect.x && y === rect.y);
    return !this.obstacles.some(a, b, blocks);
  }

  /** The waypoints round a node, and round a note above or below it, in sight or not. */
  around(node: Rect): Waypoint[] {
    return this.within(node, node.width / 2 + 2 * WIDE_BERTH, REACH_DOWN);
  }

  linksOf(from: Waypoint): Waypoint[] {
    from.links ??= this.within(from, this.reachAcross, REACH_DOWN).filter(
      (to) => to !== from && this.isClear(from, to, CLEARANCE),
    );
    return from.links;
  }

  private within(centre: Point, reachX: number, reachY: number): Waypoint[] {
    return [...this.filed.near(centre, centre, reachX, reachY)].filter(
      ({ x, y }) => Math.abs(x - centre.x) <= reachX && Math.abs(y - centre.y) <= reachY,
    );
  }

  private addWaypoint({ x, y }: Point): void {
    const waypoint: Waypoint = { x, y, index: this.waypoints.length, links: undefined };
    if (!this.isClear(waypoint, waypoint, CLEARANCE)) return;
    this.waypoints.push(waypoint);
    this.filed.add(waypoint, waypoint, waypoint, 0, 0);
  }

  /** Just off each corner, in the middle of the channels that run past it. */
  private cornersOf(rect: Rect): Point[] {
    const { bounds } = this;
    const spareX = (bounds.width - rect.width) / 2 - 2;
    const spareY = (bounds.height - rect.height) / 2 - 2;
    const berth = {
      left: Math.min(WIDE_BERTH, spareX + rect.x - bounds.x),
      right: Math.min(WIDE_BERTH, spareX - rect.x + bounds.x),
      top: Math.min(WIDE_BERTH, spareY + rect.y - bounds.y),
      bottom: Math.min(WIDE_BERTH, spareY - rect.y + bounds.y),
    };
    const reach = 2 * WIDE_BERTH;
    for (const other of this.obstacles.near(
      rect,
      rect,
      rect.width / 2 + reach,
      rect.height / 2 + reach,
    )) {
      const gapX = Math.abs(other.x - rect.x) - (other.width + rect.width) / 2;
      const gapY = Math.abs(other.y - rect.y) - (other.height + rect.height) / 2;
      if (other === rect) continue;
      const across = other.x < rect.x ? 'left' : 'right';
      const down = other.y < rect.y ? 'top' : 'bottom';
      const side = gapX > gapY ? across : down;
      berth[side] = Math.min(berth[side], Math.max(gapX, gapY) / 2);
    }
    const xs = [rect.x - rect.width / 2 - berth.left, rect.x + rect.width / 2 + berth.right];
    const ys = [rect.y - rect.height / 2 - berth.top, rect.y + rect.height / 2 + berth.bottom];
    return xs.flatMap((x) => ys.map((y) => ({ x, y })));
  }

  /** Stepping stones, for where there is no corner within reach. */
  private fillOpenSpace(): void {
    const { x, y, width, height } = this.bounds;
    const stepX = this.reachAcross * 0.6;
    const stepY = REACH_DOWN * 0.6;
    for (let down = 3; down < height; down += stepY) {
      for (let across = 3; across < width; across += stepX) {
        const point = { x: x - width / 2 + across, y: y - height / 2 + down };
        const free = this.isClear(point, point, CLEARANCE);
        if (free && this.within(point, stepX / 2, stepY / 2).length === 0) this.addWaypoint(point);
      }
    }
  }
}
