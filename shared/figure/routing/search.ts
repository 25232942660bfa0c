import type { Point, Rect } from '../geometry';
import { distance, rimPoint } from './curves';
import { CLEARANCE, type Channels, type Waypoint } from './channels';
import type { Traffic } from './traffic';

/** The last leg of an arrow is at least this long, to hold its head. */
const HEAD_ROOM = 8.8;
/** An arrow aims at a point at least this far inside the end of a node. */
const AIM_INSET = 22;
/** Costs, in units of length: a right-angled turn, and a head under a trap's badge. */
const TURN_COST = 22;
const BADGE_COST = 80;
/** Each arrow in a channel makes it seem this much longer. */
const CROWDING = 0.2;
/** More arrows than this make a channel seem no worse, or a detour would be longer than it is worth. */
const FULL_LOAD = 3;
/** Overrating the distance still to go gives nearly the best path, and far sooner. */
const HASTE = 1.25;

/** An arrow to be routed. */
export interface Trip {
  from: Rect;
  to: Rect;
  /** Whether `to` bears a trap's badge. */
  badged?: boolean;
  /** Its route, if that is settled already. Later arrows still keep apart from it. */
  route?: Point[];
}

/** The point inside a node that an arrow to or from `other` is aimed at. */
export function aimAt(node: Rect, other: Point): Point {
  const reach = Math.max(0, node.width / 2 - AIM_INSET);
  return { x: Math.min(Math.max(other.x, node.x - reach), node.x + reach), y: node.y };
}

/** What it costs for an arrow to end at `tip`, coming from `last`. */
export function headCost({ to, badged }: Trip, last: Point, tip: Point): number {
  if (distance(last, tip) < HEAD_ROOM) return Infinity;
  const underBadge = tip.x > to.x + to.width / 2 - 14 && tip.y < to.y - 1;
  return underBadge && badged ? BADGE_COST : 0;
}

function turnCost(a: Point, b: Point, c: Point): number {
  const product = (b.x - a.x) * (c.x - b.x) + (b.y - a.y) * (c.y - b.y);
  const cosine = product / (distance(a, b) * distance(b, c));
  return TURN_COST * Math.sqrt(Math.max(0, 1 - cosine));
}

/** A path so far. One that has reached its node has no waypoint. */
interface PartialPath {
  at: Waypoint | null;
  before: PartialPath | null;
  cost: number;
  /** With a guess at the cost still to come. */
  estimate: number;
}

/** Keeps `open` sorted, with the most promising step last. */
function enqueue(open: PartialPath[], step: PartialPath): void {
  let low = 0;
  let high = open.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (open[middle].estimate >= step.estimate) low = middle + 1;
    else high = middle;
  }
  open.splice(low, 0, step);
}

function waypointsOf(last: PartialPath): Point[] {
  const path: Point[] = [];
  for (let step: PartialPath | null = last; step; step = step.before)
    if (step.at) path.push({ x: step.at.x, y: step.at.y });
  return path.reverse();
}

/** The turns of a short way between two nodes, by A*. There are none if there is no way. */
export function searchTurns(channels: Channels, traffic: Traffic, trip: Trip): Point[] {
  const { from, to } = trip;
  const loads = new Map<Waypoint, number>();
  const loadAt = (point: Waypoint): number => {
    const load = loads.get(point) ?? Math.min(FULL_LOAD, traffic.loadAt(point));
    loads.set(point, load);
    return load;
  };
  const inSight = (node: Rect): Waypoint[] =>
    channels
      .around(node)
      .filter((point) => channels.isClear(aimAt(node, point), point, CLEARANCE, node));
  const entries = new Set(inSight(to));
  const cheapest = new Map<Waypoint, number>();
  const done = new Set<Waypoint>();
  const open: PartialPath[] = [];
  const reach = (at: Waypoint, before: PartialPath | null, cost: number): void => {
    if (cost >= (cheapest.get(at) ?? Infinity)) return;
    cheapest.set(at, cost);
    enqueue(open, { at, before, cost, estimate: cost + HASTE * distance(at, aimAt(to, at)) });
  };
  // Leaving or entering by a busy corner costs up to a turn.
  const legCost = (node: Rect, at: Waypoint): number =>
    distance(at, aimAt(node, at)) + (TURN_COST * loadAt(at)) / FULL_LOAD;
  for (const at of inSight(from)) reach(at, null, legCost(from, at));

  for (let step = open.pop(); step; step = open.pop()) {
    const { at, cost } = step;
    if (!at) return waypointsOf(step);
    if (done.has(at)) continue;
    done.add(at);
    const previous = step.before?.at ?? aimAt(from, at);
    if (entries.has(at)) {
      const tip = rimPoint(to, aimAt(to, at), at);
      const total = cost + legCost(to, at) + turnCost(previous, at, tip) + headCost(trip, at, tip);
      if (total < Infinity) enqueue(open, { at: null, before: step, cost: total, estimate: total });
    }
    for (const next of channels.linksOf(at)) {
      if (done.has(next)) continue;
      const crowd = loadAt(at) > 0 ? Math.min(loadAt(at), loadAt(next)) : 0;
      reach(
        next,
        step,
        cost + distance(at, next) * (1 + CROWDING * crowd) + turnCost(previous, at, next),
      );
    }
  }
  return [];
}
