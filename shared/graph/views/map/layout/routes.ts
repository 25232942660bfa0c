import type { Point } from '../../../../figure/geometry';
import { controlPoint, exitPoint } from '../../../../figure/routing/curves';
import { LOOP_SIZE, type Route } from '../../../../figure/scene';
import { isBetween, laneOf, type LaneGrid } from './lanes';
import type { ViewNode } from '../../../drawing/drawing';
import type { MapEdge } from '../plan';

/** From a node to the channel before its row, and from its middle to where an arrow comes from there. */
const CHANNEL = 11;
const CHANNEL_ENTRY = 11;
/** The height that the arrows at one side of a node share. */
const SIDE_SPREAD = 9;
const ESCAPE_BEND = 60;
const RING_BEND = { along: 12, across: 20 };
const CURVE_STEPS = 12;

/** A grid that has been given its place on the page. */
export interface PlacedGrid extends LaneGrid {
  laneX: number[];
}

/**
 * The points from a lane to a node's rim. `facing` is 1 if the lane goes on below the node, and −1
 * if above. An arrow from another lane comes in at the side, unless a node is in its way.
 */
function approach(grid: PlacedGrid, lane: number, node: ViewNode, facing: number): Point[] {
  const x = grid.laneX[lane];
  const face = node.y + (facing * node.height) / 2;
  const side = Math.sign(x - node.x);
  if (side === 0) return [{ x, y: face }];

  const cell = grid.cells.get(node);
  const isBlocked = [...grid.cells.keys()].some(
    (other) => other.y === node.y && isBetween(other.x, x, node.x),
  );
  if (isBlocked) {
    const y = face + facing * CHANNEL;
    const entry = node.x + side * CHANNEL_ENTRY;
    return [
      { x, y },
      { x: entry, y },
      { x: entry, y: face },
    ];
  }
  const alongside = cell?.feeders.filter((each) => Math.sign(each - cell.lane) === side) ?? [];
  // The nearest lane comes in first, so that the others pass round it.
  const rank = alongside.filter((each) => side * each < side * lane).length;
  const shift = alongside.length > 1 ? (0.5 - rank / (alongside.length - 1)) * SIDE_SPREAD : 0;
  const y = node.y + facing * shift;
  return [
    { x, y },
    { x: node.x + (side * node.width) / 2, y },
  ];
}

export function routeOf(grid: PlacedGrid, edge: MapEdge, from: ViewNode, to: ViewNode): Route {
  const down = Math.sign(to.y - from.y);
  if (from === to) return 'loop';
  if (edge.role === 'core') return -(down === 0 ? RING_BEND.along : RING_BEND.across);
  if (to.winner === null) return -down * ESCAPE_BEND;
  const lane = laneOf(grid, edge, from);
  return [...approach(grid, lane, from, down).reverse(), ...approach(grid, lane, to, -down)];
}

/** Points that follow a route closely, from the rim of one node to the rim of the other. */
export function pointsAlong(route: Route, from: ViewNode, to: ViewNode): Point[] {
  if (Array.isArray(route)) return route;
  if (typeof route !== 'number') {
    const top = from.y - from.height / 2;
    return [
      { x: from.x, y: top },
      { x: from.x, y: top - LOOP_SIZE },
      { x: from.x, y: top },
    ];
  }
  const control = controlPoint(from, to, route);
  const start = exitPoint(from, control);
  const end = exitPoint(to, control);
  return Array.from({ length: CURVE_STEPS + 1 }, (_, step) => {
    const t = step / CURVE_STEPS;
    const a = (1 - t) ** 2;
    const b = 2 * t * (1 - t);
    const c = t ** 2;
    return {
      x: a * start.x + b * control.x + c * end.x,
      y: a * start.y + b * control.y + c * end.y,
    };
  });
}
