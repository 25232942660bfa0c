import type { Point, Rect } from '../geometry';
import { distance, rimPoint } from './curves';
import { Channels, CLEARANCE, type Obstacles } from './channels';
import { aimAt, headCost, searchTurns, type Trip } from './search';
import { Traffic } from './traffic';

/** How far a leg may be moved to one side, to run beside another arrow and not on it. */
const LANES = [3, -3, 6, -6, 9.5, -9.5];
/** An arrow that makes way for another may come this near to a node, at a cost. */
const LEAST_CLEARANCE = 1.4;
const SQUEEZE_COST = 8;
/** A clash smaller than this is not worth a change of lane. */
const SLIGHT_CLASH = 6;
/** A clash greater than this, for each unit of length, is a throng in which no lane is free. */
const HOPELESS_CLASH = 7;
/** An arrow's aim stays this far inside its node. */
const AIM_MARGIN = { x: 7, y: 3.5 };

/** The points of an arrow, of which the first and the last are aims inside its two nodes. */
type Course = Point[];

function isSame(a: Trip, b: Trip): boolean {
  return a.from === b.from && a.to === b.to && a.badged === b.badged && a.route === b.route;
}

function holds(node: Rect, aim: Point): boolean {
  return (
    Math.abs(aim.x - node.x) <= node.width / 2 - AIM_MARGIN.x &&
    Math.abs(aim.y - node.y) <= node.height / 2 - AIM_MARGIN.y
  );
}

function courseThrough({ from, to }: Trip, turns: Point[]): Course {
  const halfway = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
  return [aimAt(from, turns.at(0) ?? halfway), ...turns, aimAt(to, turns.at(-1) ?? halfway)];
}

function rimToRim({ from, to }: Trip, course: Course): Point[] {
  const last = course.length - 1;
  const start = rimPoint(from, course[0], course[1]);
  return [start, ...course.slice(1, last), rimPoint(to, course[last], course[last - 1])];
}

/** The same course, with one leg moved sideways. */
function shifted(course: Course, leg: number, by: number): Course {
  const a = course[leg];
  const b = course[leg + 1];
  const share = by / distance(a, b);
  const moved = ({ x, y }: Point): Point => ({
    x: x - (b.y - a.y) * share,
    y: y + (b.x - a.x) * share,
  });
  return course.map((point) => (point === a || point === b ? moved(point) : point));
}

/**
 * Routes a network's arrows round its nodes and captions. Each takes a short way through the
 * channels between them, is pulled straight where it can be, and then moves to a free lane.
 */
export class Router {
  private built: Channels | undefined;
  private last: { trips: readonly Trip[]; routes: Point[][] } = { trips: [], routes: [] };

  constructor(private readonly obstacles: Obstacles) {}

  private get channels(): Channels {
    this.built ??= new Channels(this.obstacles);
    return this.built;
  }

  /**
   * A route for each trip, which depends only on the trips before it. So where a list begins as the
   * last one did, those routes stay as they were, and are not worked out again.
   */
  route(trips: readonly Trip[]): Point[][] {
    const traffic = new Traffic(this.obstacles.bounds);
    let unchanged = true;
    const routes = trips.map((trip, index) => {
      const old = this.last.trips.at(index);
      unchanged &&= old !== undefined && isSame(old, trip);
      const route = trip.route ?? (unchanged ? this.last.routes[index] : this.find(trip, traffic));
      traffic.add(route);
      return route;
    });
    this.last = { trips, routes };
    return routes;
  }

  private find(trip: Trip, traffic: Traffic): Point[] {
    const straight = courseThrough(trip, []);
    const course = this.isLegClear(trip, rimToRim(trip, straight), 0, CLEARANCE)
      ? straight
      : this.pulledTaut(trip, searchTurns(this.channels, traffic, trip));
    return rimToRim(trip, this.inFreeLanes(trip, course, traffic));
  }

  /** Whether one leg of a route touches nothing but its own node, and if it is the last has room for a head. */
  private isLegClear(trip: Trip, route: Point[], leg: number, margin: number): boolean {
    const a = route[leg];
    const b = route[leg + 1];
    const isLast = leg === route.length - 2;
    if (isLast && headCost(trip, a, b) === Infinity) return false;
    const ends = [...(leg === 0 ? [trip.from] : []), ...(isLast ? [trip.to] : [])];
    return this.channels.isClear(a, b, margin, ...ends);
  }

  /** Leaves out every turn that is not needed. */
  private pulledTaut(trip: Trip, found: Point[]): Course {
    let turns = found;
    for (let index = 0; index < turns.length; index++) {
      for (let count = turns.length - index; count > 0; count--) {
        const fewer = [...turns.slice(0, index), ...turns.slice(index + count)];
        if (!this.isLegClear(trip, rimToRim(trip, courseThrough(trip, fewer)), index, CLEARANCE))
          continue;
        turns = fewer;
        break;
      }
    }
    return courseThrough(trip, turns);
  }

  /** What one leg of a course and the two beside it cost, since those move with it. */
  private costAround(trip: Trip, course: Course, leg: number, traffic: Traffic): number {
    const last = course.length - 1;
    if (!holds(trip.from, course[0]) || !holds(trip.to, course[last])) return Infinity;
    const route = rimToRim(trip, course);
    let cost = headCost(trip, route[last - 1], route[last]);
    for (let each = Math.max(0, leg - 1); each <= Math.min(leg + 1, last - 1); each++) {
      if (!this.isLegClear(trip, route, each, CLEARANCE)) {
        if (!this.isLegClear(trip, route, each, LEAST_CLEARANCE)) return Infinity;
        cost += SQUEEZE_COST;
      }
      cost += traffic.clash(route[each], route[each + 1]);
    }
    return cost;
  }

  private inFreeLanes(trip: Trip, given: Course, traffic: Traffic): Course {
    let course = given;
    for (let leg = 0; leg < course.length - 1; leg++) {
      const route = rimToRim(trip, course);
      const clash = traffic.clash(route[leg], route[leg + 1]);
      const hopeless = HOPELESS_CLASH * Math.max(30, distance(route[leg], route[leg + 1]));
      if (clash < SLIGHT_CLASH || clash > hopeless) continue;
      let least = this.costAround(trip, course, leg, traffic);
      for (const [candidate, by] of LANES.map((by) => [shifted(course, leg, by), by] as const)) {
        if (Math.abs(by) >= least) break;
        const cost = Math.abs(by) + this.costAround(trip, candidate, leg, traffic);
        if (cost >= least) continue;
        least = cost;
        course = candidate;
      }
    }
    return course;
  }
}
