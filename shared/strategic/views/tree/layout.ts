import { formatList } from '../../../core/text';
import { textWidth } from '../../../figure/font';
import {
  bottomOf,
  leftOf,
  rightOf,
  topOf,
  type Frame,
  type Heading,
  type Point,
  type Rect,
} from '../../../figure/geometry';
import { withHeadings } from '../../../figure/headings';
import { NODE_FONT, rectBetween, largest } from '../../../figure/metrics';
import { CHANCE } from '../../model/tree';
import { assignColumns } from './columns';
import { placeCutReasons, type CutReason } from './cut-reasons';
import { NAME_LINE, nameSize, partsOf, type NodeParts, type PlacedNode } from './node-parts';
import { childrenIn, SEATS, type SliceNode, type TreeSlice } from './slice';
import { lanesOf, spreadOf, type Interval } from './spread';

// "Along" is the way that the tree grows, and "across" is the other way.

/** With no more ends than this a tree runs downward, unless told otherwise. */
const MAX_DOWNWARD = 9;
/** The same for MAX against MIN, which textbooks draw from the top. */
const MAX_DOWNWARD_TEXTBOOK = 36;
/** With no more columns than this, the ends line up past the last one. */
const MAX_ALIGNED = 5;
/** In a tight layout, a longer heading that names two movers gives way to one word. */
const LONGEST_HEADING = 70;

/** A node with fewer drawn ends under it than this is wider than they are, with its writing at its sides. */
const ENDS_FOR_WRITING = 5;

export type Direction = 'auto' | 'right' | 'down';

/** How closely a tree is set. */
export interface TreeSpacing {
  /** The least room across for each end. Null leaves as much as looks well on a screen. */
  row: number | null;
  /** The least and the most room along for the branches to fan out in. */
  fan: [min: number, max: number];
  /** Inside a column's band, and between its lanes. */
  padding: number;
  laneGap: number;
  /** Whether a move's name stands in a gap in its branch, and not beside it. */
  inline: boolean;
  /** Whether a tree that runs down grows taller to be narrower: what has no room beside a node stands over it. */
  compact?: boolean;
}

export const ROOMY: TreeSpacing = {
  row: null,
  fan: [20, 70],
  padding: 9,
  laneGap: 6,
  inline: false,
};
export const NARROW: TreeSpacing = {
  row: 20,
  fan: [16, 40],
  padding: 5,
  laneGap: 3,
  inline: false,
};

export const COMPACT: TreeSpacing = {
  row: 20,
  fan: [24, 40],
  padding: 4,
  laneGap: 3,
  inline: true,
  compact: true,
};

export interface TreeLayout extends Frame {
  downward: boolean;
  inline: boolean;
  nodes: PlacedNode[];
  /** The indices of the nodes that each information set's line joins. */
  links: number[][];
  /** A column in which only one player, or only chance, moves. */
  bands: (Rect & { player: number })[];
  reasons: CutReason[];
}

/** The whole subtree decides, so that the direction stays while its levels are folded and unfolded. */
export function runsDownward(slice: TreeSlice, direction: Direction): boolean {
  const { ends, deepest, nodes, algorithm } = slice;
  if (direction !== 'auto') return direction === 'down';
  if (algorithm || (nodes[0].role && ends <= MAX_DOWNWARD_TEXTBOOK)) return true;
  return ends <= MAX_DOWNWARD && deepest < MAX_ALIGNED;
}

function spanOf(rect: Rect, horizontal: boolean): Interval {
  if (horizontal) return { start: leftOf(rect), end: rightOf(rect) };
  return { start: topOf(rect), end: bottomOf(rect) };
}

/** Rows close up as a tree grows broad. */
function roomyRow(nodes: readonly SliceNode[], downward: boolean): number {
  if (downward) return Math.max(44, largest(nodes, (node) => nameSize(node, false).width) + 16);
  const breadth = childrenIn(nodes).filter(({ length }) => length === 0).length;
  if (breadth <= 12) return 37;
  return breadth <= 20 ? 25 : 20;
}

/** The room across that a node needs for itself and its branch's name, measured from its centre. */
function reachOf(
  node: SliceNode,
  { body, extent }: NodeParts,
  downward: boolean,
  spacing: TreeSpacing,
): Interval {
  const { start, end } = spanOf(extent, downward);
  if (!downward) {
    const gap = body.height > NAME_LINE ? 1 : 0;
    return { start: start - gap, end: end + gap };
  }
  const { width } = nameSize(node, spacing.inline);
  if (!spacing.inline)
    return { start: start - 4, end: Math.max(end + 4, spacing === ROOMY ? 0 : width + 2) };
  return { start: Math.min(start - 1, -width / 2 - 2), end: Math.max(end + 1, width / 2 + 2) };
}

/** The levels at which some node's writing would widen the tree, if it stood at the node's sides. */
function crowdedLevels(nodes: readonly SliceNode[]): Set<number> {
  const ends = nodes.map(() => 0);
  const levels = new Set<number>();
  for (let index = nodes.length - 1; index >= 0; index--) {
    const { parent, level } = nodes[index];
    if (ends[index] > 0 && ends[index] < ENDS_FOR_WRITING) levels.add(level);
    if (parent !== null) ends[parent] += Math.max(1, ends[index]);
  }
  return levels;
}

function headingOf(movers: number[], players: string[], spacing: TreeSpacing): string {
  if (movers.length > 2) return 'Several';
  const names = movers.map((player) => (player === CHANCE ? 'Chance' : players[player]));
  const text = formatList(names, 'or');
  if (movers.length === 1 || spacing === ROOMY) return text;
  return textWidth(text, NODE_FONT, true) > LONGEST_HEADING ? 'Mixed' : text;
}

export function layOutSlice(slice: TreeSlice, direction: Direction, spacing = ROOMY): TreeLayout {
  const { padding, laneGap, fan, inline } = spacing;
  const downward = runsDownward(slice, direction);

  const { columns, links, parted } = assignColumns(slice.nodes);
  const nodes = slice.nodes.map((node) =>
    node.set !== null && parted.has(node.set) ? { ...node, numbered: true } : node,
  );
  const linked = new Set(links.flat());
  const compact = downward && spacing.compact === true;
  const crowded = crowdedLevels(compact ? nodes : []);
  const parts = nodes.map((node, index) =>
    partsOf(node, {
      downward,
      stacked: downward && inline,
      linked: linked.has(index),
      compact,
      crowded: crowded.has(node.level),
    }),
  );
  const members = Array.from(
    { length: largest(columns, (column) => column) + 1 },
    (): number[] => [],
  );
  for (const [index, column] of columns.entries()) members[column].push(index);
  const aligned = members.length <= MAX_ALIGNED && (inline || !downward);
  const isEnd = (index: number): boolean => nodes[index].player === null;

  // Writing that stands in the midst of the tree must keep clear of the name of the next branch.
  const isInterleaved = parts.some(({ tail }, index) => tail && !(aligned && isEnd(index)));
  const row = spacing.row ?? roomyRow(nodes, downward);
  const leastBefore = Math.max(row / 2, isInterleaved && !downward && !inline ? NAME_LINE : 0);
  const reaches = nodes.map((node, index): Interval => {
    const { start, end } = reachOf(node, parts[index], downward, spacing);
    return { start: Math.min(start, -leastBefore), end: Math.max(end, row / 2) };
  });
  const { places, breadth } = spreadOf(nodes, reaches);
  const lanes = lanesOf(nodes, columns, links);

  // By node: where it stands along the tree, and where its branch bends.
  const stands = nodes.map(() => 0);
  const bends = nodes.map(() => 0);
  const spanAlong = (index: number): Interval => spanOf(parts[index].extent, !downward);
  // How much further a branch may run across than along.
  let flatness = 6;
  if (downward) flatness = inline ? 30 : 9;
  const children = childrenIn(nodes);
  const bands: (Interval & { movers: number[]; text: string })[] = [];
  /** How far the last band reaches, and how far any writing or the last heading does. */
  let along = 0;
  let written = 0;
  let headed = -Infinity;
  for (const [column, standing] of members.entries()) {
    const branches = column === 0 ? [] : members[column - 1].flatMap((index) => children[index]);
    const slant = largest(branches, (index) =>
      Math.abs(places[index] - places[nodes[index].parent ?? 0]),
    );
    const bend = along + Math.min(fan[1], fan[0] + slant / flatness);
    for (const index of branches) bends[index] = bend;
    const sizes = branches.map((index) => nameSize(nodes[index], downward && inline));
    const longest = largest(sizes, ({ width, height }) => (downward ? height : width));
    const pastNames = inline ? 4 : 12;
    const names = longest + (downward ? pastNames : padding + 3);
    const start = column === 0 ? 0 : bend + names;
    along = start;
    for (const index of aligned ? [] : standing.filter(isEnd)) {
      stands[index] = start + padding - spanAlong(index).start;
      written = Math.max(written, stands[index] + spanAlong(index).end);
    }
    const inner = standing.filter((index) => !isEnd(index));
    if (inner.length === 0) continue;

    // A set's line crosses other rows. So it begins past all earlier writing, and each lane holds its own.
    const hasLine = inner.some((index) => linked.has(index));
    const before = largest(inner, (index) => -spanAlong(index).start);
    const after = largest(inner, (index) =>
      parts[index].tail && !hasLine ? -spanAlong(index).start : spanAlong(index).end,
    );
    const pitch = before + after + laneGap;
    const size = (largest(inner, (index) => lanes[index]) + 1) * pitch - laneGap + 2 * padding;
    const movers = [...new Set(inner.map((index) => nodes[index].player ?? 0))].sort();
    const text = headingOf(movers, slice.algorithm ? SEATS : slice.players, spacing);
    const heading = downward ? 0 : textWidth(text, NODE_FONT, true) + 8;
    const first = Math.max(
      start,
      hasLine && column > 0 ? written + 4 : 0,
      headed + (heading - size) / 2,
    );
    for (const index of inner) {
      stands[index] = first + padding + before + lanes[index] * pitch;
      written = Math.max(written, stands[index] + spanAlong(index).end);
    }
    along = first + size;
    headed = first + (size + heading) / 2;
    bands.push({ start: first, end: along, movers, text });
  }
  for (const index of aligned ? members.flat().filter(isEnd) : []) {
    stands[index] = along + padding - spanAlong(index).start;
    written = Math.max(written, stands[index] + spanAlong(index).end);
  }

  const point = (at: number, across: number): Point =>
    downward ? { x: across, y: at } : { x: at, y: across };
  const margin = inline ? 1 : 5;
  const strip = ({ start, end }: Interval): Rect =>
    downward
      ? rectBetween(-margin, start, breadth + margin + (spacing === ROOMY ? row / 2 : 0), end)
      : rectBetween(start, -margin, end, breadth + margin);
  const headings = bands.map(({ start, end, text }): Heading => ({ at: (start + end) / 2, text }));
  const whole = strip({ start: 0, end: Math.max(along, written) });
  const placed = nodes.map((node, index) => ({
    ...node,
    ...parts[index].body,
    ...point(stands[index], places[index]),
    bend: point(bends[index], places[index]),
    parts: parts[index],
  }));
  const reasons = placeCutReasons(placed, downward, inline);
  return {
    downward,
    inline,
    links,
    nodes: placed,
    reasons,
    bands: bands.flatMap((band) =>
      band.movers.length === 1 ? { ...strip(band), player: band.movers[0] } : [],
    ),
    ...withHeadings([whole, ...reasons], downward ? [] : headings, downward ? headings : []),
  };
}
