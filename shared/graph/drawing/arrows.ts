import type { Point, Rect } from '../../figure/geometry';
import { distance } from '../../figure/routing/curves';
import { LAYER, type Arrow, type Route } from '../../figure/scene';
import { HALOS, LINE_STYLES, type LineKind } from '../../figure/styles';
import type { Locator } from './locate';
import type { Trip } from '../../figure/routing/search';
import { Router } from '../../figure/routing/router';
import { unfolds, type Drawing, type ViewEdge } from './drawing';

/** Up to this many, a network's plain edges can each be followed, and are routed round the nodes. */
const MAX_ROUTED_EDGES = 300;
/** Past this many, edges are faint even when they are to be followed in a replay. */
const MAX_WORKED_EDGES = 700;
const SIDE_LINES = { sparse: ['left', 'right'], faint: ['faintLeft', 'faintRight'] } as const;
const LINE_KINDS = Object.keys(LINE_STYLES);
/** The arrows that are no highlight. In a partizan game they give way to the player's own line. */
const MOVE_KINDS: readonly LineKind[] = ['move', 'moveOut', 'moveIn'];

export type MarkedEdge = [LineKind, ViewEdge];

/** The edges that lie beneath the marks. */
export interface PlainEdges {
  edges: readonly ViewEdge[];
  /** Whether they are only the winning moves. */
  winning: boolean;
}

/** What a painter wants drawn between the nodes. */
export interface ArrowOrder {
  plain: PlainEdges;
  marked: MarkedEdge[];
  walked: ViewEdge[];
  /** The nodes that bear a trap's badge, which would hide an arrow's head. */
  badged: ReadonlySet<Rect>;
  /** Whether the plain edges are being followed in a replay. */
  worked: boolean;
  /** Whether an edge stands back, while others are brought out. Null if none do. */
  quiet: ((edge: ViewEdge) => boolean) | null;
}

/** Turns a view's edges into arrows, each with its line and its route. */
export class Arrows {
  private readonly view: Drawing;
  private readonly router: Router;
  private readonly plainRoutes = new Map<PlainEdges, Map<ViewEdge, Point[]>>();

  constructor(private readonly locator: Locator) {
    this.view = locator.view;
    this.router = new Router(this.view);
  }

  draw(order: ArrowOrder): Arrow[] {
    const routes = this.routesOf(order.plain);
    const marked = this.markedArrows(order, routes);
    // A plain line that is routed lies under the arrow that marks it, wherever that runs.
    const covered = new Map(marked.map(({ from, to, route }) => [`${from} ${to}`, route]));
    const plain = this.plainArrows(order, routes).map((arrow) =>
      Array.isArray(arrow.route)
        ? { ...arrow, route: covered.get(arrow.id) ?? arrow.route }
        : arrow,
    );
    return [...plain, ...marked];
  }

  /** The route that an edge has in any case, if it is not for the router to find. */
  private fixedRoute({ from, to, drawn, forks }: ViewEdge): Route | undefined {
    const { form, downward } = this.view;
    if (drawn) return drawn.route;
    if (form === 'tree') return downward ? 'down' : 'right';
    if (form === 'story') return forks ? 'down' : 0;
    return from === to ? 'loop' : undefined;
  }

  private tripOf(edge: ViewEdge): Trip | undefined {
    const from = this.locator.nodes.get(edge.from);
    const to = this.locator.nodes.get(edge.to);
    return from && to && this.fixedRoute(edge) === undefined ? { from, to } : undefined;
  }

  /** Plain edges are routed once, so that pointing does not move them. The short ones go first. */
  private routesOf(plain: PlainEdges): Map<ViewEdge, Point[]> {
    const known = this.plainRoutes.get(plain);
    if (known) return known;
    const few = plain.edges.length <= MAX_ROUTED_EDGES ? plain.edges : [];
    const trips = few.flatMap((edge) => {
      const trip = this.tripOf(edge);
      return trip ? { ...trip, edge } : [];
    });
    trips.sort((a, b) => distance(a.from, a.to) - distance(b.from, b.to));
    const routes = new Map(
      this.router.route(trips).map((route, index) => [trips[index].edge, route]),
    );
    this.plainRoutes.set(plain, routes);
    return routes;
  }

  private plainKind({ by, trap, drawn }: ViewEdge, { plain, worked }: ArrowOrder): LineKind {
    const { form } = this.view;
    if (drawn) return drawn.kind;
    if (form === 'story') return trap ? 'trap' : 'move';
    if (form === 'tree') return by === undefined ? 'branch' : SIDE_LINES.sparse[by];
    const faintness =
      plain.edges.length > (worked ? MAX_WORKED_EDGES : MAX_ROUTED_EDGES) ? 'faint' : 'sparse';
    if (by !== undefined) return SIDE_LINES[faintness][by];
    return plain.winning && faintness === 'sparse' ? 'winning' : faintness;
  }

  private plainArrows(order: ArrowOrder, routes: Map<ViewEdge, Point[]>): Arrow[] {
    const { form } = this.view;
    // A great many edges are faint already, and would be slow to restyle.
    const few = order.plain.edges.length <= MAX_ROUTED_EDGES;
    const quiet = few && !unfolds(this.view) ? order.quiet : null;
    return order.plain.edges.map((edge): Arrow => {
      const { from, to, action, trap, drawn } = edge;
      let layer: number = drawn ? LAYER.arrow : LAYER.edge;
      if (form === 'story') layer = LAYER.arrow + Number(trap);
      return {
        id: `${from} ${to}`,
        from,
        to,
        layer,
        kind: this.plainKind(edge, order),
        route: this.fixedRoute(edge) ?? routes.get(edge) ?? 0,
        text: form === 'tree' ? action : undefined,
        dim: quiet?.(edge),
      };
    });
  }

  /**
   * Each highlight has the best lane that is still free, and shading and halos lie on an edge's first
   * arrow. A mere move follows its plain line, if that is routed.
   */
  private markedRoutes(
    wanted: MarkedEdge[],
    plain: Map<ViewEdge, Point[]>,
    badged: ArrowOrder['badged'],
  ): Route[] {
    const trips: Trip[] = [];
    const firstTrips = new Map<ViewEdge, number>();
    const places = wanted.map(([kind, edge]) => {
      const trip = this.tripOf(edge);
      const first = firstTrips.get(edge);
      if (!trip) return undefined;
      if (first !== undefined && (kind === 'walked' || edge.by !== undefined)) return first;
      if (first === undefined) firstTrips.set(edge, trips.length);
      const hidesHead = badged.has(trip.to);
      const followsPlain = MOVE_KINDS.includes(kind) && !hidesHead;
      trips.push({ ...trip, badged: hidesHead, route: followsPlain ? plain.get(edge) : undefined });
      return trips.length - 1;
    });
    const routes = this.router.route(trips);
    return places.map((place, index) =>
      place === undefined ? (this.fixedRoute(wanted[index][1]) ?? 0) : routes[place],
    );
  }

  private markedArrows(
    { marked, walked, quiet, badged }: ArrowOrder,
    plain: Map<ViewEdge, Point[]>,
  ): Arrow[] {
    const shaded = walked.map((edge): MarkedEdge => ['walked', edge]);
    // A line may come back along an edge that it has used.
    const distinct = new Map(
      [...marked, ...shaded].map((each) => [`${each[1].from} ${each[1].to} ${each[0]}`, each]),
    );
    const routes = this.markedRoutes([...distinct.values()], plain, badged);
    const arrows = new Map<string, Arrow>();
    [...distinct].forEach(([id, [kind, edge]], index) => {
      const { from, to, by } = edge;
      const beneath = kind === 'walked' && unfolds(this.view);
      const layer = beneath ? LAYER.walked : LAYER.arrow + LINE_KINDS.indexOf(kind);
      const arrow = { id, from, to, kind, layer, route: routes[index], dim: quiet?.(edge) };
      if (by === undefined || kind === 'walked') {
        arrows.set(id, arrow);
        return;
      }
      // In a partizan game an arrow has its player's colour, and a highlight is a halo round it.
      if (!MOVE_KINDS.includes(kind)) arrows.set(id, { ...arrow, kind: HALOS[kind] ?? kind });
      const own = `${from} ${to} own`;
      arrows.set(own, {
        ...arrow,
        id: own,
        kind: by ? 'rightMove' : 'leftMove',
        layer: LAYER.badge - 2,
      });
    });
    return [...arrows.values()];
  }
}
