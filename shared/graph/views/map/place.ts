import type { Rect, Size } from '../../../figure/geometry';
import type { LegendEntry } from '../../../figure/legend';
import { boundsOf, captionRect, noteWidth } from '../../../figure/metrics';
import type { LineKind } from '../../../figure/styles';
import { headingAt, headingSize } from './layout/core';
import {
  frameMap,
  nodeOf,
  PAD,
  REGION_GAP,
  wayOf,
  type MapDraft,
  type Framing,
  type MapSpacing,
} from './layout/frame';
import { essentialWords, LABEL_GAP, Labeller, type NodeName, type Track } from './layout/labels';
import { arrangeLanes, laneOf, type LaneGrid } from './layout/lanes';
import { pointsAlong, routeOf } from './layout/routes';
import { nodeSize } from '../../drawing/content';
import type { Panel } from '../../drawing/drawing';
import type { MapRegion, MapRole, MapView, MapEdge } from './plan';

const MARGIN = 3;
/** Between two rows at the least, and the most that spare room adds to each spacing. */
const ROW_GAP = 28;
const MOST_ADDED = { lane: 50, row: 12, slack: 20 };
/** Between the nodes of two lanes. */
const LANE_GAP = 16;
const NARROWEST_LANE = 88;
/** A wider name of a move does not push the lanes apart, and may be left out. */
const WIDEST_NAME = 110;

/** From a region's rim to the middle of the words of a trap move that enters it. */
const FALL_WORDS = 16;

const START: NodeName = { kind: 'title', text: 'Start', lean: -1 };
const END: NodeName = { kind: 'note', text: 'game over', lean: 0 };

const LINE_OF: Record<MapRole, LineKind> = {
  trap: 'trap',
  escape: 'shortest',
  core: 'move',
  best: 'move',
};
const SEVERAL_MOVES: LineKind = 'bestPlay';
const LINE_NAMES: [LineKind, string][] = [
  [LINE_OF.trap, 'trap move'],
  [LINE_OF.escape, 'escape'],
  [LINE_OF.best, 'best move'],
  [SEVERAL_MOVES, 'several best moves'],
];

function lineOf({ role, moves, from }: MapEdge, traps: string[]): LineKind {
  if (moves !== undefined) return SEVERAL_MOVES;
  // Where there is no trap, there is nothing to escape from.
  return LINE_OF[role === 'escape' && !traps.includes(from) ? 'best' : role];
}

/** The key to the lines that a map holds. */
function mapKey(edges: MapEdge[]): LegendEntry[] {
  const held = LINE_NAMES.filter(([line]) => edges.some(({ drawn }) => drawn?.kind === line));
  return held.map(([line, text]) => ({ swatch: { line }, text }));
}

/** For each lane, the width of the widest words that stand beside it. */
function laneWords(
  { lanes, cells }: LaneGrid,
  nodes: MapDraft['nodes'],
  edges: MapEdge[],
): number[] {
  const widths = lanes.map(() => 0);
  for (const edge of edges) {
    const from = nodes.get(edge.from);
    const to = nodes.get(edge.to);
    if (!from || !to || to.winner === null) continue;
    const lane = laneOf({ lanes, cells }, edge, from);
    const name = noteWidth(edge.action);
    const essential = noteWidth(essentialWords(edge, to) ?? '');
    widths[lane] = Math.max(widths[lane], essential, name > WIDEST_NAME ? 0 : name);
  }
  return widths;
}

/** The headings go where the map can be shown largest, and it then spreads a little into the room. */
function chooseSpacing(draft: MapDraft, lane: number, room: Size): MapSpacing {
  const tightRow = draft.nodeHeight + ROW_GAP;
  const choices = (['row', 'aside', 'stack'] as const).map((headings) => {
    const spacing: MapSpacing = { headings, lane, row: tightRow, slack: 0 };
    const { width, height } = frameMap(draft, spacing);
    return { spacing, width, height, fit: Math.min(room.width / width, room.height / height) };
  });
  const { spacing, width, height, fit } = choices.reduce((a, b) => (b.fit > a.fit ? b : a));
  // A map that must be shrunk to fit one way has the more room the other way.
  const scale = Math.min(1, fit);
  const spareWidth = Math.max(0, room.width / scale - width);
  const spareHeight = Math.max(0, room.height / scale - height);
  const regions = draft.plan.regions.length;
  const gaps =
    Math.max(1, ...[...draft.cells.values()].map(({ row }) => row)) * Math.max(1, regions - 1);
  const slack = Math.min(MOST_ADDED.slack, Math.floor(spareHeight / regions));
  return {
    headings: spacing.headings,
    lane: lane + Math.min(MOST_ADDED.lane, Math.floor(spareWidth / draft.lanes.length)),
    row: tightRow + Math.min(MOST_ADDED.row, Math.floor((spareHeight - slack * regions) / gaps)),
    slack,
  };
}

function nameMoves(
  draft: MapDraft,
  framing: Framing,
  tracks: Track[],
  labeller: Labeller,
  rowGap: number,
): void {
  const panels = [...framing.panels];
  const whole = boundsOf([...framing.panels.values()], 0);
  const panelOf = ({ to }: Track): Rect =>
    panels.find(([region]) => region.winner === to.winner)?.[1] ?? whole;
  const isEssential = ({ edge, to }: Track): number => Number(essentialWords(edge, to) !== null);
  for (const track of [...tracks].sort((a, b) => isEssential(b) - isEssential(a))) {
    const panel = panelOf(track);
    if (track.edge.trap) {
      const x = framing.laneX[laneOf(draft, track.edge, track.from)];
      const y = panel.y - wayOf(draft, track.to) * (panel.height / 2 + FALL_WORDS);
      labeller.nameFall(track, { x, y }, whole);
    } else if (track.to.winner === null) labeller.nameCurve(track, panel);
    else labeller.nameStep(track, rowGap, panel);
  }
}

/** A win region's heading takes a free place in it, far from the rim. With none, the region grows. */
function nameRegion(
  draft: MapDraft,
  region: MapRegion,
  panel: Panel,
  aside: number,
  labeller: Labeller,
): void {
  const { width, height } = headingSize(region);
  const way = wayOf(draft, region);
  const reach = (panel.width - width) / 2 - 2 * PAD;
  const far = panel.y + way * ((panel.height - height) / 2 - PAD);
  const places = [
    ...(aside > 0 ? [{ x: aside / 2 + PAD / 2, y: panel.y }] : []),
    ...[-reach, reach].map((shift) => ({ x: panel.x + shift, y: far })),
  ];
  const free = places
    .map((place) => headingAt(region, place))
    .find((lines) => labeller.fits(lines, panel, 6));
  if (!free) {
    panel.height += height + PAD / 2;
    panel.y += (way * (height + PAD / 2)) / 2;
  }
  labeller.add(free ?? headingAt(region, { x: panel.x, y: far + way * (height + PAD) }));
}

function draw(view: MapView, draft: MapDraft, spacing: MapSpacing): MapView {
  const framing = frameMap(draft, spacing);
  const { plan } = draft;
  const nodes = [...draft.nodes.values()];
  const tracks = draft.edges.map((edge): Track => {
    const from = nodeOf(draft, edge.from);
    const to = nodeOf(draft, edge.to);
    const route = routeOf({ ...draft, laneX: framing.laneX }, edge, from, to);
    edge.drawn = { kind: lineOf(edge, plan.traps), route };
    return { edge, from, to, points: pointsAlong(route, from, to) };
  });

  const labeller = new Labeller(nodes, tracks);
  labeller.add(framing.coreHeading);
  nameMoves(draft, framing, tracks, labeller, spacing.row - draft.nodeHeight);
  for (const [region, panel] of framing.panels) {
    const members = nodes.filter(({ winner }) => winner === region.winner);
    const way = region.winner === null ? 1 : wayOf(draft, region);
    const start = members.find(({ id }) => id === plan.start);
    if (start) labeller.nameNode(start, START, -way, [panel, boundsOf([panel], REGION_GAP)]);
    if (region.winner === null) continue;
    nameRegion(draft, region, panel, framing.aside, labeller);
    for (const end of members.filter(({ degree }) => degree === 0))
      labeller.nameNode(end, END, way, [panel]);
  }
  const { captions } = labeller;
  const panels = [...framing.panels.values()];
  const bounds = boundsOf([...panels, ...nodes, ...captions.map(captionRect)], MARGIN);
  const ownTraps = { ids: plan.traps, key: mapKey(draft.edges) };
  return { ...view, ownTraps, nodes, edges: draft.edges, panels, captions, bounds };
}

/**
 * A copy of a map, with its nodes measured afresh and laid out for a room of this size. One that
 * cannot fit comes as near to the room's shape as it can.
 */
export function placeMap(view: MapView, room: Size): MapView {
  const plan = view.map;
  const { width, height } = nodeSize(view.nodes);
  const nodes = new Map(view.nodes.map((node) => [node.id, { ...node, width, height }]));
  const edges = view.edges.map((edge) => ({ ...edge }));
  const grid = arrangeLanes({ ...view, nodes: [...nodes.values()], edges }, plan);

  const words = laneWords(grid, nodes, edges);
  const margins = {
    left: Math.max(width / 2, NARROWEST_LANE / 2) + PAD,
    right: Math.max(width / 2, NARROWEST_LANE / 2, LABEL_GAP + (words.at(-1) ?? 0)) + PAD,
  };
  const draft: MapDraft = { ...grid, plan, nodes, edges, margins, nodeHeight: height };
  const lane = Math.max(width + LANE_GAP, Math.max(...words) + 2 * LABEL_GAP, NARROWEST_LANE);
  const inner = { width: room.width - 2 * MARGIN, height: room.height - 2 * MARGIN };
  return draw(view, draft, chooseSpacing(draft, lane, inner));
}
