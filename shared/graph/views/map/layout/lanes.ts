import type { ViewNode } from '../../../drawing/drawing';
import type { MapPlan, MapView, MapEdge } from '../plan';

// A map is laid out in upright lanes: one for each trap move, and one for a start that has none. A
// line of play keeps to its lane until it turns to join another, so no arrow meets a node by chance.

/** Against one step sideways. */
const CROSSING_COST = 20;

export interface Lane {
  /** A trap, or the start. */
  source: ViewNode;
  fall?: MapEdge;
}

/** Where a decided position stands in its region. Row 0 is at the rim. */
export interface LaneCell {
  lane: number;
  row: number;
  /** The lanes by which arrows reach it from the rim's side, or leave it that way. */
  feeders: number[];
}

export interface LaneGrid {
  /** Those that begin in the core come first. */
  lanes: Lane[];
  cells: Map<ViewNode, LaneCell>;
}

/** The lane of a trap move, or of a move of best play from a decided position. */
export function laneOf({ lanes, cells }: LaneGrid, edge: MapEdge, from: ViewNode): number {
  return edge.trap ? lanes.findIndex(({ fall }) => fall === edge) : (cells.get(from)?.lane ?? 0);
}

/** For each decided position, those from which best play leads to it. Each comes after all of its own. */
type Forest = Map<ViewNode, ViewNode[]>;

function forestOf({ nodes, edges }: MapView): Forest {
  const decided = nodes.filter(({ winner }) => winner !== null);
  decided.sort((a, b) => (b.distance ?? 0) - (a.distance ?? 0));
  const next = new Map(edges.filter(({ trap }) => !trap).map(({ from, to }) => [from, to]));
  return new Map(
    decided.map((node) => [node, decided.filter(({ id }) => next.get(id) === node.id)]),
  );
}

function assignCells(forest: Forest, lanes: Lane[]): LaneGrid['cells'] {
  const cells = new Map<ViewNode, LaneCell>();
  for (const [node, earlier] of forest) {
    const before: Pick<LaneCell, 'lane' | 'row'>[] = earlier.flatMap(
      (each) => cells.get(each) ?? [],
    );
    for (const [lane, { source, fall }] of lanes.entries()) {
      if (source === node || fall?.to === node.id) before.push({ lane, row: -1 });
    }
    before.sort((a, b) => a.lane - b.lane);
    // It takes the middle lane, and of two the longer line's.
    const left = before[Math.floor((before.length - 1) / 2)];
    const right = before[Math.floor(before.length / 2)];
    // An arrow that crosses another's lane keeps below the first row, and the words above that.
    const straddles = before[before.length - 1].lane - before[0].lane >= before.length;
    cells.set(node, {
      lane: right.row > left.row ? right.lane : left.lane,
      row: Math.max(Number(straddles), ...before.map(({ row }) => row + 1)),
      feeders: before.map(({ lane }) => lane),
    });
  }
  return cells;
}

export function isBetween(lane: number, a: number, b: number): boolean {
  return (lane - a) * (lane - b) < 0;
}

/** How far arrows go sideways, and how many lanes they cross that are still in use. */
function tangle(cells: LaneGrid['cells']): number {
  let cost = 0;
  for (const [node, { lane, row, feeders }] of cells) {
    if (feeders.length === 1) continue;
    const inUse = new Set<number>();
    for (const [other, cell] of cells) {
      if (other === node || other.winner !== node.winner || cell.row < row) continue;
      for (const each of cell.feeders) inUse.add(each);
    }
    for (const feeder of feeders) {
      const crossed = [...inUse].filter((each) => isBetween(each, feeder, lane));
      cost += Math.abs(feeder - lane) + CROSSING_COST * crossed.length;
    }
  }
  return cost;
}

/** The orders that come of moving one group of lanes, turned round or not. */
function* neighbours(groups: Lane[][], fixed: number): Iterable<Lane[][]> {
  for (let from = 0; from < groups.length; from++) {
    const others = groups.filter((_, index) => index !== from);
    for (const group of [groups[from], [...groups[from]].reverse()]) {
      for (let to = 0; to < groups.length; to++) {
        if (to !== from && Math.min(from, to) < fixed) continue;
        yield [...others.slice(0, to), group, ...others.slice(to)];
      }
    }
  }
}

/** Orders the lanes so that few arrows cross, and gives each decided position its cell. */
export function arrangeLanes(view: MapView, plan: MapPlan): LaneGrid {
  const forest = forestOf(view);
  let groups: Lane[][] = [];
  for (const source of view.nodes) {
    const falls = view.edges.filter(({ from, trap }) => trap && from === source.id);
    const isReached = view.edges.some(({ to }) => to === source.id);
    if (falls.length > 0) groups.push(falls.map((fall) => ({ source, fall })));
    else if (source.id === plan.start && !isReached) groups.push([{ source }]);
  }
  // The eye begins at the left, so a start in the core stays there.
  const fixed = groups.some(([{ source }]) => source.id === plan.start && source.winner === null);

  function gridOf(order: Lane[][]): LaneGrid {
    const lanes = order.flat();
    lanes.sort((a, b) => Number(a.source.winner !== null) - Number(b.source.winner !== null));
    return { lanes, cells: assignCells(forest, lanes) };
  }

  let least = tangle(gridOf(groups).cells);
  for (let before = Infinity; least < before;) {
    before = least;
    for (const order of neighbours(groups, Number(fixed))) {
      const cost = tangle(gridOf(order).cells);
      if (cost >= least) continue;
      least = cost;
      groups = order;
    }
  }
  return gridOf(groups);
}
