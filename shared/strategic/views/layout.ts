import { formatList } from '../../core/text';
import { textWidth } from '../../figure/font';
import type { Frame, Heading, Point, Rect } from '../../figure/geometry';
import { HEADING_LINE, withHeadings } from '../../figure/headings';
import { NODE_FONT, NOTE_FONT, rectBetween } from '../../figure/metrics';
import { CHANCE } from '../model/tree';
import type { SliceNode, TreeSlice } from './slice';

export const NODE_SIZE = 19;
const ROW = 20;
const LANE_GAP = 6;
const PAD = 9;
/** With no more ends than this a tree runs downward, unless told otherwise. */
const MAX_DOWNWARD = 9;
/** With no more levels than this, the ends line up past the last one. */
const MAX_ALIGNED = 5;

export type Direction = 'auto' | 'right' | 'down';

export interface PlacedNode extends SliceNode, Rect {
  /** Where its branch stops slanting and runs straight. */
  bend: Point;
}

export interface TreeLayout extends Frame {
  downward: boolean;
  nodes: PlacedNode[];
  /** A level at which only one player, or only chance, moves. */
  bands: (Rect & { player: number })[];
}

export function branchText({ action, chance }: SliceNode): string {
  return chance === '' ? action : `${action} (${chance})`;
}

/** What is written past an end, or past a node whose moves are not drawn. */
export function tailText({ player, text, hidden, moves }: SliceNode): string {
  if (player === null) return text;
  return hidden === moves ? `…${hidden}` : '';
}

const widest = (texts: string[], size = NOTE_FONT): number =>
  texts.reduce((max, text) => Math.max(max, textWidth(text, size)), 0);

/** Each node's place across the tree, in ends: midway between its first child and its last. */
function spreadOf(nodes: readonly SliceNode[]): number[] {
  const parents = new Set(nodes.map(({ parent }) => parent));
  let ends = 0;
  const spans = nodes.map((_, index) => {
    if (parents.has(index)) return [Infinity, -Infinity];
    ends++;
    return [ends - 1, ends - 1];
  });
  const middle = (index: number): number => (spans[index][0] + spans[index][1]) / 2;
  for (let index = nodes.length - 1; index > 0; index--) {
    const span = spans[nodes[index].parent ?? 0];
    const at = middle(index);
    span[0] = Math.min(span[0], at);
    span[1] = Math.max(span[1], at);
  }
  return nodes.map((_, index) => middle(index));
}

/**
 * Gives each information set a lane within its level, which nothing else uses along its length. Its
 * link can then be one straight line through its own nodes alone.
 */
function lanesOf(nodes: readonly SliceNode[], spread: readonly number[]): number[] {
  const groups = new Map<string, number[]>();
  nodes.forEach(({ player, set, level }, index) => {
    const key = set === null ? `alone ${index}` : `${level} ${set}`;
    if (player === null) return;
    const group = groups.get(key);
    if (group) group.push(index);
    else groups.set(key, [index]);
  });
  const lanes = nodes.map(() => 0);
  const taken: number[][] = [];
  for (const members of groups.values()) {
    const { level } = nodes[members[0]];
    taken[level] ??= [];
    const ends = taken[level];
    const free = ends.findIndex((end) => end < spread[members[0]]);
    const lane = free < 0 ? ends.length : free;
    ends[lane] = spread[members[members.length - 1]];
    for (const index of members) lanes[index] = lane;
  }
  return lanes;
}

export function layOutSlice(slice: TreeSlice, direction: Direction): TreeLayout {
  const { nodes, players } = slice;
  const spread = spreadOf(nodes);
  const lanes = lanesOf(nodes, spread);
  const breadth = Math.max(...spread) + 1;
  const levels = Array.from(
    { length: Math.max(...nodes.map(({ level }) => level)) + 1 },
    (_, level) => nodes.flatMap((node, index) => (node.level === level ? { ...node, index } : [])),
  );
  const downward =
    direction === 'auto'
      ? breadth <= MAX_DOWNWARD && levels.length <= MAX_ALIGNED
      : direction === 'down';
  const aligned = levels.length <= MAX_ALIGNED && !downward;
  const sizeOf = (node: SliceNode): number =>
    node.player === null ? 7 : Math.max(NODE_SIZE, textWidth(node.text, NOTE_FONT) + 9);
  // A note on a node with moves drawn stands above it or, in a tree that runs down, to its right.
  const noteWidth = (node: SliceNode): number =>
    node.note !== '' && tailText(node) === '' && node.player !== null
      ? textWidth(node.note, NODE_FONT)
      : 0;
  const notedNodes = nodes.filter((node) => noteWidth(node) > 0);
  const noted = notedNodes.length > 0;
  const tailWidth = widest(
    nodes.flatMap((node) => (noteWidth(node) > 0 ? [] : [tailText(node), node.note])),
    NODE_FONT,
  );
  const pitch = downward
    ? Math.max(
        44,
        widest(nodes.map(branchText)) + 16,
        tailWidth + 14,
        ...notedNodes.map(
          (node) => sizeOf(node) / 2 + noteWidth(node) + Math.max(tailWidth, sizeOf(node)) / 2 + 12,
        ),
      )
    : ROW + rowGap(breadth, noted);
  const point = (along: number, across: number): Point =>
    downward ? { x: across, y: along } : { x: along, y: across };

  const placed: PlacedNode[] = [];
  const bands: { from: number; to: number; movers: number[] }[] = [];
  let along = 0;
  levels.forEach((level, depth) => {
    const inner = level.filter(({ player }) => player !== null);
    const fan =
      Math.max(
        0,
        ...level.map(({ index, parent }) => Math.abs(spread[index] - spread[parent ?? index])),
      ) * pitch;
    const bend = depth === 0 ? 0 : along + Math.min(70, 20 + fan / (downward ? 9 : 6));
    const written = downward ? 26 : widest(level.map(branchText)) + 12;
    const start = depth === 0 ? 0 : bend + written;
    // Ends that are not lined up keep their writing clear of the level's lanes.
    const tails = level.flatMap((node) =>
      node.player === null && !aligned ? `${node.text} ${node.note}` : [],
    );
    const linked = inner.some(({ set }) => set !== null);
    let room = 0;
    if (tails.length > 0) room = downward ? 2 * HEADING_LINE + 14 : widest(tails, NODE_FONT) + 22;
    const first = start + (linked ? room : 0) + PAD;
    const lane =
      (downward ? NODE_SIZE : Math.max(0, ...inner.map(sizeOf), ...inner.map(noteWidth))) +
      LANE_GAP;
    for (const { index, ...node } of level) {
      const at =
        node.player === null ? start + 4 : first + (lanes[index] + 0.5) * lane - LANE_GAP / 2;
      const size = { width: sizeOf(node), height: node.player === null ? 7 : NODE_SIZE };
      placed[index] = {
        ...node,
        ...size,
        ...point(at, spread[index] * pitch),
        bend: point(bend, spread[index] * pitch),
      };
    }
    along =
      inner.length === 0
        ? start
        : first + (Math.max(...inner.map(({ index }) => lanes[index])) + 1) * lane - LANE_GAP + PAD;
    if (inner.length > 0)
      bands.push({
        from: first - PAD,
        to: along,
        movers: [...new Set(inner.map(({ player }) => player ?? 0))].sort(),
      });
  });
  if (aligned) for (const node of placed) if (node.player === null) node.x = along + 12;

  const low = -pitch / 2 - (noted && !downward ? 10 : 4);
  const high = (breadth - (downward ? 0.1 : 0.5)) * pitch + 4;
  const strip = (from: number, to: number): Rect =>
    downward ? rectBetween(low, from, high, to) : rectBetween(from, low, to, high);
  const tail = (node: PlacedNode): number =>
    downward
      ? 2 * HEADING_LINE + 14
      : textWidth(`${tailText(node)}    ${node.note}`, NODE_FONT) + 22;
  const end = Math.max(along, ...placed.map((node) => (downward ? node.y : node.x) + tail(node)));
  const headings = bands.map(({ from, to, movers }): Heading => {
    const names = movers.map((player) => (player === CHANCE ? 'Chance' : players[player]));
    return { at: (from + to) / 2, text: movers.length > 2 ? 'Several' : formatList(names, 'or') };
  });
  return {
    downward,
    nodes: placed,
    bands: bands.flatMap(({ from, to, movers }) =>
      movers.length === 1 ? { ...strip(from, to), player: movers[0] } : [],
    ),
    ...withHeadings(
      [strip(noted && downward ? -HEADING_LINE : 0, end)],
      downward ? [] : headings,
      downward ? headings : [],
    ),
  };
}

/** Rows close up as a tree grows broad, unless they must leave room for notes. */
function rowGap(breadth: number, noted: boolean): number {
  if (noted || breadth <= 12) return 17;
  return breadth <= 20 ? 5 : 0;
}
