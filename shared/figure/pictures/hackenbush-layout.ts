import { hierarchy, tree } from 'd3-hierarchy';
import type { Point } from '../geometry';
import { roundCoordinate } from '../markup';
import type { PathStep } from '../shapes';
import { bareEdges, incidence, verticesOf, type HackenbushGraph } from './hackenbush-graph';

const PITCH = 1.3;
const FOOT_GAP = 0.8;
const LOOP = 0.42;
/** An edge bends if it would pass this near a vertex that is not its own. */
const CLEARANCE = 0.2;
const MAX_CLEARED = 150;

interface Sprout {
  vertex: number;
  children: Sprout[];
}

/** A tidy tree of the shortest ways up from the ground. Loose pieces float beside it. */
function layOut(graph: HackenbushGraph): HackenbushGraph {
  // A loop on the ground gets a foot of its own, to keep its place among the other pieces.
  const bare = bareEdges(graph);
  const feet = Math.max(0, ...verticesOf(bare)) + 1;
  const edges = bare.map((edge, i) =>
    edge.from + edge.to === 0 ? { ...edge, from: feet + i, to: feet + i } : edge,
  );
  const stems = bare.map((edge, i) =>
    edge.from + edge.to === 0 ? { ...edge, to: feet + i } : edge,
  );
  const meeting = incidence(stems, [...edges.keys()]);
  const ground: Sprout = { vertex: 0, children: [] };
  const sprouts = [ground];
  const seen = new Set([0]);
  const sprout = (parent: Sprout, vertex: number): void => {
    if (seen.has(vertex)) return;
    seen.add(vertex);
    const child: Sprout = { vertex, children: [] };
    sprouts.push(child);
    parent.children.push(child);
  };
  let grown = 0;
  for (const seed of [0, ...verticesOf(edges)]) {
    sprout(ground, seed);
    for (; grown < sprouts.length; grown++) {
      const { vertex } = sprouts[grown];
      for (const edge of meeting[vertex])
        sprout(sprouts[grown], stems[edge].from + stems[edge].to - vertex);
    }
  }
  const places: HackenbushGraph['places'] = {};
  const hasLoops = ({ vertex }: Sprout): boolean =>
    meeting[vertex].filter((edge) => edges[edge].from === edges[edge].to).length > 1;
  const tidy = tree<Sprout>()
    .nodeSize([
      PITCH,
      edges.filter(({ from, to }) => from !== to).length >= sprouts.length ? 1.5 : 1,
    ])
    .separation((a, b) => {
      if (hasLoops(a.data) || hasLoops(b.data)) return 1.7;
      return a.parent === b.parent ? 1 : 1.2;
    });
  for (const { data, x, y } of tidy(hierarchy(ground)))
    places[data.vertex] = [roundCoordinate(x), data.vertex >= feet ? 0 : y];
  return { edges, places };
}

/** The picture with a place for every vertex, and a foot of its own for each edge from vertex 0. */
export function placeVertices(given: HackenbushGraph): HackenbushGraph {
  const whole = verticesOf(given.edges).every((vertex) => vertex === 0 || given.places[vertex]);
  const graph = whole ? given : layOut(given);
  const places = { ...graph.places };
  let fresh = Math.max(0, ...verticesOf(graph.edges));
  let right = Math.max(
    -PITCH,
    ...verticesOf(graph.edges).map((vertex) => (vertex > 0 ? (places[vertex]?.[0] ?? 0) : -PITCH)),
  );
  const legs = new Map<number, number[]>();
  graph.edges.forEach(({ from, to }, edge) => {
    if (from === 0 || to === 0) legs.set(from + to, [...(legs.get(from + to) ?? []), edge]);
  });
  const edges = graph.edges.map((edge, index) => {
    const { from, to } = edge;
    if (from > 0 && to > 0) return edge;
    const own = legs.get(from + to) ?? [];
    const spread =
      (own.indexOf(index) - (own.length - 1) / 2) * Math.min(FOOT_GAP, PITCH / own.length);
    if (from === to) right += PITCH;
    const x = from === to ? right : (places[from + to]?.[0] ?? 0) + spread;
    fresh++;
    places[fresh] = [roundCoordinate(x), 0];
    return { ...edge, from: from || fresh, to: to || fresh };
  });
  return { edges, places };
}

export function pointOf({ places }: HackenbushGraph, vertex: number): Point {
  const [x, y] = places[vertex] ?? [0, 0];
  return { x, y };
}

/** A cubic curve, by its four points, with y upward. */
export type Curve = [Point, Point, Point, Point];

export function middleOf([a, b, c, d]: Curve): Point {
  return { x: (a.x + 3 * b.x + 3 * c.x + d.x) / 8, y: (a.y + 3 * b.y + 3 * c.y + d.y) / 8 };
}

function passesNear(a: Point, b: Point, { x, y }: Point): boolean {
  const dx = b.x - a.x;
  const dy = b.y - a.y;
  const along = ((x - a.x) * dx + (y - a.y) * dy) / (dx * dx + dy * dy);
  return (
    along > 0.02 &&
    along < 0.98 &&
    Math.hypot(a.x + along * dx - x, a.y + along * dy - y) < CLEARANCE
  );
}

/** How each edge of a placed picture runs: loops point away from the rest, and parallel edges fan out. */
export function curvesOf(graph: HackenbushGraph): Curve[] {
  const { edges } = graph;
  const meeting = incidence(edges, [...edges.keys()]);
  const points =
    edges.length <= MAX_CLEARED ? verticesOf(edges).map((vertex) => pointOf(graph, vertex)) : [];
  return edges.map(({ from, to }, edge): Curve => {
    const [a, b] = [Math.min(from, to), Math.max(from, to)].map((vertex) => pointOf(graph, vertex));
    const farEnds = meeting[from].map((each) => edges[each].from + edges[each].to - from);
    const alike = meeting[from].filter((_, i) => farEnds[i] === to);
    const offset = alike.indexOf(edge) - (alike.length - 1) / 2;
    if (from === to) {
      const angles = farEnds
        .filter((end) => end !== from)
        .map((end) => pointOf(graph, end))
        .map(({ x, y }) => Math.atan2(y - a.y, x - a.x));
      const taken = [
        ...angles,
        ...(a.y === 0 || angles.length === 0 ? [-0.1, -Math.PI / 2, 0.1 - Math.PI] : []),
      ].sort((p, q) => p - q);
      const gaps = taken.map((angle, i) => [
        angle,
        (taken.at(i + 1) ?? taken[0] + 2 * Math.PI) - angle,
      ]);
      const [start, room] = gaps.reduce((widest, gap) =>
        gap[1] > widest[1] + 1e-6 ? gap : widest,
      );
      const share = Math.min(1.55, room / alike.length);
      const control = (way: number): Point => {
        const angle = start + room / 2 + offset * share + way * Math.min(0.75, share * 0.45);
        return { x: a.x + 4 * LOOP * Math.cos(angle), y: a.y + 4 * LOOP * Math.sin(angle) };
      };
      return [a, control(-1), control(1), a];
    }
    const dx = b.x - a.x;
    const dy = b.y - a.y;
    const length = Math.hypot(dx, dy) || 1;
    const flat = a.y === 0 && b.y === 0;
    const blocked = flat || points.some((point) => passesNear(a, b, point));
    const fan = blocked
      ? (alike.indexOf(edge) + 1) * (dx < 0 ? -1 : 1)
      : offset * Math.min(1, 3 / alike.length);
    const bend = (fan * Math.min(0.8, 0.35 + length / 6)) / length;
    const control = (along: number): Point => ({
      x: a.x + along * dx - bend * dy,
      y: a.y + along * dy + bend * dx,
    });
    return [a, control(1 / 3), control(2 / 3), b];
  });
}

/** How far some curves reach to the left, to the right and up. */
export function extentOf(curves: readonly Curve[]): { left: number; right: number; top: number } {
  const points = curves.flatMap((curve) => [curve[0], curve[3], middleOf(curve)]);
  const xs = points.map(({ x }) => x);
  return {
    left: Math.min(...xs, xs.at(0) ?? 0),
    right: Math.max(...xs, xs.at(0) ?? 0),
    top: Math.max(1, ...points.map(({ y }) => y)),
  };
}

export function projected([a, b, c, d]: Curve, project: (point: Point) => Point): Curve {
  return [project(a), project(b), project(c), project(d)];
}

export function curveSteps([start, first, second, end]: Curve): PathStep[] {
  return [
    { kind: 'move', to: start },
    { kind: 'curve', controls: [first, second], to: end },
  ];
}
