import { formatCount } from '../../core/text';
import { textWidth } from '../../figure/font';
import type { Caption } from '../../figure/geometry';
import {
  captionScale,
  fitScale,
  NODE_HEIGHT,
  NOTE_FONT,
  rectBetween,
  rowChoices,
} from '../../figure/metrics';
import type { Tone } from '../../figure/styles';
import type { Decoration } from './layout';
import type { Colouring, Panel, ViewNode } from './view';

const COLUMN_GAP = 5;
/** Sets a stack of several columns apart from its neighbours. */
const STACK_GAP = 11;
const GUTTER = 26;
const PADDING = 8;
const PANEL_GAP = 8;
const MAX_STACKS = 18;
/** With the core on top, its arrows have open space to cross, which is worth a smaller scale. */
const TOP_BONUS = 1.12;

/** The decided positions of one range of distances. */
interface Stack {
  first: ViewNode[];
  second: ViewNode[];
}

interface Sizes {
  pitch: number;
  row: number;
  /** Between the two win regions, where best play zigzags. */
  gutter: number;
  /** Coloured by winner, best play stays in one region, and zigzags after its first row. */
  lane: number;
  /** Under a core on top, where its arrows fan out. */
  apron: number;
  text: number;
  leastWidth: number;
}

interface Plan {
  columns: number[];
  coreOnTop: boolean;
}

function stacksOf(groups: Record<Tone, ViewNode[]>): Stack[] {
  const decided = [...groups.first, ...groups.second];
  const farthest = decided.reduce((max, node) => Math.max(max, node.distance ?? 0), 0);
  const step = 2 * Math.ceil((farthest + 1) / 2 / MAX_STACKS);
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

function tallest(stacks: Stack[], tone: keyof Stack, columns?: number[]): number {
  return Math.max(
    0,
    ...stacks.map((stack, i) => Math.ceil(stack[tone].length / (columns?.[i] ?? 1))),
  );
}

interface Measures {
  title: number;
  /** Each stack's left edge. */
  lefts: number[];
  bands: { width: number; middle: number; height: number };
  core: { width: number; height: number; columns: number; rows: number };
  width: number;
  height: number;
}

function measure(
  stacks: Stack[],
  draws: number,
  { columns, coreOnTop }: Plan,
  sizes: Sizes,
): Measures {
  const { pitch, row } = sizes;
  const title = 24 * sizes.text;
  let used = 0;
  const starts = columns.map((count, i) => {
    if (i > 0 && Math.max(count, columns[i - 1]) > 1) used += STACK_GAP;
    used += count * pitch;
    return used - count * pitch;
  });
  const width = Math.max(sizes.leastWidth * sizes.text, used + 2 * PADDING);
  const band = (tone: keyof Stack): number =>
    title + 16 * sizes.text + tallest(stacks, tone, columns) * row + sizes.lane + sizes.gutter / 2;
  const bands = { width, middle: band('first'), height: band('first') + band('second') };

  const across = coreOnTop
    ? Math.max(1, Math.floor((width - 2 * PADDING) / pitch))
    : Math.ceil(draws / Math.floor((bands.height - title - PADDING) / row));
  const rows = draws === 0 ? 0 : Math.ceil(draws / across);
  const core = coreOnTop
    ? { width, height: rows && title + rows * row + PADDING + sizes.apron }
    : {
        width: rows && Math.max(across * pitch + 2 * PADDING + sizes.gutter, 110 * sizes.text),
        height: bands.height,
      };
  return {
    title,
    lefts: starts.map((start) => start + (width - used) / 2),
    bands,
    core: { ...core, columns: across, rows },
    width: width + (coreOnTop ? 0 : core.width + PANEL_GAP),
    height: bands.height + (coreOnTop ? core.height + PANEL_GAP : 0),
  };
}

/** Tries heights for the stacks and both places for the drawn core, and keeps what shows largest. */
function bestPlan(stacks: Stack[], draws: number, sizes: Sizes, aspect: number): Plan {
  let best = { plan: { columns: stacks.map(() => 1), coreOnTop: true }, score: 0 };
  for (const firstRows of rowChoices(tallest(stacks, 'first'))) {
    for (const secondRows of rowChoices(tallest(stacks, 'second'))) {
      const columns = stacks.map(({ first, second }) =>
        Math.ceil(Math.max(first.length / firstRows, second.length / secondRows)),
      );
      // The deepest traps all lead into the first stack, so two nodes there stand side by side.
      if (stacks.at(0)?.first.length === 2) columns[0] = Math.max(2, columns[0]);
      for (const coreOnTop of [true, false]) {
        const { width, height } = measure(stacks, draws, { columns, coreOnTop }, sizes);
        // Of plans that show about as large, the lower leaves more room for the gutter.
        const score =
          (fitScale(width, height, aspect) * (coreOnTop ? TOP_BONUS : 1)) / height ** 0.3;
        if (score > best.score) best = { plan: { columns, coreOnTop }, score };
      }
    }
  }
  return best.plan;
}

function distanceNote(nodes: ViewNode[]): string {
  const distances = nodes.map((node) => node.distance ?? 0);
  const min = Math.min(...distances);
  const max = Math.max(...distances);
  if (max === 0) return 'over';
  return min === max ? `in ${max}` : `in ${min}–${max}`;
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
  nodeWidth: number,
  aspect: number,
): Decoration {
  const titleOf = (tone: Tone): string => `${titles[tone]} · ${formatCount(groups[tone].length)}`;
  const stacks = stacksOf(groups);
  const draws = groups.draw.length;
  const leastWidth =
    Math.max(textWidth(titleOf('first'), 14), textWidth(titleOf('second'), 14)) + 3 * PADDING;
  const lane = colouring === 'winner' ? 22 : 0;
  // Few positions leave room for every arrow to be followed.
  const room = Math.max(0, 32 - 0.4 * (draws + groups.first.length + groups.second.length));
  const sizes: Sizes = {
    pitch: nodeWidth + COLUMN_GAP + room,
    row: NODE_HEIGHT + 4 + 0.7 * room,
    gutter: GUTTER + room,
    lane,
    apron: 0,
    text: 1,
    leastWidth,
  };
  const plan = bestPlan(stacks, draws, sizes, aspect);
  const tight = measure(stacks, draws, plan, sizes);
  sizes.text = captionScale(fitScale(tight.width, tight.height, aspect));
  // A small graph would be shown larger than it need be, and can give up some of that.
  if (plan.coreOnTop && fitScale(tight.width, tight.height, aspect) > 1 / 580) sizes.apron = 40;
  // Height to spare goes to the gutter and then between the rows, where arrows need it.
  const { width, height } = measure(stacks, draws, plan, sizes);
  const spare = Math.max(0, (0.97 * width) / aspect - height);
  sizes.gutter += Math.min(60, spare * 0.6);
  sizes.row += Math.min(12, ((spare - (sizes.gutter - GUTTER - room)) * sizes.row) / height);

  const { title, lefts, bands, core } = measure(stacks, draws, plan, sizes);
  const { pitch, row, gutter } = sizes;
  const panels: Panel[] = [];
  const captions: Caption[] = [];
  const addPanel = (tone: Tone, left: number, top: number, right: number, bottom: number): void => {
    panels.push({ tone, ...rectBetween(left, top, right, bottom) });
    const y = tone === 'second' ? bottom - title / 2 - 1 : top + title / 2 + 1;
    captions.push({
      kind: 'title',
      text: titleOf(tone),
      x: (left + right) / 2,
      y,
      scale: sizes.text,
    });
  };

  if (draws > 0) {
    const left = plan.coreOnTop ? 0 : -core.width - PANEL_GAP;
    const top = plan.coreOnTop ? -core.height - PANEL_GAP : 0;
    const inset = plan.coreOnTop ? (core.width - core.columns * pitch) / 2 : PADDING;
    const drop = title + 2 + (core.height - title - PADDING - sizes.apron - core.rows * row) / 2;
    addPanel('draw', left, top, left + core.width, top + core.height);
    groups.draw.forEach((node, index) => {
      const across = plan.coreOnTop
        ? index % core.columns
        : core.columns - 1 - Math.floor(index / core.rows);
      const down = plan.coreOnTop
        ? core.rows - 1 - Math.floor(index / core.columns)
        : index % core.rows;
      node.x = left + inset + (across + 0.5) * pitch;
      node.y = top + drop + (down + 0.5) * row;
    });
  }
  if (stacks.length === 0) return { panels, captions };

  addPanel('first', 0, 0, bands.width, bands.middle - 2);
  addPanel('second', 0, bands.middle + 2, bands.width, bands.height);
  stacks.forEach((stack, index) => {
    const columns = plan.columns[index];
    for (const [nodes, away] of [
      [stack.first, -1],
      [stack.second, 1],
    ] as const) {
      if (nodes.length === 0) continue;
      const rowAt = (rows: number): number =>
        bands.middle + away * (gutter / 2 + rows * row + (rows > 1 ? lane : 0));
      nodes.forEach((node, place) => {
        node.x = lefts[index] + ((place % columns) + 0.5) * pitch;
        node.y = rowAt(Math.floor(place / columns) + 0.5);
      });
      const text = distanceNote(nodes);
      const wide = Math.min(columns, nodes.length) * pitch;
      const scale = Math.min(sizes.text, (wide - 2) / textWidth(text, NOTE_FONT));
      const y = rowAt(Math.ceil(nodes.length / columns)) + away * 8 * scale;
      captions.push({ kind: 'note', text, x: lefts[index] + wide / 2, y, scale });
    }
  });
  return { panels, captions };
}
