// The things in the sketch that can be clicked, dragged over or reached with the keys.
import { draftGeometry, isGridBoard } from '../../../../../shared/board/editing/draft';
import { ownersOf } from '../../../../../shared/board/editing/pieces';
import { SIDE_KEYS } from '../../../../../shared/board/names';
import { spokenName } from '../../../../../shared/board/picture';
import type { BoardGameData } from '../../../../../shared/board/schema';
import type { Point } from '../../../../../shared/figure/geometry';
import {
  cornersOf,
  distanceToLine,
  inViewport,
  type BoardPlan,
  type Viewport,
} from '../../../../../shared/figure/pictures/board/plan';
import { distance } from '../../../../../shared/figure/routing/curves';
import { pointBetween } from '../../../../../shared/figure/shapes';
import { everyCell, TILE_RIM } from './stage';

/** In pixels. */
const HANDLE_RADIUS = 12;
const LINE_REACH = 14;

/** Its place is in pixels. */
export interface Target extends Point {
  /** A `spot` is a free place on the faint grid, and a `region` is the handle of a row or a column. */
  kind: 'site' | 'region' | 'cell' | 'point' | 'line' | 'spot';
  /** Its name in the game's data, if it has one. No two of a kind share it. */
  name: string;
  /** For a screen reader. */
  label: string;
  /** How far from it the pointer may be. */
  reach: number;
  /** It is a circle of this radius, unless it has corners or ends. */
  radius: number;
  corners?: Point[];
  ends?: readonly [Point, Point];
  /** Of a line: the names of its ends. */
  joins?: [string, string];
  /** Of a point or a spot: its place in the board's own coordinates. */
  place?: Point;
  /** Of a region: what is written on its handle. */
  text?: string;
}

export interface Stage {
  data: BoardGameData;
  viewport: Viewport;
  plan: BoardPlan;
}

export function isSame(a: Target | undefined, b: Target | undefined): boolean {
  return a !== undefined && a.kind === b?.kind && a.name === b.name;
}

function outlineAt(
  plan: BoardPlan,
  { x, y }: Point,
): Pick<Target, 'x' | 'y' | 'reach' | 'radius' | 'corners'> {
  const isTile = plan.layout.form === 'cells' || plan.layout.form === 'hexagons';
  if (!isTile) return { x, y, reach: 0.5 * plan.unit, radius: 0.4 * plan.unit };
  return {
    x,
    y,
    reach: 0.5 * plan.unit,
    radius: 0.5 * plan.unit,
    corners: cornersOf(plan, { x, y }),
  };
}

export function siteTargets({ data, plan }: Stage): Target[] {
  const owners = ownersOf(data);
  return draftGeometry(data.board).sites.map((site, index) => {
    const owner = owners.get(index);
    const piece =
      owner === undefined ? 'free' : data.shared ? 'a piece' : `${SIDE_KEYS[owner]}’s piece`;
    const { ends } = plan.sites[index];
    return {
      kind: 'site',
      name: site.name,
      label: `${spokenName(site)}: ${piece}`,
      ...outlineAt(plan, plan.sites[index]),
      ...(ends && { ends, reach: LINE_REACH }),
    };
  });
}

/** The first and the last are named as edges, and so stay at the edge when the board grows. */
export function regionTargets({ data: { board }, viewport, plan }: Stage): Target[] {
  if (!isGridBoard(board) || viewport.zoom < 1.5 * HANDLE_RADIUS) return [];
  const { regions } = draftGeometry(board);
  const rim = plan.layout.form === 'lines' ? 0.15 : TILE_RIM;
  const away = rim * viewport.zoom + HANDLE_RADIUS + 4;
  const handle = (
    line: string,
    index: number,
    count: number,
    edges: string[],
    at: Point,
  ): Target[] => {
    const key = `${line.toLowerCase()}${index + 1}`;
    if (!regions.has(key)) return [];
    const name = index === 0 ? edges[0] : index === count - 1 ? edges[1] : key;
    const size = { reach: HANDLE_RADIUS + 2, radius: HANDLE_RADIUS };
    const label = `All of ${line} ${index + 1}`;
    return [{ kind: 'region', name, label, text: String(index + 1), ...at, ...size }];
  };
  return everyCell(board).flatMap((point) => {
    const { x, y } = inViewport(viewport, point);
    const { row, column } = point.cell ?? { row: -1, column: -1 };
    return [
      ...(row === 0
        ? handle('column', column, board.columns, ['left', 'right'], { x, y: y - away })
        : []),
      ...(column === 0
        ? handle('row', row, board.rows, ['top', 'bottom'], { x: x - away, y })
        : []),
    ];
  });
}

/** A grid's cells, whether cut out or not. */
export function cellTargets({
  data: { board },
  viewport,
  plan,
}: Stage): (Target & { isCut: boolean })[] {
  const remaining = new Set(draftGeometry(board).points.map(({ name }) => name));
  const isDark = board.shape === 'square' && board.darkOnly === true;
  return everyCell(board)
    .filter(({ cell }) => !isDark || (cell && (cell.row + cell.column) % 2 === 1))
    .map((cell) => {
      const isCut = !remaining.has(cell.name);
      const label = `${spokenName(cell)}${isCut ? ': cut out' : ''}`;
      return {
        kind: 'cell',
        name: cell.name,
        label,
        isCut,
        ...outlineAt(plan, inViewport(viewport, cell)),
      };
    });
}

export function pointTargets({ data, viewport, plan }: Stage): Target[] {
  const radius = Math.max(8, 0.15 * plan.unit);
  return draftGeometry(data.board).points.map((point) => ({
    kind: 'point',
    name: point.name,
    label: `Point ${point.name}`,
    place: point,
    ...inViewport(viewport, point),
    radius,
    reach: 1.8 * radius,
  }));
}

export function lineTargets({ data, viewport }: Stage): Target[] {
  const { points, segments } = draftGeometry(data.board);
  return segments.map(([from, to]) => {
    const ends = [inViewport(viewport, points[from]), inViewport(viewport, points[to])] as const;
    const name = `${points[from].name}-${points[to].name}`;
    return {
      kind: 'line',
      name,
      label: `Line ${name}`,
      joins: [points[from].name, points[to].name],
      ends,
      // Off its middle, where another line may cross it.
      ...pointBetween(...ends, 0.45),
      radius: 0,
      reach: LINE_REACH,
    };
  });
}

/** They are half a step apart. Those on whole steps draw the pointer from farther off. */
export function spotTargets({ data, viewport }: Stage, step: number): Target[] {
  const { size, zoom, origin } = viewport;
  const { points } = draftGeometry(data.board);
  const half = step / 2;
  const halvesAlong = (length: number, zero: number): number[] => {
    const first = Math.ceil((HANDLE_RADIUS - zero) / zoom / half);
    const last = Math.floor((length - HANDLE_RADIUS - zero) / zoom / half);
    return Array.from({ length: Math.min(200, last - first + 1) }, (_, index) => first + index);
  };
  return halvesAlong(size.height, origin.y).flatMap((down) =>
    halvesAlong(size.width, origin.x).flatMap((across): Target[] => {
      const place = { x: across * half, y: down * half };
      if (points.some((point) => distance(point, place) < 0.9 * half)) return [];
      const isWhole = across % 2 === 0 && down % 2 === 0;
      return [
        {
          kind: 'spot',
          name: `${across} ${down}`,
          label: `Free place, ${place.x} across and ${place.y} down`,
          place,
          ...inViewport(viewport, place),
          radius: isWhole ? 2 : 1,
          reach: (isWhole ? 0.4 : 0.24) * step * zoom,
        },
      ];
    }),
  );
}

function isInside(corners: readonly Point[], { x, y }: Point): boolean {
  return corners.every((from, index) => {
    const to = corners[(index + 1) % corners.length];
    return (to.x - from.x) * (y - from.y) >= (to.y - from.y) * (x - from.x);
  });
}

/** A point comes before the lines and the spots round it. */
export function targetAt(targets: readonly Target[], pointer: Point): Target | undefined {
  const remoteness = (target: Target): number => {
    if (target.corners) return isInside(target.corners, pointer) ? 0 : Infinity;
    const gap = target.ends ? distanceToLine(pointer, target.ends) : distance(pointer, target);
    return gap / target.reach;
  };
  const near = targets
    .filter((target) => remoteness(target) <= 1)
    .sort((a, b) => remoteness(a) - remoteness(b));
  return near.find(({ kind }) => kind === 'point') ?? near.at(0);
}
