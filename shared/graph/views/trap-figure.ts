import { otherSide, type Side } from '../../core/players';
import { pluralise } from '../../core/text';
import { textWidth } from '../../figure/font';
import type { Caption, Rect, Size } from '../../figure/geometry';
import {
  boundsOf,
  captionRect,
  NODE_HEIGHT,
  nodeWidth,
  NOTE_FONT,
  rectBetween,
} from '../../figure/metrics';
import type { Tone } from '../../figure/styles';
import { qualityOf, type Quality } from '../analysis/ranking';
import type { Trap } from '../analysis/traps';
import { sideAfter, type Game } from '../model/game';
import { resultOfMove, type Solution } from '../solver/solve';
import { sizeNodes } from './layout-tree';
import { edgesFrom, nodeAt } from './solved-position';
import { moveVerdict } from './verdict';
import { toneOf, type Panel, type View, type ViewEdge, type ViewNode } from './view';

const MAX_ACROSS = 6;
/** The room for pictures in a row, and for a row that has words between or under its nodes. */
const WIDTH = 900;
const WORDED_WIDTH = 780;
/** Room for the words under a choice. */
const MIN_SPREAD = 132;
/** A longer position is written in its short form. */
const LONGEST_TEXT = 16;
/** Up to this many choices are all drawn. Of more, a sample is. */
const MAX_CHOICES = 7;
const SAMPLED_CHOICES = 4;
/** In moves, of the set-up and of the punishment. */
const MAX_LINE = 200;
const ROW = NODE_HEIGHT + 21;
const PAD = 10;
const TITLE_HEIGHT = 28;
const TITLE_FONT = 14;
const SECTION_GAP = 6;

const CHOICE_NAMES: Record<Quality, string> = {
  best: 'escape',
  weaker: 'escape',
  slip: 'slip',
  trap: 'trap move',
};

export interface TrapWithMover extends Trap {
  /** Who is to move at the trap. Its set-up, if it has one, arrives with that mover. */
  side: Side;
  /** Whether it has no set-up with either mover. */
  onlyAfterMistake: boolean;
}

interface Step {
  node: ViewNode;
  position: number;
  /** The move that leads here. */
  edge?: ViewEdge;
}

/** The positions that the figure shows. */
interface Story {
  setUp: Step[];
  decision: Step;
  /** The slowest trap move comes first, and the punishment follows from it. */
  choices: Step[];
  punishment: Step[];
}

interface Spacing {
  /** Of the decision and its choices, and of the other nodes. */
  large: Size;
  small: Size;
  /** From one node of a line to the next, and how many are in a row. */
  pitch: number;
  across: number;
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

function nodesOf(steps: Step[]): ViewNode[] {
  return steps.map(({ node }) => node);
}

function stepsOf({ setUp, decision, choices, punishment }: Story): Step[] {
  return [...setUp, decision, ...choices, ...punishment];
}

function edgesOf(story: Story): ViewEdge[] {
  return stepsOf(story).flatMap(({ edge }) => edge ?? []);
}

function noteWidth(text: string): number {
  return textWidth(text, NOTE_FONT);
}

/** Trap moves and then escapes, with some of each where not all fit. */
function choicesToDraw(
  { trapMoves, escapes }: Trap,
  decision: ViewNode,
  partizan: boolean,
): number[] {
  const room = Math.max(2, Math.floor(WIDTH / (nodeWidth([decision]) + 70)));
  const allFit = trapMoves.length + escapes.length <= (partizan ? room : MAX_CHOICES);
  const most = allFit ? MAX_CHOICES : Math.min(SAMPLED_CHOICES, room);
  const falls = trapMoves.slice(0, Math.max(Math.ceil(most / 2), most - escapes.length));
  return [...falls, ...escapes].slice(0, most);
}

function storyOf(solution: Solution, trap: TrapWithMover): Story {
  const { game } = solution;
  let count = 0;

  function stepAt(position: number, side: Side): Step {
    const node = nodeAt(solution, `t${count}`, position, side);
    count++;
    const short = game.turns ? node.label : `${node.player} ${node.label}`;
    node.text = node.named.length > LONGEST_TEXT ? short : node.named;
    return { node, position };
  }

  function stepAfter(parent: Step, position: number): Step {
    const step = stepAt(position, sideAfter(game, parent.node.side, position));
    const idOf = (to: number): string | undefined => (to === position ? step.node.id : undefined);
    step.edge = edgesFrom(solution, parent.node.id, parent.position, idOf).at(0);
    return step;
  }

  function stepsAfter(parent: Step, line: number[]): Step[] {
    const steps: Step[] = [];
    for (const position of line) steps.push(stepAfter(steps.at(-1) ?? parent, position));
    return steps;
  }

  const [start = trap.position, ...rest] = trap.setUp.slice(-MAX_LINE - 1);
  const alternating = rest.length % 2 === 0 ? trap.side : otherSide(trap.side);
  const first = stepAt(start, game.turns?.side(start) ?? alternating);
  const approach = [first, ...stepsAfter(first, rest)];
  const decision = approach[approach.length - 1];
  const drawn = choicesToDraw(trap, decision.node, game.turns?.partizan === true);
  const choices = drawn.map((to) => stepAfter(decision, to));
  const punishment = stepsAfter(choices[0], trap.punishment.slice(1, MAX_LINE + 1));
  return { setUp: approach.slice(0, -1), decision, choices, punishment };
}

/** Sizes the nodes. The decision and its choices get pictures, if those fit in a row. */
function sizeStory(game: Game, story: Story): Spacing {
  const pictured = [story.decision, ...story.choices];
  for (const { node, position } of pictured) node.picture = game.picture(position, node.side);
  if (sizeNodes(nodesOf(pictured)).width * story.choices.length > WIDTH) {
    for (const { node } of pictured) node.picture = undefined;
  }
  const large = sizeNodes(nodesOf(pictured));
  const plain = nodesOf([...story.setUp, ...story.punishment]);
  const small = plain.length > 0 ? sizeNodes(plain) : large;
  const actionWidths = edgesOf(story).map(({ action }) => noteWidth(action));
  const pitch = small.width + Math.max(18, ...actionWidths) + 10;
  const across = Math.max(2, Math.min(MAX_ACROSS, Math.floor(WORDED_WIDTH / pitch)));
  return { large, small, pitch, across };
}

/** Rows that run alternately right and left, so that each step is beside or under the last. */
function placeLine(
  steps: Step[],
  { pitch, across }: Spacing,
  top: number,
): Pick<Section, 'top' | 'bottom' | 'captions'> {
  const firstRow = top + TITLE_HEIGHT + 6;
  const captions: Caption[] = [];
  for (const [index, { node, edge }] of steps.entries()) {
    const row = Math.floor(index / across);
    const place = index % across;
    node.x = (row % 2 === 0 ? place : across - 1 - place) * pitch;
    node.y = firstRow + row * ROW + NODE_HEIGHT / 2;
    if (!edge) continue;
    const before = index > 0 ? steps[index - 1].node : { x: node.x, y: node.y - ROW };
    const x = (before.x + node.x) / 2;
    const y = (before.y + node.y) / 2;
    // A move's name goes beside an arrow that comes down, and above one that goes along.
    const at = place === 0 ? { x: x + (noteWidth(edge.action) / 2 + 9), y } : { x, y: y - 11 };
    captions.push({ kind: 'note', text: edge.action, ...at });
  }
  const rows = Math.ceil(steps.length / across);
  return { top, bottom: firstRow + (rows - 1) * ROW + NODE_HEIGHT + PAD, captions };
}

function judgeChoice(solution: Solution, from: number, { node, position }: Step): string {
  const name = CHOICE_NAMES[qualityOf(solution, from, position)];
  return `${name}: ${moveVerdict(resultOfMove(solution, from, position), node.distance)}`;
}

function placeDecision(solution: Solution, story: Story, spacing: Spacing, top: number): Section {
  const { decision, choices } = story;
  const { large, pitch, across } = spacing;
  const longest = Math.max(...choices.map(({ edge }) => noteWidth(edge?.label ?? ''))) + 12;
  // Where there is no room for the moves in words, they are in the written notation.
  const worded = longest <= Math.max(MIN_SPREAD + 16, WORDED_WIDTH / (choices.length + 0.5));
  const spread = Math.max(
    MIN_SPREAD,
    worded ? longest : 0,
    large.width + 14,
    Math.min(1.5 * pitch, ((across - 1) * pitch) / (choices.length - 1)),
  );
  decision.node.x = (spread * (choices.length - 1)) / 2;
  decision.node.y = top + TITLE_HEIGHT + large.height / 2 + 4;

  const captions: Caption[] = [];
  const arrival = story.setUp.at(-1)?.node.x;
  if (decision.edge && arrival !== undefined) {
    const away = arrival < decision.node.x ? 1 : -1;
    captions.push({
      kind: 'note',
      text: `after ${decision.edge.action}`,
      x: decision.node.x + away * (large.width / 2 + 40),
      y: decision.node.y,
    });
  }

  const row = decision.node.y + large.height + 38;
  const underRow = row + large.height / 2;
  for (const [place, choice] of choices.entries()) {
    const { node, edge } = choice;
    node.x = place * spread;
    node.y = row;
    if (edge) edge.forks = true;
    const move = (worded ? edge?.label : edge?.action) ?? '';
    const lines = [move, judgeChoice(solution, decision.position, choice)];
    // The first choice's words stand clear of the arrow that leaves it.
    const isPunished = place === 0 && story.punishment.length > 0;
    const shift = isPunished ? Math.max(...lines.map(noteWidth)) / 2 + 6 : 0;
    for (const [line, text] of lines.entries())
      captions.push({ kind: 'note', text, x: node.x - shift, y: underRow + 11 + 15 * line });
  }
  const title = `The decision: ${decision.node.player} to move`;
  return { tone: 'draw', title, top, bottom: underRow + 34 + PAD / 2, captions, arrival };
}

function placeSections(solution: Solution, trap: Trap, story: Story, spacing: Spacing): Section[] {
  const sections: Section[] = [];
  const nextTop = (): number => {
    const last = sections.at(-1);
    return last ? last.bottom + SECTION_GAP : 0;
  };
  if (story.setUp.length > 0) {
    sections.push({
      tone: 'draw',
      title: `The set-up: ${pluralise(trap.setUp.length - 1, 'move')}, with no mistake`,
      ...placeLine(story.setUp, spacing, nextTop()),
    });
  }
  sections.push(placeDecision(solution, story, spacing, nextTop()));
  if (story.punishment.length > 0) {
    sections.push({
      tone: toneOf(story.choices[0].node, 'winner'),
      title: `The punishment: ${pluralise(trap.depth, 'move')} of best play`,
      ...placeLine(story.punishment, spacing, nextTop()),
    });
  }
  return sections;
}

/** Gives each section a panel, all of one width, and a title. */
function frameSections(
  sections: Section[],
  nodes: ViewNode[],
  { pitch, small }: Spacing,
): Pick<View, 'panels' | 'captions'> {
  const notes = sections.flatMap(({ captions }) => captions);
  // No title starts left of this, so that each is clear of the arrow into the punishment.
  const clear = pitch - small.width + 12;
  const titleRect = ({ title }: Section): Rect =>
    rectBetween(clear, 0, clear + textWidth(title, TITLE_FONT), 0);
  const rects = [...nodes, ...notes.map(captionRect), ...sections.map(titleRect)];
  const { x, width } = boundsOf(rects, PAD);

  function titleX(section: Section): number {
    const room = (width - textWidth(section.title, TITLE_FONT)) / 2 - PAD;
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

function describeLeftOut(trap: TrapWithMover, { decision, choices }: Story): string | null {
  const notes: string[] = [];
  if (trap.onlyAfterMistake)
    notes.push('There is no set-up: this trap arises only after a mistake.');
  else if (trap.setUp.length === 0)
    notes.push(`No set-up was found that arrives here with ${decision.node.player} to move.`);
  else if (trap.setUp.length - 1 > MAX_LINE)
    notes.push(`Only the last ${MAX_LINE} moves of the set-up are drawn.`);
  const hidden = trap.trapMoves.length + trap.escapes.length - choices.length;
  if (hidden > 0)
    notes.push(`${pluralise(hidden, 'more choice is', 'more choices are')} left out.`);
  if (trap.depth > MAX_LINE) notes.push(`The punishment is cut after ${MAX_LINE} moves.`);
  return notes.join(' ') || null;
}

/**
 * One figure of a trap: the set-up, the decision with its escapes, and the punishment. `name` is
 * what its title calls the position.
 */
export function trapFigure(solution: Solution, trap: TrapWithMover, name: string): View {
  const story = storyOf(solution, trap);
  const spacing = sizeStory(solution.game, story);
  const nodes = nodesOf(stepsOf(story));
  const sections = placeSections(solution, trap, story, spacing);
  const { panels, captions } = frameSections(sections, nodes, spacing);
  return {
    form: 'figure',
    colouring: 'winner',
    seated: true,
    slice: false,
    nodes,
    edges: edgesOf(story),
    panels,
    captions,
    bounds: boundsOf(panels, 8),
    title: `The trap at ${name}, of depth ${trap.depth}.`,
    note: describeLeftOut(trap, story),
  };
}
