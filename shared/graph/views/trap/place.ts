import {
  toneOf,
  type Drawing,
  type Panel,
  type ViewEdge,
  type ViewNode,
} from '../../drawing/drawing';
import { pluralise } from '../../../core/text';
import { textWidth } from '../../../figure/font';
import type { Caption, Rect, Size } from '../../../figure/geometry';
import { boundsOf, captionRect, rectBetween, noteWidth } from '../../../figure/metrics';
import type { Tone } from '../../../figure/styles';
import { PICTURE_SCALES, sizeNodes, withoutExtraPicture } from '../../drawing/content';

// Places the figure of a trap: the set-up, the decision and the punishment, one under another.

/** The room that the window gives it. */
export const TRAP_ROOM: Size = { width: 900, height: Infinity };

const MAX_ACROSS = 6;
/** Room for the words under a choice, while there is room to spare. */
const MIN_SPREAD = 132;
/** Between two rows. Long names of moves need more, to keep clear of each other where a line turns. */
const ROW_GAP = { usual: 21, wide: 28 };
const PAD = 10;
const MARGIN = 8;
const TITLE_HEIGHT = 28;
const TITLE_FONT = 14;
const NOTE_LINE = 15;
const SECTION_GAP = 6;

/** The positions that a trap's figure shows. */
export interface StoryParts<Position> {
  setUp: Position[];
  decision: Position;
  /** The slowest trap move comes first, and the punishment follows from it. */
  choices: Position[];
  punishment: Position[];
}

/** Its positions are the ids of their nodes. */
export interface TrapStory extends StoryParts<string> {
  /** By choice: what kind of move it is, and what comes of it. */
  judgements: { name: string; verdict: string }[];
  /** The whole lengths of the set-up and the punishment, which may be drawn only in part. */
  setUpMoves: number;
  depth: number;
}

export interface TrapView extends Drawing {
  kind: 'trap';
  story: TrapStory;
}

export interface Station {
  node: ViewNode;
  /** The move that leads here. */
  edge?: ViewEdge;
}

type Stations = StoryParts<Station>;

/** What is given up, in this order, to fit a small room. */
interface Economy {
  /** Whether it keeps the pictures that it could do without, and how far any are reduced. */
  pictures: boolean;
  scale: number;
  /** Whether the choices are in words, and not in the written notation, each with its verdict on one line. */
  worded: boolean;
  shortNames: boolean;
  /** Whether its titles end at their colons. */
  shortTitles?: boolean;
}

const SMALLEST = Math.min(...PICTURE_SCALES);
const ECONOMIES: Economy[] = [
  ...PICTURE_SCALES.flatMap((scale) =>
    [true, false].map((worded) => ({ pictures: true, scale, worded, shortNames: false })),
  ),
  { pictures: false, scale: SMALLEST, worded: true, shortNames: false },
  { pictures: false, scale: SMALLEST, worded: false, shortNames: false },
  { pictures: false, scale: SMALLEST, worded: false, shortNames: true },
  { pictures: false, scale: SMALLEST, worded: false, shortNames: true, shortTitles: true },
];

interface TrapSpacing {
  /** Of the decision and its choices, and of the other nodes. */
  large: Size;
  small: Size;
  /** From one node of a line to the next, and how many are in a row. */
  pitch: number;
  across: number;
  rowPitch: number;
}

interface Section {
  tone: Tone;
  title: string;
  top: number;
  bottom: number;
  captions: Caption[];
  /** Where an arrow comes down through the title's row, if it may come anywhere. */
  arrival?: number;
}

function nodesOf(steps: Station[]): ViewNode[] {
  return steps.map(({ node }) => node);
}

/** `wordsLeft` is how far the first choice's words reach left of it. */
function spacingOf(
  steps: Stations,
  edges: ViewEdge[],
  width: number,
  wordsLeft: number,
  scale: number,
): TrapSpacing {
  const large = sizeNodes(nodesOf([steps.decision, ...steps.choices]), scale);
  const plain = nodesOf([...steps.setUp, ...steps.punishment]);
  const small = plain.length > 0 ? sizeNodes(plain, scale) : large;
  const action = Math.max(18, ...edges.map((edge) => noteWidth(edge.action)));
  const pitch = small.width + action + 10;
  const ends = Math.max(wordsLeft, small.width / 2) + Math.max(small.width / 2, action + 9);
  const fitting = Math.floor((width - 2 * (PAD + MARGIN) - ends) / pitch) + 1;
  return {
    large,
    small,
    pitch,
    rowPitch: small.height + (action + 4 > small.width / 2 ? ROW_GAP.wide : ROW_GAP.usual),
    across: Math.max(2, Math.min(width > TRAP_ROOM.width ? Infinity : MAX_ACROSS, fitting)),
  };
}

/** Rows that run alternately right and left, so that each step is beside or under the last. */
function placeLine(
  steps: Station[],
  { pitch, rowPitch, across, small: { height } }: TrapSpacing,
  top: number,
): Pick<Section, 'top' | 'bottom' | 'captions'> {
  const firstRow = top + TITLE_HEIGHT + 6;
  const captions: Caption[] = [];
  for (const [index, { node, edge }] of steps.entries()) {
    const row = Math.floor(index / across);
    const place = index % across;
    node.x = (row % 2 === 0 ? place : across - 1 - place) * pitch;
    node.y = firstRow + row * rowPitch + height / 2;
    if (!edge?.action) continue;
    const before = index > 0 ? steps[index - 1].node : { x: node.x, y: node.y - rowPitch };
    const x = (before.x + node.x) / 2;
    const y = (before.y + node.y) / 2;
    // A move's name goes beside an arrow that comes down, and above one that goes along.
    const at = place === 0 ? { x: x + (noteWidth(edge.action) / 2 + 9), y } : { x, y: y - 11 };
    captions.push({ kind: 'note', text: edge.action, ...at });
  }
  const rows = Math.ceil(steps.length / across);
  return { top, bottom: firstRow + (rows - 1) * rowPitch + height + PAD, captions };
}

/** The lines that are written under each choice. */
function choiceWords(steps: Stations, story: TrapStory, worded: boolean): string[][] {
  return steps.choices.map(({ edge }, place) => {
    const { name, verdict } = story.judgements[place];
    return worded
      ? [edge?.label ?? '', `${name}: ${verdict}`]
      : [edge?.action ?? '', name, verdict];
  });
}

function widestLine(lines: string[]): number {
  return Math.max(...lines.map(noteWidth));
}

function placeDecision(
  steps: Stations,
  words: string[][],
  spacing: TrapSpacing,
  top: number,
): Section {
  const { decision, choices } = steps;
  const { large, pitch, across } = spacing;
  const needed = Math.max(large.width + 10, widestLine(words.flat()) + 12);
  const available = ((across - 1) * pitch) / Math.max(1, choices.length - 1);
  const spread = Math.max(needed, Math.min(Math.max(MIN_SPREAD, 1.5 * pitch), available));
  decision.node.x = (spread * (choices.length - 1)) / 2;
  decision.node.y = top + TITLE_HEIGHT + large.height / 2 + 4;

  const captions: Caption[] = [];
  const arrival = steps.setUp.at(-1)?.node.x;
  if (decision.edge?.action && arrival !== undefined) {
    const away = arrival < decision.node.x ? 1 : -1;
    const text = `after ${decision.edge.action}`;
    const x = decision.node.x + away * (large.width / 2 + noteWidth(text) / 2 + 10);
    captions.push({ kind: 'note', text, x, y: decision.node.y });
  }

  const row = decision.node.y + large.height + 38;
  const underRow = row + large.height / 2;
  for (const [place, { node }] of choices.entries()) {
    node.x = place * spread;
    node.y = row;
    // The first choice's words stand clear of the arrow that leaves it.
    const isPunished = place === 0 && steps.punishment.length > 0;
    const shift = isPunished ? widestLine(words[place]) / 2 + 6 : 0;
    for (const [line, text] of words[place].entries())
      captions.push({ kind: 'note', text, x: node.x - shift, y: underRow + 11 + NOTE_LINE * line });
  }
  const title = `The decision: ${decision.node.player} to move`;
  const bottom = underRow + 4 + NOTE_LINE * words[0].length + PAD / 2;
  return { tone: 'draw', title, top, bottom, captions, arrival };
}

function placeSections(
  steps: Stations,
  story: TrapStory,
  words: string[][],
  spacing: TrapSpacing,
): Section[] {
  const sections: Section[] = [];
  const nextTop = (): number => {
    const last = sections.at(-1);
    return last ? last.bottom + SECTION_GAP : 0;
  };
  if (steps.setUp.length > 0) {
    sections.push({
      tone: 'draw',
      title: `The set-up: ${pluralise(story.setUpMoves, 'move')}, with no mistake`,
      ...placeLine(steps.setUp, spacing, nextTop()),
    });
  }
  sections.push(placeDecision(steps, words, spacing, nextTop()));
  if (steps.punishment.length > 0) {
    sections.push({
      tone: toneOf(steps.choices[0].node, 'winner'),
      title: `The punishment: ${pluralise(story.depth, 'move')} of best play`,
      ...placeLine(steps.punishment, spacing, nextTop()),
    });
  }
  return sections;
}

/** Gives each section a panel, all of one width, and a title. */
function frameSections(
  sections: Section[],
  nodes: ViewNode[],
  { pitch, small }: TrapSpacing,
): Pick<TrapView, 'panels' | 'captions'> {
  const notes = sections.flatMap(({ captions }) => captions);
  // No title starts left of this, so that each is clear of the arrow into the punishment.
  const clear = pitch - small.width + 12;
  const titleRect = ({ title }: Section): Rect =>
    rectBetween(clear, 0, clear + textWidth(title, TITLE_FONT, true), 0);
  const rects = [...nodes, ...notes.map(captionRect), ...sections.map(titleRect)];
  const { x, width } = boundsOf(rects, PAD);

  function titleX(section: Section): number {
    const room = (width - textWidth(section.title, TITLE_FONT, true)) / 2 - PAD;
    if (section.arrival === undefined || room === 0) return Math.max(x, titleRect(section).x);
    // It keeps to the side that the arriving arrow does not cross.
    return section.arrival < x ? x + room : x - room;
  }

  const titles = sections.map((section): Caption => ({
    kind: 'title',
    text: section.title,
    x: titleX(section),
    y: section.top + TITLE_HEIGHT / 2 + 2,
  }));
  const panels = sections.map(({ tone, top, bottom }): Panel => ({
    tone,
    ...rectBetween(x - width / 2, top, x + width / 2, bottom),
  }));
  return { panels, captions: [...notes, ...titles] };
}

type Unplaced = Omit<TrapView, 'panels' | 'captions' | 'bounds'>;

function placeWith(view: Unplaced, width: number, economy: Economy): TrapView {
  const { story } = view;
  const nodes = view.nodes.map((node) => ({
    ...(economy.pictures ? node : withoutExtraPicture(node)),
    text: economy.shortNames ? node.label : node.text,
  }));
  const byId = new Map(nodes.map((node) => [node.id, node]));
  const arriving = new Map(view.edges.map((edge) => [edge.to, edge]));
  const stepsAt = (ids: string[]): Station[] =>
    ids.flatMap((id) => byId.get(id) ?? []).map((node) => ({ node, edge: arriving.get(node.id) }));
  const [decision] = stepsAt([story.decision]);
  const steps = {
    setUp: stepsAt(story.setUp),
    decision,
    choices: stepsAt(story.choices),
    punishment: stepsAt(story.punishment),
  };

  const words = choiceWords(steps, story, economy.worded);
  const spacing = spacingOf(steps, view.edges, width, widestLine(words[0]) + 6, economy.scale);
  const sections = placeSections(steps, story, words, spacing).map((section) =>
    economy.shortTitles ? { ...section, title: section.title.split(':')[0] } : section,
  );
  const { panels, captions } = frameSections(sections, nodes, spacing);
  return { ...view, nodes, panels, captions, bounds: boundsOf(panels, MARGIN) };
}

/** A copy of a trap's view, laid out as richly as the room allows. It may be too tall. */
export function placeTrap(view: Unplaced, room: Size): TrapView {
  const placings = ECONOMIES.map((economy) => placeWith(view, room.width, economy));
  const narrow = placings.filter(({ bounds }) => bounds.width <= room.width);
  return (
    narrow.find(({ bounds }) => bounds.height <= room.height) ??
    narrow.at(0) ??
    placings[placings.length - 1]
  );
}
