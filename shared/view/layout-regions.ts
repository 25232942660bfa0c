import { grouped } from '../model/words';
import { fitScale, NODE_HEIGHT, rectBetween, rowChoices, textWidth } from './metrics';
import type { Caption, Colouring, Panel, Tone, ViewNode } from './types';

const ROW = NODE_HEIGHT + 4;
const COLUMN_GAP = 5;
const PADDING = 8;
const TITLE = 24;
const NOTE = 16;
/** Between the two win regions, where best play zigzags. */
const GUTTER = 26;
const PANEL_GAP = 8;
const MOST_STACKS = 18;

export interface Decoration {
  panels: Panel[];
  captions: Caption[];
}

/** The decided positions of one range of distances. */
interface Stack {
  first: ViewNode[];
  second: ViewNode[];
}

function stacksOf(groups: Record<Tone, ViewNode[]>): Stack[] {
  const decided = [...groups.first, ...groups.second];
  const farthest = decided.reduce((most, node) => Math.max(most, node.distance ?? 0), 0);
  const step = 2 * Math.ceil((farthest + 1) / 2 / MOST_STACKS);
  const stacks = new Map<number, Stack>();
  for (const tone of ['first', 'second'] as const) {
    for (const node of groups[tone]) {
      const index = Math.floor((node.distance ?? 0) / step);
      const stack = stacks.get(index) ?? { first: [], second: [] };
      stacks.set(index, stack);
      stack[tone].push(node);
    }
  }
  return [...stacks].sort(([a], [b]) => b - a).map(([, stack]) => stack);
}

interface Plan {
  columns: number[];
  bandsWidth: number;
  firstHeight: number;
  bandsHeight: number;
  coreColumns: number;
  coreOnTop: boolean;
  scale: number;
}

/** Tries heights for the stacks and both places for the drawn core, and keeps what shows largest. */
function bestPlan(
  stacks: Stack[],
  draws: number,
  pitch: number,
  aspect: number,
  least: number,
  lane: number,
): Plan {
  const tallest = (tone: keyof Stack, columns?: number[]): number =>
    Math.max(0, ...stacks.map((stack, i) => Math.ceil(stack[tone].length / (columns?.[i] ?? 1))));
  const plans: Plan[] = [];
  for (const firstRows of rowChoices(tallest('first'))) {
    for (const secondRows of rowChoices(tallest('second'))) {
      const columns = stacks.map(({ first, second }) =>
        Math.ceil(Math.max(first.length / firstRows, second.length / secondRows)),
      );
      // The deepest traps all lead into the first stack, so two nodes there stand side by side.
      if (stacks[0]?.first.length === 2) columns[0] = Math.max(2, columns[0]);
      const bandsWidth = Math.max(
        least,
        columns.reduce((sum, n) => sum + n * pitch, 2 * PADDING),
      );
      const firstHeight = TITLE + NOTE + tallest('first', columns) * ROW + lane + GUTTER / 2;
      const bandsHeight =
        firstHeight + GUTTER / 2 + lane + tallest('second', columns) * ROW + NOTE + TITLE;
      const shared = { columns, bandsWidth, firstHeight, bandsHeight };
      const across = Math.max(1, Math.floor((bandsWidth - 2 * PADDING) / pitch));
      const stacked = bandsHeight + coreHeight(draws, across) + PANEL_GAP;
      const beside = Math.ceil(draws / Math.floor((bandsHeight - TITLE - PADDING) / ROW));
      const wide = bandsWidth + beside * pitch + 2 * PADDING + PANEL_GAP;
      plans.push(
        {
          ...shared,
          coreOnTop: true,
          coreColumns: across,
          scale: fitScale(bandsWidth, stacked, aspect),
        },
        {
          ...shared,
          coreOnTop: false,
          coreColumns: beside,
          scale: fitScale(wide, bandsHeight, aspect),
        },
      );
    }
  }
  return plans.reduce((best, plan) => (plan.scale > best.scale ? plan : best));
}

function coreHeight(draws: number, columns: number): number {
  return draws === 0 ? 0 : TITLE + Math.ceil(draws / columns) * ROW + PADDING;
}

function distanceNote(nodes: ViewNode[]): string {
  const distances = nodes.map((node) => node.distance ?? 0);
  const [least, most] = [Math.min(...distances), Math.max(...distances)];
  if (most === 0) return 'over';
  return least === most ? `in ${most}` : `${most}–${least}`;
}

/**
 * The layout of a game with cycles. The drawn positions form a grid. The two win regions face each
 * other across a gutter, in stacks by distance with the end on the right. Within a group, earlier
 * nodes get the places nearest the gutter, or along the side of the grid that faces the regions.
 */
export function layOutRegions(
  groups: Record<Tone, ViewNode[]>,
  titles: Record<Tone, string>,
  colouring: Colouring,
  width: number,
  aspect: number,
): Decoration {
  const pitch = width + COLUMN_GAP;
  const titleOf = (tone: Tone): string => `${titles[tone]} · ${grouped(groups[tone].length)}`;
  const roomFor = (tone: Tone): number => textWidth(titleOf(tone), 14) + 3 * PADDING;
  const stacks = stacksOf(groups);
  const draws = groups.draw.length;
  const least = Math.max(roomFor('first'), roomFor('second'), roomFor('draw'));
  // Coloured by winner, best play stays in one region, and zigzags between its first two rows.
  const lane = colouring === 'winner' ? GUTTER - 4 : 0;
  const plan = bestPlan(stacks, draws, pitch, aspect, least, lane);
  const { bandsWidth, firstHeight, bandsHeight, coreColumns } = plan;
  const panels: Panel[] = [];
  const captions: Caption[] = [];
  const addPanel = (tone: Tone, left: number, top: number, right: number, bottom: number): void => {
    panels.push({ tone, ...rectBetween(left, top, right, bottom) });
    const y = tone === 'second' ? bottom - TITLE / 2 - 1 : top + TITLE / 2 + 1;
    captions.push({ kind: 'title', text: titleOf(tone), x: (left + right) / 2, y });
  };

  if (draws > 0) {
    const gridWidth = coreColumns * pitch;
    const coreWidth = plan.coreOnTop
      ? bandsWidth
      : Math.max(gridWidth + 2 * PADDING, roomFor('draw'));
    const height = plan.coreOnTop ? coreHeight(draws, coreColumns) : bandsHeight;
    const [left, top] = plan.coreOnTop ? [0, -height - PANEL_GAP] : [-coreWidth - PANEL_GAP, 0];
    addPanel('draw', left, top, left + coreWidth, top + height);
    const rows = Math.ceil(draws / coreColumns);
    const spareRows = Math.floor((height - TITLE - PADDING) / ROW) - rows;
    groups.draw.forEach((node, index) => {
      const [column, row] = plan.coreOnTop
        ? [index % coreColumns, rows - 1 - Math.floor(index / coreColumns)]
        : [coreColumns - 1 - Math.floor(index / rows), index % rows];
      node.x = left + (coreWidth - gridWidth) / 2 + (column + 0.5) * pitch;
      node.y = top + TITLE + 2 + (spareRows / 2 + row + 0.5) * ROW;
    });
  }
  if (stacks.length === 0) return { panels, captions };

  addPanel('first', 0, 0, bandsWidth, firstHeight - 2);
  addPanel('second', 0, firstHeight + 2, bandsWidth, bandsHeight);
  let left = (bandsWidth - plan.columns.reduce((sum, n) => sum + n * pitch, 0)) / 2;
  stacks.forEach((stack, index) => {
    const columns = plan.columns[index];
    for (const [nodes, away] of [
      [stack.first, -1],
      [stack.second, 1],
    ] as const) {
      if (nodes.length === 0) continue;
      const rowAt = (row: number): number =>
        firstHeight + away * (GUTTER / 2 + row * ROW + (row > 1 ? lane : 0));
      nodes.forEach((node, place) => {
        node.x = left + ((place % columns) + 0.5) * pitch;
        node.y = rowAt(Math.floor(place / columns) + 0.5);
      });
      const x = left + (Math.min(columns, nodes.length) * pitch) / 2;
      const y = rowAt(Math.ceil(nodes.length / columns)) + (away * NOTE) / 2;
      captions.push({ kind: 'note', text: distanceNote(nodes), x, y });
    }
    left += columns * pitch;
  });
  return { panels, captions };
}
