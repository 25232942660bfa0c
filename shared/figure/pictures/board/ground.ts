// An empty board. Like things are one shape, since a page may hold dozens of boards.
import type { Point } from '../../geometry';
import type { Palette } from '../../palette';
import {
  circle,
  label,
  pathShape,
  pointBetween,
  polygon,
  polyline,
  rectangle,
  stepsThrough,
  type Paint,
  type Shape,
} from '../../shapes';
import { ruledBoard } from '../lattice';
import { isGrid, type PicturedGoal } from './layout';
import { inkOf } from './pieces';
import { distance } from '../../routing/curves';
import { centreOf, cornersOf, GOAL_WIDTH, type BoardPlan } from './plan';

/** The size of a point's name, and the most that it may come to once the picture is enlarged. */
const CAPTION_FONT = 12.5;
const ENLARGED_FONT = 20;

function manyLines(lines: readonly (readonly Point[])[], paint: Paint): Shape[] {
  const steps = lines.flatMap((points) => stepsThrough(points));
  return steps.length > 0 ? [pathShape(steps, paint)] : [];
}

function rulingPen({ scale, unit }: BoardPlan, palette: Palette): Paint {
  return scale === 'small'
    ? { stroke: palette.muted, strokeWidth: unit / 20, roundEnds: true }
    : { stroke: palette.branch, strokeWidth: unit / 36, roundEnds: true };
}

function drawTiles(plan: BoardPlan, palette: Palette): Shape[] {
  const { layout, sites, unit, board, scale } = plan;
  const isFull = isGrid(layout.sites) && layout.form === 'cells';
  if (isFull && !layout.goals && !layout.exits)
    return ruledBoard({ cell: unit, board }, scale, palette);
  const outlines = sites.map((site) => cornersOf(plan, site)).map((each) => [...each, each[0]]);
  // A gap among squares is a square too, so the cells round it are shaded, as on a chessboard.
  const fill = layout.form === 'cells' && !isFull ? palette.drawSoft : palette.raised;
  const pen = rulingPen(plan, palette);
  const frame = plan.frame ? [rectangle(plan.frame, { ...pen, fill: palette.raised })] : [];
  return [...frame, ...manyLines(outlines, { ...pen, fill })];
}

function drawPoints(plan: BoardPlan, palette: Palette): Shape[] {
  const { layout, sites, unit, scale } = plan;
  const pen = { ...rulingPen(plan, palette), strokeWidth: unit / (scale === 'small' ? 17 : 26) };
  const links = (layout.links ?? []).map(([from, to]) => [sites[from], sites[to]]);
  const ends = links.map((link) => link.map(({ x, y }) => ({ x, y })));
  // A spot is a very short line with round ends.
  const spots = sites.map(({ x, y }) => [
    { x, y },
    { x: x + 0.01, y },
  ]);
  return [...manyLines(ends, pen), ...manyLines(spots, { ...pen, strokeWidth: 0.17 * unit })];
}

/** Inside a node they are left out, since they would be hard to tell from lines that are drawn. */
function drawFreeLines({ sites, unit, scale }: BoardPlan, palette: Palette): Shape[] {
  if (scale === 'small') return [];
  const lines = sites.flatMap(({ ends }) => (ends ? [ends] : []));
  return manyLines(lines, { stroke: palette.branch, strokeWidth: unit / 70, opacity: 0.7 });
}

/** The way out of the board, if the sites are in a line with all the others on one side of it. */
function outwardFrom(edge: readonly Point[], { sites, unit }: BoardPlan): Point | null {
  const [first] = edge;
  const last = edge[edge.length - 1];
  const length = distance(first, last);
  if (length === 0) return null;
  const normal = { x: (last.y - first.y) / length, y: (first.x - last.x) / length };
  const heightOf = ({ x, y }: Point): number => (x - first.x) * normal.x + (y - first.y) * normal.y;
  const tolerance = unit / 100;
  if (edge.some((site) => Math.abs(heightOf(site)) > tolerance)) return null;
  const sign = heightOf(centreOf(sites)) > 0 ? -1 : 1;
  if (sites.some((site) => sign * heightOf(site) > tolerance)) return null;
  return { x: sign * normal.x, y: sign * normal.y };
}

function drawGoal({ side, sites }: PicturedGoal, plan: BoardPlan, palette: Palette): Shape[] {
  const { layout, unit } = plan;
  const places = sites.map((site) => plan.sites[site]);
  const tint = { fill: side === 0 ? palette.firstLine : palette.secondLine, opacity: 0.4 };
  const pen = { stroke: inkOf(side, palette), strokeWidth: GOAL_WIDTH * unit, roundEnds: true };
  if (layout.form === 'points') return places.map((place) => circle(place, 0.4 * unit, tint));
  if (layout.form === 'lines')
    return places.flatMap(({ ends }) => (ends ? polyline(ends, { ...pen, opacity: 0.25 }) : []));
  const outward = outwardFrom(places, plan);
  if (!outward) return places.map((place) => polygon(cornersOf(plan, place), tint));
  const borders = places.flatMap((place) => {
    const corners = cornersOf(plan, place);
    const edges = corners.map((corner, index) => [corner, corners[(index + 1) % corners.length]]);
    return edges.filter(([from, to]) => {
      const { x, y } = pointBetween(from, to, 0.5);
      return (x - place.x) * outward.x + (y - place.y) * outward.y > unit / 4;
    });
  });
  return manyLines(borders, pen);
}

/** An arrowhead beyond the edge. */
function drawExit(exit: BoardPlan['exits'][number], unit: number, palette: Palette): Shape {
  const reach = (0.15 * unit) / Math.hypot(exit.way.x, exit.way.y);
  const at = (forward: number, aside: number): Point => ({
    x: exit.x + reach * (forward * exit.way.x - aside * exit.way.y),
    y: exit.y + reach * (forward * exit.way.y + aside * exit.way.x),
  });
  const pen = { stroke: inkOf(exit.side, palette), strokeWidth: unit / 13, roundEnds: true };
  return polyline([at(-0.5, -1), at(0.5, 0), at(-0.5, 1)], pen);
}

const SITE_DRAWERS = {
  cells: drawTiles,
  hexagons: drawTiles,
  points: drawPoints,
  lines: drawFreeLines,
};

export function drawGround(plan: BoardPlan, zoom: number, palette: Palette): Shape[] {
  const size = Math.min(CAPTION_FONT, ENLARGED_FONT / zoom);
  const { layout, exits, captions, unit } = plan;
  return [
    ...SITE_DRAWERS[layout.form](plan, palette),
    ...(layout.goals ?? []).flatMap((goal) => drawGoal(goal, plan, palette)),
    ...exits.map((exit) => drawExit(exit, unit, palette)),
    ...captions.map(({ x, y, text }) => label(x, y, text, { size, colour: palette.muted })),
  ];
}
