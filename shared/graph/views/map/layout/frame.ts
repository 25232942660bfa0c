import type { Caption, Size } from '../../../../figure/geometry';
import { NODE_HEIGHT, rectBetween } from '../../../../figure/metrics';
import { CoreBlock, headingSize } from './core';
import type { LaneGrid } from './lanes';
import type { Panel, ViewNode } from '../../../drawing/drawing';
import type { MapPlan, MapRegion, MapEdge } from '../plan';

// Where a map's lanes, regions and nodes stand. The regions lie one above another.

export const PAD = 12;
/** Between two regions, for the words of the trap moves. A trap on the core's rim takes some. */
export const REGION_GAP = 44;
const BARE_GAP = 12;
/** Between a region's rim and its first row, and between its last row and its far edge. */
const BEFORE_ROWS = 9.5;
const AFTER_ROWS = 8.5;
/** Between a trap on the rim and its escape. */
const ESCAPE_GAP = 35;

/** A map that is being laid out. */
export interface MapDraft extends LaneGrid {
  plan: MapPlan;
  nodes: Map<string, ViewNode>;
  edges: MapEdge[];
  nodeHeight: number;
  /** The room that the last lane needs to its right, and that any lane needs to its left. */
  margins: { left: number; right: number };
}

export interface MapSpacing {
  /** Where the headings are: in a column left of the lanes, or over them in a row or a stack. */
  headings: 'row' | 'aside' | 'stack';
  lane: number;
  row: number;
  /** Extra height within each region. */
  slack: number;
}

export interface Framing extends Size {
  laneX: number[];
  panels: Map<MapRegion, Panel>;
  coreHeading: Caption[];
  /** Of the column of headings; 0 if there is none. */
  aside: number;
}

export function nodeOf({ nodes }: MapDraft, id: string): ViewNode {
  const node = nodes.get(id);
  if (!node) throw new Error(`The map has no node ${id}.`);
  return node;
}

/** 1 for the way to the lower region, or onward in it, and −1 for the upper. */
export function wayOf({ plan }: MapDraft, { winner }: Pick<ViewNode, 'winner'>): number {
  return winner === plan.lower ? 1 : -1;
}

/** The start and the traps that are in the core, each with the rim that it stands on. */
function rimsOf(draft: MapDraft): Map<ViewNode, number> {
  const rims = new Map<ViewNode, number>();
  for (const { source, fall } of draft.lanes) {
    if (source.winner === null) rims.set(source, fall ? wayOf(draft, nodeOf(draft, fall.to)) : 1);
  }
  return rims;
}

/** The core is as wide as its own lanes, and the moves from one win region to the other pass by it. */
function spreadLanes(
  { lanes, margins }: MapDraft,
  pitch: number,
  aside: number,
  leastCore: number,
): { laneX: number[]; coreWidth: number; width: number } {
  const widthOf = (count: number): number =>
    count > 0 ? margins.left + (count - 1) * pitch + margins.right : 0;
  const inCore = lanes.filter(({ source }) => source.winner === null).length;
  const coreWidth = Math.max(leastCore, aside + widthOf(inCore));
  const first = margins.left + (aside + coreWidth - widthOf(inCore)) / 2;
  const laneX: number[] = [];
  for (let lane = 0; lane < lanes.length; lane++) {
    const next = lane === 0 ? -Infinity : laneX[lane - 1] + pitch;
    laneX.push(lane < inCore ? first + lane * pitch : Math.max(next, coreWidth + margins.left));
  }
  return { laneX, coreWidth, width: Math.max(coreWidth, (laneX.at(-1) ?? 0) + margins.right) };
}

function placeRim(draft: MapDraft, laneX: number[], core: Panel): void {
  for (const [node, rim] of rimsOf(draft)) {
    const own = laneX.filter((_, lane) => draft.lanes[lane].source === node);
    node.x = (own[0] + own[own.length - 1]) / 2;
    node.y = core.y + (rim * core.height) / 2;
    const escape = draft.edges.find(({ from, role }) => from === node.id && role === 'escape');
    if (!escape) continue;
    const refuge = nodeOf(draft, escape.to);
    refuge.x = node.x;
    refuge.y = node.y - rim * (draft.nodeHeight + ESCAPE_GAP);
  }
}

/** Places every node, and gives the regions. The top left corner is at the origin. */
export function frameMap(draft: MapDraft, { headings, lane, row, slack }: MapSpacing): Framing {
  const { plan, cells, edges, nodeHeight } = draft;
  // How much of the core a trap on its rim takes, with its escape.
  const rimDepth = 1.5 * nodeHeight + ESCAPE_GAP;
  const core = plan.regions.find(({ winner }) => winner === null);
  const sample = plan.sample.map((id) => nodeOf(draft, id));
  const block = core && new CoreBlock(core, sample, edges, headings === 'row');
  const headingWidth = Math.max(...plan.regions.map((region) => headingSize(region).width));
  const leastCore = block ? block.width + 4 * PAD : 0;
  const aside = headings === 'aside' ? Math.max(block?.width ?? 0, headingWidth) + 2 * PAD : 0;
  const spread = spreadLanes(draft, lane, aside, aside > 0 ? 0 : leastCore);
  const { laneX, coreWidth } = spread;
  const width = Math.max(spread.width, headingWidth + 2 * PAD);
  const framing: Framing = { laneX, panels: new Map(), coreHeading: [], aside, width, height: 0 };

  function placeCore(block: CoreBlock, top: number): Panel {
    const rims = [...rimsOf(draft).values()];
    const [above, below] = [-1, 1].map((rim) => (rims.includes(rim) ? rimDepth : 0));
    const blockHeight = block.height + (aside > 0 ? PAD : 2 * PAD) + slack;
    const height =
      aside > 0 ? Math.max(blockHeight, rimDepth + 2 * PAD) : above + blockHeight + below;
    const panel: Panel = { tone: 'draw', ...rectBetween(0, top, coreWidth, top + height) };
    const over = { x: panel.x, y: top + above + blockHeight / 2 };
    framing.coreHeading = block.placeAt(aside > 0 ? { x: aside / 2 + PAD / 2, y: panel.y } : over);
    placeRim(draft, laneX, panel);
    return panel;
  }

  function placeWins(region: MapRegion, top: number): Panel {
    const members = [...cells].filter(([node]) => node.winner === region.winner);
    const lastRow = Math.max(0, ...members.map(([, cell]) => cell.row));
    const rows =
      members.length > 0 ? BEFORE_ROWS + lastRow * row + nodeHeight + AFTER_ROWS + slack : 0;
    const height = Math.max(rows, headingSize(region).height + 2 * PAD);
    for (const [node, cell] of members) {
      const depth = BEFORE_ROWS + nodeHeight / 2 + cell.row * row;
      node.x = laneX[cell.lane];
      node.y = top + (wayOf(draft, region) > 0 ? depth : height - depth);
    }
    const tone = region.winner === 0 ? 'first' : 'second';
    return { tone, ...rectBetween(0, top, width, top + height) };
  }

  for (const [index, region] of plan.regions.entries()) {
    const isCrossed = draft.lanes.some(({ source, fall }) => fall ?? source.winner === null);
    const gap = isCrossed ? REGION_GAP + (nodeHeight - NODE_HEIGHT) / 2 : BARE_GAP;
    const top = index > 0 ? framing.height + gap : 0;
    const panel = block && region === core ? placeCore(block, top) : placeWins(region, top);
    framing.panels.set(region, panel);
    framing.height = top + panel.height;
  }
  return framing;
}
