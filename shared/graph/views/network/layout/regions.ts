// What the two layouts of a game with cycles share. The drawn positions form a grid, the core. The
// two win regions face each other across a gutter, in stacks by distance. Within a group, earlier
// nodes get the places nearest the gutter, or along the side of the core that faces the regions.

import { formatCount } from '../../../../core/text';
import type { Caption, Rect, Size } from '../../../../figure/geometry';
import { rectBetween, largest } from '../../../../figure/metrics';
import type { Tone } from '../../../../figure/styles';
import {
  between,
  CHANNEL,
  titleWidth,
  type Decoration,
  type Ease,
  type Measures,
} from './candidate';
import { toneOf, winTones, type Colouring, type ViewNode } from '../../../drawing/drawing';

export const PADDING = 5;
export const PANEL_GAP = 6;
/** The height of a panel's title, at scale 1. */
const TITLE = 24;
const LOOSE_GAP = { x: 34, y: 24 };
const GUTTER = { tight: 24, loose: 84 };

export const WIN_REGIONS = ['first', 'second'] as const;

/** A place in the layout. Its tone depends on the view's colouring. */
type Region = (typeof WIN_REGIONS)[number] | 'draw';

/** The decided positions of one range of distances. */
export type Stack = Record<(typeof WIN_REGIONS)[number], ViewNode[]>;

export interface Regions extends Measures {
  draws: ViewNode[];
  /** The farthest from the end first. */
  stacks: Stack[];
  tones: Record<Region, Tone>;
  titles: Record<Region, string>;
  /** The least width of a panel that holds each title. */
  leastWidths: Record<Region, number>;
  titleHeight: number;
  /** Coloured by winner, best play stays in one region, and zigzags in a lane after its first line. */
  lane: number;
}

function stacksOf(groups: Record<Region, ViewNode[]>, most: number): Stack[] {
  const decided = [...groups.first, ...groups.second];
  const farthest = largest(decided, (node) => node.distance ?? 0);
  const step = 2 * Math.ceil((farthest + 1) / 2 / most);
  const stacks = new Map<number, Stack>();
  for (const side of WIN_REGIONS) {
    for (const node of groups[side]) {
      const index = Math.floor((node.distance ?? 0) / step);
      const stack = stacks.get(index) ?? { first: [], second: [] };
      stacks.set(index, stack);
      stack[side].push(node);
    }
  }
  return [...stacks].sort(([a], [b]) => b - a).map(([, stack]) => stack);
}

function byRegion<T>(value: (region: Region) => T): Record<Region, T> {
  return { first: value('first'), second: value('second'), draw: value('draw') };
}

/** The nodes in their regions, with distances told apart in up to `mostStacks` stacks. */
export function regionsOf(
  nodes: ViewNode[],
  names: Record<Tone, string>,
  colouring: Colouring,
  measures: Measures,
  mostStacks: number,
): Regions {
  const [first, second] = winTones(colouring);
  const tones = { first, second, draw: 'draw' } as const;
  const groups = byRegion((region) =>
    nodes.filter((node) => toneOf(node, colouring) === tones[region]),
  );
  const titles = byRegion(
    (region) => `${names[tones[region]]} · ${formatCount(groups[region].length)}`,
  );
  return {
    ...measures,
    draws: groups.draw,
    stacks: stacksOf(groups, mostStacks),
    tones,
    titles,
    leastWidths: byRegion((region) => titleWidth(titles[region], measures.text) + 28),
    titleHeight: TITLE * measures.text,
    lane: colouring === 'winner' ? 16 : 0,
  };
}

/** From one node to the next, across and down. */
export interface Pitch {
  pitch: number;
  row: number;
}

export function pitchOf({ nodeWidth, nodeHeight }: Regions, ease: Ease): Pitch {
  return {
    pitch: nodeWidth + between(CHANNEL, LOOSE_GAP.x, ease.x),
    row: nodeHeight + between(CHANNEL, LOOSE_GAP.y, ease.y),
  };
}

/** Between the two win regions, where best play zigzags. */
export function gutterOf(ease: number): number {
  return between(GUTTER.tight, GUTTER.loose, ease);
}

export function distanceNote(nodes: ViewNode[]): string {
  const distances = nodes.map((node) => node.distance ?? 0);
  const min = Math.min(...distances);
  const max = Math.max(...distances);
  if (max === 0) return 'over';
  return min === max ? `in ${max}` : `in ${min}–${max}`;
}

/** Adds a region's panel, with its title along the top or the bottom. */
export function addPanel(
  { panels, captions }: Decoration,
  { tones, titles, titleHeight, text }: Regions,
  region: Region,
  rect: Rect,
  titled: 'top' | 'bottom' = 'top',
): void {
  const reach = (rect.height - titleHeight) / 2 - 1;
  const y = rect.y + (titled === 'top' ? -reach : reach);
  const title: Caption = { kind: 'title', text: titles[region], x: rect.x, y, scale: text };
  panels.push({ tone: tones[region], ...rect });
  captions.push(title);
}

/** The drawn positions, above the win regions. */
export interface TopCore {
  /** With the gap beneath it. */
  size(ease: Ease): Size;
  /** From 0 to `width`, and ending at a height of 0. */
  place(decoration: Decoration, width: number, ease: Ease): void;
}

export function topCore(regions: Regions, across: number): TopCore {
  const { draws, titleHeight, leastWidths, nodeWidth, nodeHeight } = regions;
  const columns = Math.max(1, Math.min(across, draws.length));
  const rows = Math.ceil(draws.length / columns);
  // The top row is filled last, from the left, and may leave room for the title beside it.
  const inTopRow = draws.length - (rows - 1) * columns;
  const titleBeside = (columns - 2 * inTopRow) * (nodeWidth + CHANNEL) >= leastWidths.draw;
  const head = titleBeside ? Math.max(0, titleHeight - nodeHeight - CHANNEL) : titleHeight;

  function size(ease: Ease): Size {
    if (draws.length === 0) return { width: 0, height: 0 };
    const { pitch, row } = pitchOf(regions, ease);
    // Under the core, its arrows fan out.
    const apron = between(PADDING, 30, ease.y);
    return {
      width: Math.max(leastWidths.draw, columns * pitch + 2 * PADDING),
      height: head + rows * row + apron + PANEL_GAP,
    };
  }

  function place(decoration: Decoration, width: number, ease: Ease): void {
    if (draws.length === 0) return;
    const { pitch, row } = pitchOf(regions, ease);
    const top = -size(ease).height;
    addPanel(decoration, regions, 'draw', rectBetween(0, top, width, -PANEL_GAP));
    draws.forEach((node, index) => {
      node.x = width / 2 + ((index % columns) - (columns - 1) / 2) * pitch;
      node.y = top + head + 2 + (rows - 0.5 - Math.floor(index / columns)) * row;
    });
  }

  return { size, place };
}
