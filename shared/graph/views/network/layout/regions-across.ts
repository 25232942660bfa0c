import type { Size } from '../../../../figure/geometry';
import { rectBetween, rowChoices, noteWidth } from '../../../../figure/metrics';
import { CHANNEL, TIGHT, type Decoration, type Ease, type Candidate } from './candidate';
import {
  addPanel,
  distanceNote,
  gutterOf,
  PADDING,
  PANEL_GAP,
  pitchOf,
  WIN_REGIONS,
  topCore,
  type Pitch,
  type Regions,
  type Stack,
} from './regions';

/** Sets a stack of several columns apart from its neighbours. */
const STACK_GAP = 8;
/** The height of a stack's note, at scale 1. */
const NOTE = 16;
/** With the core on top, its arrows have open space to cross, so a core beside is second best. */
const BESIDE_MERIT = 0.5;

/** The two win regions, one above the other. */
interface Bands {
  size(ease: Ease): Size;
  /** From the origin, and `width` wide. */
  place(decoration: Decoration, width: number, ease: Ease): void;
}

interface BandSizes extends Size, Pitch {
  gutter: number;
  /** Where the gutter runs. */
  middle: number;
  /** Each stack's left edge and width, and the width of them all. */
  lefts: number[];
  widths: number[];
  used: number;
}

interface BesideSizes extends Size, Pitch {
  /** The widths of the core and of the win regions. */
  core: number;
  bandWidth: number;
}

function tallest(stacks: Stack[], side: keyof Stack, columns?: number[]): number {
  return Math.max(
    0,
    ...stacks.map((stack, i) => Math.ceil(stack[side].length / (columns?.[i] ?? 1))),
  );
}

/** Each stack has its number of `columns`, and is at least as wide as its notes. */
function bandsOf(regions: Regions, columns: number[], noteWidths: number[]): Bands {
  const { stacks, text, lane, leastWidths } = regions;
  const [firstRows, secondRows] = WIN_REGIONS.map((side) => tallest(stacks, side, columns));

  function measure(ease: Ease): BandSizes {
    const { pitch, row } = pitchOf(regions, ease);
    const gutter = gutterOf(ease.y);
    const widths = columns.map((count, i) => Math.max(count * pitch, noteWidths[i] + 6));
    let used = 0;
    const lefts = columns.map((count, i) => {
      if (i > 0 && Math.max(count, columns[i - 1]) > 1) used += STACK_GAP;
      used += widths[i];
      return used - widths[i];
    });
    const rim = regions.titleHeight + NOTE * text + lane + gutter / 2;
    const middle = rim + firstRows * row;
    const width = Math.max(leastWidths.first, leastWidths.second, used + 2 * PADDING);
    const height = stacks.length > 0 ? middle + rim + secondRows * row : 0;
    return { pitch, row, gutter, widths, lefts, used, middle, width, height };
  }

  function place(decoration: Decoration, width: number, ease: Ease): void {
    if (stacks.length === 0) return;
    const { pitch, row, gutter, widths, lefts, used, middle, height } = measure(ease);
    addPanel(decoration, regions, 'first', rectBetween(0, 0, width, middle - 2));
    addPanel(decoration, regions, 'second', rectBetween(0, middle + 2, width, height), 'bottom');
    stacks.forEach((stack, index) => {
      const across = columns[index];
      const centre = (width - used) / 2 + lefts[index] + widths[index] / 2;
      for (const side of WIN_REGIONS) {
        const nodes = stack[side];
        if (nodes.length === 0) continue;
        const away = side === 'first' ? -1 : 1;
        const rowAt = (rows: number): number =>
          middle + away * (gutter / 2 + rows * row + (rows > 1 ? lane : 0));
        nodes.forEach((node, at) => {
          node.x = centre + ((at % across) - (across - 1) / 2) * pitch;
          node.y = rowAt(Math.floor(at / across) + 0.5);
        });
        const note = distanceNote(nodes);
        const needed = noteWidth(note);
        const filled = Math.min(across, nodes.length) * pitch;
        const scale = Math.max(1, Math.min(text, (filled - CHANNEL) / needed));
        const x = needed > filled ? centre : centre - (across * pitch - filled) / 2;
        const outermost = rowAt(Math.ceil(nodes.length / across) - 0.5);
        const y = outermost + away * (regions.nodeHeight / 2 + 4 + 7 * scale);
        decoration.captions.push({ kind: 'note', text: note, x, y, scale });
      }
    });
  }

  return { size: measure, place };
}

function withCoreOnTop(regions: Regions, bands: Bands): Candidate {
  const inner = bands.size(TIGHT).width - 2 * PADDING;
  const core = topCore(regions, Math.floor(inner / pitchOf(regions, TIGHT).pitch));

  function size(ease: Ease): Size {
    const above = core.size(ease);
    const below = bands.size(ease);
    return { width: Math.max(above.width, below.width), height: above.height + below.height };
  }

  function place(ease: Ease): Decoration {
    const decoration: Decoration = { panels: [], captions: [] };
    const { width } = size(ease);
    core.place(decoration, width, ease);
    bands.place(decoration, width, ease);
    return decoration;
  }

  return { merit: 1, downward: false, size, place };
}

function withCoreBeside(regions: Regions, bands: Bands): Candidate {
  const { draws, titleHeight, leastWidths } = regions;
  const inner = bands.size(TIGHT).height - titleHeight - PADDING;
  const columns = Math.ceil(draws.length / Math.floor(inner / pitchOf(regions, TIGHT).row));
  const rows = Math.ceil(draws.length / columns);

  function measure(ease: Ease): BesideSizes {
    const { pitch, row } = pitchOf(regions, ease);
    const beside = bands.size(ease);
    const core = Math.max(leastWidths.draw, columns * pitch + 2 * PADDING + gutterOf(ease.x));
    const height = Math.max(beside.height, titleHeight + rows * row + PADDING);
    return {
      pitch,
      row,
      core,
      bandWidth: beside.width,
      width: core + PANEL_GAP + beside.width,
      height,
    };
  }

  function place(ease: Ease): Decoration {
    const decoration: Decoration = { panels: [], captions: [] };
    const { pitch, row, core, bandWidth, height } = measure(ease);
    const left = -core - PANEL_GAP;
    const top = (height + titleHeight - rows * row) / 2;
    addPanel(decoration, regions, 'draw', rectBetween(left, 0, -PANEL_GAP, height));
    draws.forEach((node, index) => {
      node.x = left + PADDING + (columns - 0.5 - Math.floor(index / rows)) * pitch;
      node.y = top + ((index % rows) + 0.5) * row;
    });
    bands.place(decoration, bandWidth, ease);
    return decoration;
  }

  return { merit: BESIDE_MERIT, downward: false, size: measure, place };
}

/** Distances run across, with the end on the right. There is a plan for each height of the stacks. */
export function acrossPlans(regions: Regions): Candidate[] {
  const { stacks, draws } = regions;
  const noteWidths = stacks.map((stack) => {
    const notes = WIN_REGIONS.filter((side) => stack[side].length > 0).map((side) =>
      distanceNote(stack[side]),
    );
    return Math.max(...notes.map(noteWidth));
  });
  const choices = new Map<string, number[]>();
  for (const firstRows of rowChoices(tallest(stacks, 'first'))) {
    for (const secondRows of rowChoices(tallest(stacks, 'second'))) {
      const columns = stacks.map(({ first, second }) =>
        Math.ceil(Math.max(first.length / firstRows, second.length / secondRows)),
      );
      // The deepest traps all lead into the first stack, so two nodes there stand side by side.
      if (stacks.at(0)?.first.length === 2) columns[0] = Math.max(2, columns[0]);
      choices.set(columns.join(), columns);
    }
  }
  return [...choices.values()].flatMap((columns) => {
    const bands = bandsOf(regions, columns, noteWidths);
    const onTop = withCoreOnTop(regions, bands);
    return draws.length > 0 && stacks.length > 0 ? [onTop, withCoreBeside(regions, bands)] : onTop;
  });
}
