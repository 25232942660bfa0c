import { abridge, pluralise } from '../../../core/text';
import {
  checkPageCount,
  describeExcess,
  describeStep,
  joinSentences,
  MAX_PAGES,
  oncePerRoom,
  refuseTree,
  type Figure,
  type Room,
} from '../../../document/figure';
import { sceneGraphic } from '../../../document/scene-pages';
import { textWidth } from '../../../figure/font';
import { stacked } from '../../../figure/graphics';
import { NOTE_FONT } from '../../../figure/metrics';
import { LIGHT } from '../../../figure/palette';
import { label, type Graphic, type TextStyle } from '../../../figure/shapes';
import type { CountReport, SolutionReport, TreeDrawing } from '../../results';
import { fitWhole, withoutExtraPictures } from './fitting';
import { layOutSlice, type Direction } from './layout';
import type { PlacedNode } from './node-parts';
import { NUMBERS_KEY, sliceKey } from './key';
import { paintSlice } from './paint';
import { cutIntoPages, KEY_HEIGHT, PART_GAP, PART_HEAD, type PagePart } from './pages';
import { childrenIn, firstGenerations, generationCount, type TreeSlice } from './slice';

/** A larger tree is never one image. */
export const MAX_PICTURED_NODES = 3000;
/** A tree with more ends than this fits on no page, so that its sets are numbered and not joined by lines. */
const MAX_LINKED_ENDS = 80;
/** A figure of fewer generations may have a longer caption, which takes up to this much of its room. */
const CAPTION_ALLOWANCE = 44;
/** How many letters of working one step of a count may have. */
const LONGEST_WORKING = 320;

export interface SliceSource extends TreeDrawing {
  direction: Direction;
  title: string;
  /** The rules in words. */
  words: string;
  /** The solution, if it may be told. */
  solution?: SolutionReport;
}

/** One frame of a replay. */
export interface SliceFrame {
  words?: string;
  /** The last level that is drawn so far. */
  lastLevel?: number;
  /** A node of the last frame, as it is in this one. */
  mark?: (node: PlacedNode) => PlacedNode;
}

function asSentence(text: string): string {
  return text === '' || /[.!?…]$/.test(text) ? text : `${text}.`;
}

function withSetsNumbered(slice: TreeSlice): TreeSlice {
  const breadth = childrenIn(slice.nodes).filter(({ length }) => length === 0).length;
  if (breadth <= MAX_LINKED_ENDS) return slice;
  const nodes = slice.nodes.map((node) => ({ ...node, set: null, numbered: node.set !== null }));
  return { ...slice, nodes };
}

/** Refuses a figure, with the most generations that would not be refused. `byLevel` is for a frame to each. */
function refuse(slice: TreeSlice, room: Room | null, byLevel: boolean, excess: string): never {
  function fits(generations: number): boolean {
    const cut = firstGenerations(slice, generations);
    const frames = byLevel ? generations : 1;
    if (frames > MAX_PAGES) return false;
    if (!room) return cut.nodes.length <= MAX_PICTURED_NODES;
    const smaller = { ...room, height: room.height - CAPTION_ALLOWANCE };
    return cutIntoPages(withoutExtraPictures(cut), smaller).pageCount * frames <= MAX_PAGES;
  }
  refuseTree(excess, generationCount(slice), fits);
}

/** The parts that stand on each page. */
function placeSlice(
  { slice, direction, overflows }: SliceSource,
  room: Room | null,
  byLevel: boolean,
): PagePart[][] {
  if (overflows) refuse(slice, room, byLevel, 'This tree is too large to draw whole.');
  if (!room && slice.nodes.length > MAX_PICTURED_NODES)
    refuse(slice, room, byLevel, 'This tree is too large for one image, so choose a page for it.');
  const frames = byLevel ? generationCount(slice) : 1;
  if (frames > MAX_PAGES)
    refuse(slice, room, byLevel, `This tree has more than ${MAX_PAGES} levels.`);
  if (!room) return [[{ heading: '', layout: layOutSlice(slice, direction) }]];
  const whole = fitWhole(slice, direction, room);
  if (whole) return [[{ heading: '', layout: whole }]];
  const cut = cutIntoPages(withoutExtraPictures(slice), room);
  const pages = cut.pageCount * frames;
  if (pages > MAX_PAGES) refuse(slice, room, byLevel, describeExcess(pages));
  return cut.pages();
}

function lineOfText(
  text: string,
  height: number,
  look: Pick<TextStyle, 'colour' | 'bold'>,
): Graphic {
  const shape = label(0, height / 2, text, { ...look, size: NOTE_FONT, align: 'start' });
  return { width: textWidth(text, NOTE_FONT, look.bold), height, shapes: [shape] };
}

/** Whether a part has more than its first node to show yet. */
function hasBegun({ layout }: PagePart, { lastLevel = Infinity }: SliceFrame): boolean {
  const { level } = layout.nodes[0];
  return level === 0 || level < lastLevel;
}

function partGraphic(part: PagePart, step: SliceFrame): Graphic {
  const { heading, layout } = part;
  const nodes = step.mark ? layout.nodes.map(step.mark) : layout.nodes;
  const tree = sceneGraphic(paintSlice({ ...layout, nodes }, null, LIGHT, step.lastLevel), layout);
  if (heading === '') return tree;
  const headed = stacked([
    lineOfText(heading, PART_HEAD, { colour: LIGHT.accent, bold: true }),
    tree,
  ]);
  return hasBegun(part, step) ? headed : { ...headed, shapes: [] };
}

/** A figure's legend is written before it is cut, so a page explains any numbers that the cuts have called for. */
function pageGraphics(partsByPage: PagePart[][], step: SliceFrame, explained: boolean): Graphic[] {
  const pages = partsByPage.map((parts) => {
    const graphics = parts.map((part) => partGraphic(part, step));
    const hasNumbers = parts.some(({ layout }) => layout.nodes.some(({ numbered }) => numbered));
    if (hasNumbers && !explained)
      graphics.push(lineOfText(`${NUMBERS_KEY}.`, KEY_HEIGHT, { colour: LIGHT.ink }));
    return stacked(graphics, PART_GAP);
  });
  const width = pages.reduce((max, page) => Math.max(max, page.width), 0);
  const begun = partsByPage.map((parts) => parts.some((part) => hasBegun(part, step)));
  return pages.slice(0, begun.lastIndexOf(true) + 1).map((page) => ({ ...page, width }));
}

/** One figure for each step, all in the layout of the whole slice. */
export function sliceFrames(source: SliceSource, steps: SliceFrame[], byLevel = false): Figure[] {
  const slice = withSetsNumbered(source.slice);
  const place = oncePerRoom((room) => placeSlice({ ...source, slice }, room, byLevel));
  const { solution } = source;
  const entries = sliceKey(slice);
  const explained = entries.some(({ text }) => text === NUMBERS_KEY);
  // Textbooks draw a search from the top down, and its steps speak of left and right.
  const isDownwardByCustom = slice.algorithm !== undefined && source.direction !== 'right';
  const runsDown = (room: Room): boolean => place(room)[0][0].layout.downward;
  return steps.map((step) => ({
    title: source.title,
    caption: joinSentences(
      asSentence(source.words),
      solution?.solved && solution.verdict,
      ...slice.notes,
    ),
    legend: entries.length > 0 ? [{ title: 'Key', entries }] : [],
    step: step.words,
    keepsForm: isDownwardByCustom ? runsDown : undefined,
    layOut: (room) => pageGraphics(place(room), step, explained),
  }));
}

export function sliceFigure(source: SliceSource): Figure {
  const first = (count: number): Figure =>
    sliceFigure({ ...source, slice: firstGenerations(source.slice, count), overflows: false });
  const generations = { count: generationCount(source.slice), first };
  return { ...sliceFrames(source, [{}])[0], generations };
}

/** The root alone, and then one more level in each frame. */
export function levelFrames(source: SliceSource): Figure[] {
  const counts = Array<number>(generationCount(source.slice)).fill(0);
  for (const { level } of source.slice.nodes) counts[level]++;
  const last = counts.length - 1;
  // Any more frames than this are refused as soon as one is laid out.
  const steps = counts.slice(0, MAX_PAGES + 1).map((count, lastLevel): SliceFrame => ({
    lastLevel,
    words: `Level ${lastLevel} of ${last} has ${pluralise(count, 'node')}.`,
    mark: (node) =>
      node.level === lastLevel && node.continuation ? { ...node, continuation: '' } : node,
  }));
  // The verdict would tell the end of the story in its first frame.
  return sliceFrames({ ...source, solution: undefined }, steps, true);
}

export function checkCountSteps(steps: number): void {
  checkPageCount(steps, 'Export one step, or the steps of a smaller game.');
}

/** As many whole lines as stay short, or else the beginning of the first. */
function describeWorking(lines: string[]): string {
  let text = abridge(lines.at(0) ?? '', LONGEST_WORKING);
  for (const line of lines.slice(1)) {
    if (text.length + line.length > LONGEST_WORKING) return `${text}; and so on.`;
    text += `; ${line}`;
  }
  return asSentence(text);
}

/** The count of a player's strategies. The slice has the marks of its last step, and there is a report for each. */
export function countFrames(source: SliceSource, reports: CountReport[]): Figure[] {
  const steps = reports.map(({ lines }, index): SliceFrame => {
    const step = index + 1;
    return {
      words: describeStep(step, reports.length, describeWorking(lines)),
      mark: (node) => ({
        ...node,
        note: (node.countedAt ?? Infinity) <= step ? node.note : '',
        lit: node.countedAt === step && node.player !== null,
      }),
    };
  });
  return sliceFrames(source, steps);
}
