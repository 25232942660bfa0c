import type { Size } from '../../../../figure/geometry';
import { rectBetween, rowChoices, noteWidth } from '../../../../figure/metrics';
import {
  between,
  CHANNEL,
  noteScale,
  TIGHT,
  type Decoration,
  type Ease,
  type Candidate,
} from './candidate';
import {
  addPanel,
  distanceNote,
  gutterOf,
  PADDING,
  pitchOf,
  WIN_REGIONS,
  topCore,
  type Pitch,
  type Regions,
  type Stack,
} from './regions';

/** Sets one stack apart from the next, where there is room. */
const LOOSE_STACK_GAP = 8;
/** Arrows across a gutter have the short sides of the nodes to start from, so it reads worse. */
const MERIT = 0.55;
/** Between a note and its nodes. */
const NOTE_GAP = CHANNEL / 2;

type BySide = Record<keyof Stack, number>;

interface Sizes extends Size, Pitch {
  stackGap: number;
  /** Where the gutter runs. */
  middle: number;
  /** The height of the win regions. */
  bands: number;
}

/** Each region is `across` nodes wide, with a margin for its notes. */
function downPlan(regions: Regions, across: BySide, margins: BySide): Candidate {
  const { stacks, titleHeight, leastWidths, lane } = regions;
  const scale = noteScale(regions);
  const rows = stacks.map(({ first, second }) =>
    Math.ceil(Math.max(first.length / across.first, second.length / across.second)),
  );
  const allRows = rows.reduce((sum, count) => sum + count, 0);

  function bandWidths(ease: Ease): number[] {
    const { pitch } = pitchOf(regions, ease);
    const rim = PADDING + lane + gutterOf(ease.x) / 2;
    return WIN_REGIONS.map((side) =>
      Math.max(leastWidths[side], across[side] * pitch + margins[side] + rim),
    );
  }

  const [tightFirst, tightSecond] = bandWidths(TIGHT);
  const inner = tightFirst + tightSecond - 2 * PADDING;
  const core = topCore(regions, Math.floor(inner / pitchOf(regions, TIGHT).pitch));

  function measure(ease: Ease): Sizes {
    const { pitch, row } = pitchOf(regions, ease);
    const [first, second] = bandWidths(ease);
    const above = core.size(ease);
    const stackGap = between(0, LOOSE_STACK_GAP, ease.y);
    const body = titleHeight + allRows * row + stacks.length * stackGap + PADDING;
    const bands = stacks.length > 0 ? body : 0;
    const width = Math.max(above.width, first + second);
    const middle = (width + first - second) / 2;
    return { pitch, row, stackGap, middle, bands, width, height: above.height + bands };
  }

  function place(ease: Ease): Decoration {
    const decoration: Decoration = { panels: [], captions: [] };
    const { pitch, row, stackGap, middle, bands, width } = measure(ease);
    core.place(decoration, width, ease);
    if (stacks.length === 0) return decoration;
    addPanel(decoration, regions, 'first', rectBetween(0, 0, middle - 2, bands));
    addPanel(decoration, regions, 'second', rectBetween(middle + 2, 0, width, bands));
    let top = titleHeight + 2;
    stacks.forEach((stack, index) => {
      for (const side of WIN_REGIONS) {
        const nodes = stack[side];
        if (nodes.length === 0) continue;
        const away = side === 'first' ? -1 : 1;
        const xAt = (columns: number): number =>
          middle + away * (gutterOf(ease.x) / 2 + columns * pitch + (columns > 1 ? lane : 0));
        nodes.forEach((node, at) => {
          node.x = xAt((at % across[side]) + 0.5);
          node.y = top + (Math.floor(at / across[side]) + 0.5) * row;
        });
        // The note follows the stack's first row.
        const note = distanceNote(nodes);
        const outermost = nodes[Math.min(nodes.length, across[side]) - 1];
        const reach = outermost.width / 2 + NOTE_GAP + (noteWidth(note) * scale) / 2;
        const x = outermost.x + away * reach;
        decoration.captions.push({ kind: 'note', text: note, x, y: outermost.y, scale });
      }
      top += rows[index] * row + stackGap;
    });
    return decoration;
  }

  return { merit: MERIT, downward: true, size: measure, place };
}

/** Distances run down, with the end at the bottom. There is a plan for each width of the regions. */
export function downPlans(regions: Regions): Candidate[] {
  const { stacks, draws } = regions;
  const marginOf = (side: keyof Stack): number => {
    const notes = stacks.flatMap((stack) =>
      stack[side].length > 0 ? distanceNote(stack[side]) : [],
    );
    return Math.max(0, ...notes.map((note) => noteWidth(note) * noteScale(regions)));
  };
  // A large core may want more width than the stacks do.
  const choices = (side: keyof Stack): number[] =>
    rowChoices(
      Math.max(Math.ceil(Math.sqrt(draws.length)), ...stacks.map((stack) => stack[side].length)),
    );
  const margins = { first: marginOf('first'), second: marginOf('second') };
  const seconds = choices('second');
  return choices('first').flatMap((first) =>
    seconds.map((second) => downPlan(regions, { first, second }, margins)),
  );
}
