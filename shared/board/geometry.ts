import { RulesFault } from './fault';
import { layoutOf, type Layout, type Point } from './layout';
import { HEADINGS, MAX_SITES, type BoardData, type Direction, type Heading } from './schema';

/** A place for one piece. Sites are known by their index, which is also their bit in a mask. */
export interface Site extends Point {
  /** Where play is on the lines: the two points that it joins. Its own place is half way. */
  ends?: [number, number];
}

/** A way from one site to another. Each has its reverse. */
export interface Link {
  from: number;
  to: number;
  direction: Direction;
  /** False only along a diagonal of a square grid, whose cells touch at a corner. */
  isNeighbour: boolean;
  /** The link that goes straight on from `to`, or along the same drawn line. */
  onward?: Link;
}

export interface Geometry {
  /** What is drawn: the points, and each pair of neighbouring points once. */
  points: Point[];
  segments: [number, number][];
  /** The points or, where play is on the lines, the segments. */
  sites: Site[];
  /** By site: those that leave it. Two lines are linked if they share a point. */
  links: Link[][];
  /** The four edges and `all`; a grid's `row1`, `column1` and so on; a ring's `ring`. A line is in those that it touches. */
  regions: Map<string, number[]>;
  /** The sites of each three points that are all neighbours, and of each four that make a box with no side across it. */
  groups: { triangles: number[][]; boxes: number[][] };
}

const TOLERANCE = 1e-6;

export const EDGES = { up: 'top', down: 'bottom', left: 'left', right: 'right' } as const;

/** How far a point lies towards a heading. A grid goes by its rows and columns, even if they slant. */
export function advanceOf({ x, y, cell }: Point, heading: Heading): number {
  const [across, down] = cell ? [cell.column, cell.row] : [x, y];
  const advance = { up: -down, down, left: -across, right: across }[heading];
  return Math.round(advance / TOLERANCE) * TOLERANCE;
}

function directionBetween(from: Point, to: Point): Direction {
  const vertical = to.y < from.y ? 'up' : 'down';
  const horizontal = to.x < from.x ? 'left' : 'right';
  if (Math.abs(to.x - from.x) < TOLERANCE) return vertical;
  if (Math.abs(to.y - from.y) < TOLERANCE) return horizontal;
  return `${vertical}-${horizontal}`;
}

export function isStraight(first: Point, middle: Point, last: Point): boolean {
  const before = Math.atan2(middle.y - first.y, middle.x - first.x);
  const after = Math.atan2(last.y - middle.y, last.x - middle.x);
  return Math.cos(after - before) > 1 - TOLERANCE;
}

function pointLinks({ points, lines }: Layout): Link[][] {
  const links = points.map((): Link[] => []);
  function linkAlong(path: number[], isNeighbour: boolean, named: Direction | undefined): void {
    let previous: Link | undefined;
    for (let index = 1; index < path.length; index++) {
      const from = path[index - 1];
      const to = path[index];
      const direction = named ?? directionBetween(points[from], points[to]);
      const known = links[from].find((link) => link.to === to);
      const link = known ?? { from, to, direction, isNeighbour };
      if (!known) links[from].push(link);
      if (previous && previous.from !== to) previous.onward ??= link;
      previous = link;
    }
  }
  for (const { points: path, isCorner, directions } of lines) {
    linkAlong(path, !isCorner, directions?.[0]);
    linkAlong(path.toReversed(), !isCorner, directions?.[1]);
  }
  for (const link of links.flat()) {
    const first = points[link.from];
    const middle = points[link.to];
    link.onward ??= links[link.to].find(({ to }) => isStraight(first, middle, points[to]));
  }
  return links;
}

function pointRegions(board: BoardData, points: Point[]): Map<string, number[]> {
  const regions = new Map<string, number[]>();
  const add = (name: string, index: number): void => {
    regions.set(name, [...(regions.get(name) ?? []), index]);
  };
  for (const heading of HEADINGS) {
    const advances = points.map((point) => advanceOf(point, heading));
    const farthest = Math.max(...advances);
    advances.forEach((advance, index) => {
      if (advance === farthest) add(EDGES[heading], index);
    });
  }
  points.forEach(({ cell }, index) => {
    add('all', index);
    if (cell) add(`row${cell.row + 1}`, index);
    if (cell) add(`column${cell.column + 1}`, index);
    if (board.shape === 'ring' && index < board.points) add('ring', index);
  });
  return regions;
}

/** Each triangle and each box once, as its points in order around it. */
function cyclesOf(neighbours: number[][]): Geometry['groups'] {
  const groups: Geometry['groups'] = { triangles: [], boxes: [] };
  neighbours.forEach((around, lowest) => {
    for (const left of around.filter((point) => point > lowest)) {
      for (const right of around.filter((point) => point > left)) {
        if (neighbours[left].includes(right)) {
          groups.triangles.push([lowest, left, right]);
          continue;
        }
        for (const far of neighbours[left]) {
          const closes = far > lowest && neighbours[right].includes(far);
          if (closes && !around.includes(far)) groups.boxes.push([lowest, left, far, right]);
        }
      }
    }
  });
  return groups;
}

/** The same board, with its segments as the sites. */
function onLines({ points, segments, regions, groups }: Geometry): Geometry {
  const sites = segments.map((ends): Site => {
    const [from, to] = ends.map((end) => points[end]);
    return {
      name: `${from.name}-${to.name}`,
      x: (from.x + to.x) / 2,
      y: (from.y + to.y) / 2,
      ends,
    };
  });
  const touching = (some: number[]): number[] =>
    segments.flatMap((ends, site) => (ends.some((end) => some.includes(end)) ? [site] : []));
  const links = segments.map((ends, from) =>
    touching(ends)
      .filter((to) => to !== from)
      .map((to) => ({
        from,
        to,
        direction: directionBetween(sites[from], sites[to]),
        isNeighbour: true,
      })),
  );
  const sidesOf = (cycle: number[]): number[] =>
    cycle.map((point, index) => {
      const next = cycle[(index + 1) % cycle.length];
      return segments.findIndex((ends) => ends.includes(point) && ends.includes(next));
    });
  return {
    points,
    segments,
    sites,
    links,
    regions: new Map(Array.from(regions, ([name, some]) => [name, touching(some)])),
    groups: { triangles: groups.triangles.map(sidesOf), boxes: groups.boxes.map(sidesOf) },
  };
}

function checkSize(board: BoardData, sites: number): void {
  if (sites === 0) {
    const cure = board.playOn === 'lines' ? 'Join two points.' : 'Make it larger.';
    throw new RulesFault(['board'], 'The board has nowhere to put a piece.', cure);
  }
  if (sites <= MAX_SITES) return;
  const mayBeDark = board.shape === 'square' && board.playOn === 'points' && !board.darkOnly;
  throw new RulesFault(
    ['board'],
    `The board has ${sites} ${board.playOn} to play on, and the limit is ${MAX_SITES}.`,
    `Make it smaller${mayBeDark ? ' or, if pieces keep to one colour, use only the dark squares' : ''}.`,
  );
}

/** Of a board of any size, as a drawing of it needs. Throws a `RulesFault` if it makes no sense. */
export function geometryOfAnySize(board: BoardData): Geometry {
  const layout = layoutOf(board);
  const { points } = layout;
  const links = pointLinks(layout);
  const neighbours = links.map((leaving) =>
    leaving.flatMap(({ to, isNeighbour }) => (isNeighbour ? [to] : [])).sort((a, b) => a - b),
  );
  const segments = neighbours.flatMap((around, from) =>
    around.filter((to) => to > from).map((to): [number, number] => [from, to]),
  );
  const regions = pointRegions(board, points);
  const onPoints = {
    points,
    segments,
    sites: points,
    links,
    regions,
    groups: cyclesOf(neighbours),
  };
  return board.playOn === 'lines' ? onLines(onPoints) : onPoints;
}

/** Throws a `RulesFault` if the board makes no sense, or is too large. */
export function geometryOf(board: BoardData): Geometry {
  const geometry = geometryOfAnySize(board);
  checkSize(board, geometry.sites.length);
  return geometry;
}

/** The sites that a link leads to and on through, until the line ends or comes round. */
export function rayOf(link: Link): number[] {
  const ray: number[] = [];
  for (let next: Link | undefined = link; next; next = next.onward) {
    if (next.to === link.from || ray.includes(next.to)) break;
    ray.push(next.to);
  }
  return ray;
}

export function neighboursOf({ links }: Geometry, site: number): number[] {
  return links[site].filter(({ isNeighbour }) => isNeighbour).map(({ to }) => to);
}
