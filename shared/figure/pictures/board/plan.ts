// Where everything on a board goes, once it is scaled to fit its frame.
import { memoize } from '../../../core/memoize';
import { leftOf, topOf, type Point, type Rect, type Size } from '../../geometry';
import { distance } from '../../routing/curves';
import { boundsOf } from '../../metrics';
import { pointBetween } from '../../shapes';
import { frameOf, type PictureScale } from '../drawing';
import { MIN_CELL } from '../lattice';
import { cellPart } from '../picture';
import {
  FREE,
  isGrid,
  isStrip,
  type BoardLayout,
  type BoardPicture,
  type PicturedExit,
  type PicturedSite,
  type Rulers,
} from './layout';
import { tallyWidth } from './tallies';

const MAX_UNIT = 43;
/** Lines are thin, so they may be longer than a cell is wide. */
const MAX_LINE = 70;
/** Room round a board for its outline. */
const RIM = 1;
/** Room beside and above a board for the numbers of its rows and columns. */
const GUTTER = 12;
/** Closer together than this, those numbers would touch. */
const MIN_NUMBERED = 13;

// These are in units.
/** From a hexagon's centre to its corners. */
const HEXAGON_RADIUS = 1 / Math.sqrt(3);
const EXIT_SIZE: Size = { width: 0.5, height: 0.5 };
const CAPTION_SIZE = 0.36;
export const GOAL_WIDTH = 0.13;
/** The width and height of each form of site. A line has this much room round each end. */
const SITE_SIZES = {
  cells: { width: 1, height: 1 },
  hexagons: { width: 1, height: 2 * HEXAGON_RADIUS },
  points: { width: 0.72, height: 0.72 },
  lines: { width: 0.22, height: 0.22 },
} satisfies Record<BoardLayout['form'], Size>;

/** Inside a node, the pieces on points are as large as they can be. */
const TIGHT_POINT: Size = { width: 0.94, height: 0.94 };

export interface BoardPlan {
  layout: BoardLayout;
  scale: PictureScale;
  /** Of the whole picture. */
  size: Size;
  /** Where the board is, without its tallies. */
  board: Rect;
  /** The distance between the nearest two sites, or the length of the shortest line. */
  unit: number;
  /** A line's place is the point on it that is clearest of other lines. */
  sites: (PicturedSite & Rect)[];
  exits: (PicturedExit & Rect)[];
  captions: NonNullable<BoardLayout['captions']>;
  frame?: Rect;
}

export function distanceToLine(point: Point, [from, to]: readonly [Point, Point]): number {
  const along = (point.x - from.x) * (to.x - from.x) + (point.y - from.y) * (to.y - from.y);
  const share = Math.min(1, Math.max(0, along / distance(from, to) ** 2));
  return distance(point, pointBetween(from, to, share));
}

/** Shares of the way along a line, from its middle outward. */
const HANDLE_SHARES = [0.5, 0.375, 0.625, 0.22, 0.78];
/** Handles need this many times more room from each other than from a line. */
const HANDLE_ROOM = 3.5;

/** Lines may cross at their middles, so each is handled where other lines and handles are farthest. */
function withHandles(sites: readonly PicturedSite[]): PicturedSite[] {
  const handles: Point[] = [];
  return sites.map((site) => {
    if (!site.ends) return site;
    const [from, to] = site.ends;
    const others = sites.flatMap((other) => (other !== site && other.ends ? [other.ends] : []));
    let best = { point: pointBetween(from, to, 0.5), clearance: 0 };
    for (const share of HANDLE_SHARES) {
      const point = pointBetween(from, to, share);
      const clearance = Math.min(
        ...others.map((ends) => distanceToLine(point, ends)),
        ...handles.map((handle) => distance(point, handle) / HANDLE_ROOM),
      );
      if (clearance > 1.01 * best.clearance) best = { point, clearance };
      if (clearance > distance(from, to) / 10) break;
    }
    handles.push(best.point);
    return { ...site, ...best.point };
  });
}

function spacingOf(sites: readonly PicturedSite[]): number {
  let least = Infinity;
  for (const [index, site] of sites.entries()) {
    const gaps = site.ends
      ? [distance(...site.ends)]
      : sites.slice(0, index).map((other) => distance(site, other));
    least = Math.min(least, ...gaps.filter((gap) => gap > 0));
  }
  return Number.isFinite(least) ? least : 1;
}

/** A layout's sites, and how long a unit is among them. */
const sitesOf = memoize((layout: BoardLayout): { sites: PicturedSite[]; spacing: number } => {
  const { form, sites, pieces } = layout;
  if (!isGrid(sites)) {
    const spacing = form === 'cells' || form === 'hexagons' ? 1 : spacingOf(sites);
    return { sites: withHandles(sites), spacing };
  }
  const { rows, columns } = sites;
  const isNumbered = rows === 1 && pieces === 'counters';
  const cells = Array.from({ length: rows * columns }, (_, index) => {
    const y = Math.floor(index / columns);
    const x = index % columns;
    const name = isNumbered ? `Square ${x + 1}` : `Row ${y + 1}, column ${x + 1}`;
    return { id: cellPart(y, x), name, x, y };
  });
  return { sites: cells, spacing: 1 };
});

/** The parts that a piece stands on. */
export function occupiedParts({ layout, contents }: BoardPicture): string[] {
  return sitesOf(layout).sites.flatMap(({ id }, site) => (contents[site] === FREE ? [] : id));
}

function sized({ x, y }: Point, { width, height }: Size, unit: number): Rect {
  return { x, y, width: width * unit, height: height * unit };
}

/** Where a layout's own coordinates come in a picture. */
export interface Viewport {
  size: Size;
  zoom: number;
  /** The place of 0, 0. */
  origin: Point;
  /** The most that a plan's `unit` may be, however far apart its sites are. */
  maxUnit?: number;
}

export function inViewport({ zoom, origin }: Viewport, { x, y }: Point): Point {
  return { x: origin.x + x * zoom, y: origin.y + y * zoom };
}

/** A layout in its own coordinates, with its exits and captions put beside its sites. */
interface Arrangement {
  layout: BoardLayout;
  scale: PictureScale;
  sites: PicturedSite[];
  spacing: number;
  siteSize: Size;
  exits: (PicturedExit & Point)[];
  captions: BoardPlan['captions'];
  bounds: Rect;
}

export function arrange(layout: BoardLayout, scale: PictureScale): Arrangement {
  const { sites, spacing } = sitesOf(layout);
  const isTight = layout.form === 'points' && scale === 'small';
  const siteSize = isTight ? TIGHT_POINT : SITE_SIZES[layout.form];
  // Inside a node, all the room goes to the board itself.
  const { exits: ways = [], captions: names = [] } = scale === 'small' ? {} : layout;
  const exits = ways.map((exit) => {
    const { x, y } = sites[exit.site];
    const reach = (0.75 * spacing) / Math.hypot(exit.way.x, exit.way.y);
    return { ...exit, x: x + reach * exit.way.x, y: y + reach * exit.way.y };
  });

  const centre = centreOf(sites);
  const captions = names.map((caption) => {
    const reach = (siteSize.width / 2 + CAPTION_SIZE / 2) * spacing;
    const away = distance(centre, caption);
    if (away < spacing / 100) return { ...caption, y: caption.y - reach };
    return { ...caption, ...pointBetween(centre, caption, 1 + reach / away) };
  });
  const captionSize = { width: CAPTION_SIZE, height: CAPTION_SIZE };

  const corners = sites.flatMap((site): readonly Point[] => site.ends ?? [site]);
  const bounds = boundsOf(
    [
      ...corners.map((point) => sized(point, siteSize, spacing)),
      ...(layout.frame ? [layout.frame] : []),
      ...exits.map((exit) => sized(exit, EXIT_SIZE, spacing)),
      ...captions.map((caption) => sized(caption, captionSize, spacing)),
    ],
    layout.goals?.length ? (GOAL_WIDTH / 2) * spacing : 0,
  );
  return { layout, scale, sites, spacing, siteSize, exits, captions, bounds };
}

export function planIn(viewport: Viewport, arrangement: Arrangement): BoardPlan {
  const { layout, scale, sites, spacing, siteSize, exits, captions, bounds } = arrangement;
  const { size, zoom, maxUnit = Infinity } = viewport;
  const unit = Math.min(maxUnit, zoom * spacing);
  const at = (point: Point): Point => inViewport(viewport, point);
  return {
    layout,
    scale,
    size,
    board: sized(at(bounds), bounds, zoom),
    unit,
    sites: sites.map((site) => ({
      ...site,
      ...sized(at(site), siteSize, unit),
      ends: site.ends && [at(site.ends[0]), at(site.ends[1])],
    })),
    exits: exits.map((exit) => ({ ...exit, ...sized(at(exit), EXIT_SIZE, unit) })),
    captions: captions.map((caption) => ({ ...caption, ...at(caption) })),
    frame: layout.frame && sized(at(layout.frame), layout.frame, zoom),
  };
}

function rulersOf(picture: BoardPicture): Rulers | undefined {
  const { sites, rulers } = picture.layout;
  if (isStrip(picture)) return undefined;
  if (!isGrid(sites)) return rulers;
  const upTo = (length: number): Rulers['rows'] =>
    Array.from({ length }, (_, at) => ({ number: at + 1, at }));
  return { rows: upTo(sites.rows), columns: upTo(sites.columns) };
}

/** Null where the sites would be too small to see. Outside a node, rows and columns are numbered if there is room. */
export function planOf(picture: BoardPicture, scale: PictureScale): BoardPlan | null {
  const rulers = scale === 'small' ? undefined : rulersOf(picture);
  const numbered = rulers && fitPlan(picture, scale, rulers);
  return numbered && numbered.unit >= MIN_NUMBERED ? numbered : fitPlan(picture, scale);
}

function fitPlan(picture: BoardPicture, scale: PictureScale, rulers?: Rulers): BoardPlan | null {
  const { layout, tallies = [] } = picture;
  const arrangement = arrange(layout, scale);
  const { spacing, bounds } = arrangement;
  const frame = frameOf(scale);
  const gutter = rulers ? GUTTER : 0;
  const beside = RIM + gutter + tallies.reduce((sum, tally) => sum + tallyWidth(tally, scale), 0);
  const zoom = Math.min(
    (layout.form === 'lines' ? MAX_LINE : MAX_UNIT) / spacing,
    (frame.width - 2 * beside) / bounds.width,
    (frame.height - 2 * RIM - gutter) / bounds.height,
  );
  if (zoom * spacing < MIN_CELL) return null;

  const height = zoom * bounds.height;
  const size = {
    width: zoom * bounds.width + 2 * beside,
    height: tallies.length > 0 ? frame.height : height + 2 * RIM + gutter,
  };
  const origin = {
    x: beside - leftOf(bounds) * zoom,
    y: (size.height + gutter - height) / 2 - topOf(bounds) * zoom,
  };
  const plan = planIn({ size, zoom, origin }, arrangement);
  if (!rulers) return plan;
  const numbers = [
    ...rulers.rows.map(({ number, at }) => ({
      x: leftOf(plan.board) - gutter / 2,
      y: origin.y + at * zoom,
      text: String(number),
    })),
    ...rulers.columns.map(({ number, at }) => ({
      x: origin.x + at * zoom,
      y: topOf(plan.board) - gutter / 2,
      text: String(number),
    })),
  ];
  return { ...plan, captions: [...plan.captions, ...numbers] };
}

/** The corners of a cell or a hexagon, clockwise. A hexagon has a corner at its top. */
export function cornersOf({ layout, unit }: BoardPlan, { x, y }: Point, share = 1): Point[] {
  const isHexagon = layout.form === 'hexagons';
  const count = isHexagon ? 6 : 4;
  const radius = share * unit * (isHexagon ? HEXAGON_RADIUS : Math.SQRT1_2);
  return Array.from({ length: count }, (_, corner) => {
    const angle = (2 * Math.PI * (corner + 0.5)) / count;
    return { x: x + radius * Math.cos(angle), y: y + radius * Math.sin(angle) };
  });
}

export function centreOf(points: readonly Point[]): Point {
  const mean = (axis: 'x' | 'y'): number =>
    points.reduce((sum, point) => sum + point[axis], 0) / points.length;
  return { x: mean('x'), y: mean('y') };
}

/** The ends of some lines, each once. */
export function endsOf(sites: readonly PicturedSite[]): Point[] {
  const ends = sites.flatMap((site) => site.ends ?? []);
  return [...new Map(ends.map((end) => [`${end.x.toFixed(2)} ${end.y.toFixed(2)}`, end])).values()];
}
