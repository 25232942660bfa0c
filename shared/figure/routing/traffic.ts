import type { Point, Rect } from '../geometry';
import { distance } from './curves';
import { Cells } from './cells';

/** Lines nearer than the first look like one, and nearer than the second are hard to tell apart. */
const MERGED = 2.8;
const CLOSE = 5.5;
/** Lines that meet at more than this angle, as a sine, plainly cross. */
const CROSSING = 0.4;
/** Two arrows that turn or end within this distance seem to join. */
const JOINED = 7;
const JOIN_COST = 24;
/** Where more legs than this meet there is no free lane, and to weigh them all would be slow. */
const MOST_LEGS = 14;

interface Leg {
  a: Point;
  b: Point;
  length: number;
}

/** A point as seen along a leg: how far along it, and how far to its side. */
function seenFrom({ a, b, length }: Leg, point: Point): { along: number; aside: number } {
  const dx = (b.x - a.x) / length;
  const dy = (b.y - a.y) / length;
  const x = point.x - a.x;
  const y = point.y - a.y;
  return { along: x * dx + y * dy, aside: x * dy - y * dx };
}

/** The length of `leg` along which `other` runs beside it, weighted by how close it runs. */
function sharedLength(leg: Leg, other: Leg): number {
  const start = seenFrom(leg, other.a);
  const end = seenFrom(leg, other.b);
  if (Math.abs(end.aside - start.aside) > CROSSING * other.length) return 0;
  const slope = (end.aside - start.aside) / (end.along - start.along) || 1e-9;
  const meeting = start.along - start.aside / slope;
  const within = (gap: number): number => {
    const reach = gap / Math.abs(slope);
    const from = Math.max(0, Math.min(start.along, end.along), meeting - reach);
    const to = Math.min(leg.length, Math.max(start.along, end.along), meeting + reach);
    return Math.max(0, to - from);
  };
  return 2 * within(MERGED) + 0.5 * within(CLOSE);
}

/** The arrows that have been routed so far, which the next should keep apart from. */
export class Traffic {
  private readonly legs: Cells<Leg>;

  constructor(bounds: Rect) {
    this.legs = new Cells(bounds, MOST_LEGS);
  }

  add(route: readonly Point[]): void {
    for (let i = 1; i < route.length; i++) {
      const leg = { a: route[i - 1], b: route[i], length: distance(route[i - 1], route[i]) };
      this.legs.add(leg, leg.a, leg.b, JOINED, JOINED);
    }
  }

  /** How many arrows pass a point. */
  loadAt(point: Point): number {
    let load = 0;
    for (const leg of this.legs.near(point, point)) {
      const { along, aside } = seenFrom(leg, point);
      if (Math.abs(aside) < CLOSE && along > 0 && along <= leg.length + 1) load++;
    }
    return load;
  }

  /** How hard a line would be to tell from the others, in units of length. */
  clash(a: Point, b: Point): number {
    const leg = { a, b, length: distance(a, b) };
    let cost = 0;
    for (const other of this.legs.near(a, b)) {
      const nearest = Math.min(distance(b, other.b), distance(b, other.a), distance(a, other.b));
      cost += sharedLength(leg, other) + JOIN_COST * Math.max(0, 1 - nearest / JOINED);
    }
    return cost;
  }
}
