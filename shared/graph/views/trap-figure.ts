import { otherSide, type Side } from '../../core/players';
import { pluralise } from '../../core/text';
import type { Caption } from '../../figure/geometry';
import {
  boundsOf,
  captionRect,
  NODE_HEIGHT,
  nodeWidth,
  NOTE_FONT,
  rectBetween,
  textWidth,
} from '../../figure/metrics';
import type { Tone } from '../../figure/styles';
import { qualityOf, type Quality } from '../analysis/ranking';
import type { Trap } from '../analysis/traps';
import { sideAfter } from '../model/game';
import { resultOfMove, type Solution } from '../solver/solve';
import { sizeNodes } from './layout-tree';
import { edgesFrom, nodeAt } from './solved-position';
import { moveVerdict } from './verdict';
import { toneOf, type Panel, type View, type ViewEdge, type ViewNode } from './view';

const MAX_ACROSS = 6;
const [WIDTH, WORDED_WIDTH] = [900, 780];
/** Room for the words under a choice. */
const MIN_SPREAD = 132;
/** A longer position is written in its short form. */
const LONGEST_TEXT = 16;
/** Up to this many choices are all drawn. Of more, a sample is. */
const [MAX_CHOICES, SAMPLE] = [7, 4];
const MAX_LINE = 200;
const ROW = NODE_HEIGHT + 21;
const PAD = 10;
const TITLE = 28;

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

/** Rows that run alternately right and left, so that each step is beside or under the last. */
function snake(
  steps: Step[],
  pitch: number,
  across: number,
  top: number,
  captions: Caption[],
): number {
  steps.forEach(({ node, edge }, index) => {
    const [row, place] = [Math.floor(index / across), index % across];
    node.x = (row % 2 ? across - 1 - place : place) * pitch;
    node.y = top + row * ROW + NODE_HEIGHT / 2;
    if (!edge) return;
    const before = index > 0 ? steps[index - 1].node : { x: node.x, y: node.y - ROW };
    const beside = place === 0 ? textWidth(edge.action, NOTE_FONT) / 2 + 9 : 0;
    const [x, y] = [
      (before.x + node.x) / 2 + beside,
      (before.y + node.y) / 2 - (place === 0 ? 0 : 11),
    ];
    captions.push({ kind: 'note', text: edge.action, x, y });
  });
  return top + (Math.ceil(steps.length / across) - 1) * ROW + NODE_HEIGHT + PAD;
}

/** One figure of a trap: the set-up, the decision with its escapes, and the punishment. */
export function trapFigure(solution: Solution, trap: TrapWithMover, name: string): View {
  const { game } = solution;
  const steps: Step[] = [];
  const approach = trap.setUp.length > 0 ? trap.setUp.slice(-MAX_LINE - 1) : [trap.position];
  const first =
    game.turns?.side(approach[0]) ?? (approach.length % 2 === 1 ? trap.side : otherSide(trap.side));
  const add = (parent: Step | undefined, position: number): Step => {
    const side = parent ? sideAfter(game, parent.node.side, position) : first;
    const node = nodeAt(solution, `t${steps.length}`, position, side);
    const lettered = game.turns ? node.label : `${node.player} ${node.label}`;
    node.text = node.named.length > LONGEST_TEXT ? lettered : node.named;
    const edges =
      parent &&
      edgesFrom(solution, parent.node.id, parent.position, (to) =>
        to === position ? node.id : undefined,
      );
    return steps[steps.push({ node, position, edge: edges?.[0] }) - 1];
  };
  const chain = (from: Step | undefined, line: number[]): Step[] => {
    let last = from;
    return line.map((position) => (last = add(last, position)));
  };

  const setUp = chain(undefined, approach);
  const [decision] = setUp.splice(-1);
  const room = Math.max(2, Math.floor(WIDTH / (nodeWidth([decision.node]) + 70)));
  const most =
    trap.trapMoves.length + trap.escapes.length > (game.turns?.partizan ? room : MAX_CHOICES)
      ? Math.min(SAMPLE, room)
      : MAX_CHOICES;
  const falls = trap.trapMoves.slice(0, Math.max(Math.ceil(most / 2), most - trap.escapes.length));
  const choices = [...falls, ...trap.escapes].slice(0, most).map((to) => add(decision, to));
  const punishment = chain(choices[0], trap.punishment.slice(1, MAX_LINE + 1));
  const pictured = [decision, ...choices];
  const prominent = pictured.map(({ node }) => node);
  for (const { node, position } of pictured) node.picture = game.picture(position, node.side);
  if (sizeNodes(prominent).width * choices.length > WIDTH)
    for (const node of prominent) node.picture = undefined;
  const large = sizeNodes(prominent);
  const plain = [...setUp, ...punishment].map(({ node }) => node);
  const small = plain.length > 0 ? sizeNodes(plain) : large;
  const edges = steps.flatMap(({ edge }) => edge ?? []);
  const pitch =
    small.width + Math.max(18, ...edges.map(({ action }) => textWidth(action, NOTE_FONT))) + 10;

  const across = Math.max(2, Math.min(MAX_ACROSS, Math.floor(WORDED_WIDTH / pitch)));

  const captions: Caption[] = [];
  const sections: [Tone, string, number, number][] = [];
  let top = 0;
  const section = (tone: Tone, title: string, bottom: number): void => {
    sections.push([tone, title, top, bottom]);
    top = bottom + 6;
  };
  const victim = decision.node.player;
  if (setUp.length > 0) {
    section(
      'draw',
      `The set-up: ${pluralise(trap.setUp.length - 1, 'move')}, with no mistake`,
      snake(setUp, pitch, across, top + TITLE + 6, captions),
    );
  }

  const longest =
    Math.max(...choices.map(({ edge }) => textWidth(edge?.label ?? '', NOTE_FONT))) + 12;
  // Where there is no room for the moves in words, they are in the written notation.
  const worded = longest <= Math.max(MIN_SPREAD + 16, WORDED_WIDTH / (choices.length + 0.5));
  const spread = Math.max(
    MIN_SPREAD,
    worded ? longest : 0,
    large.width + 14,
    Math.min(1.5 * pitch, ((across - 1) * pitch) / (choices.length - 1)),
  );
  const arrival = setUp.at(-1)?.node.x;
  decision.node.x = (spread * (choices.length - 1)) / 2;
  decision.node.y = top + TITLE + large.height / 2 + 4;
  if (decision.edge && arrival !== undefined) {
    const text = decision.edge.action;
    const away = arrival < decision.node.x ? 1 : -1;
    captions.push({
      kind: 'note',
      text: `after ${text}`,
      x: decision.node.x + away * (large.width / 2 + 40),
      y: decision.node.y,
    });
  }
  choices.forEach(({ node, position, edge }, place) => {
    Object.assign(node, { x: place * spread, y: decision.node.y + large.height + 38 });
    if (edge) edge.forks = true;
    const result = moveVerdict(resultOfMove(solution, trap.position, position), node.distance);
    const [x, y] = [node.x, node.y + large.height / 2 + 11];
    const words = [
      (worded ? edge?.label : edge?.action) ?? '',
      `${CHOICE_NAMES[qualityOf(solution, trap.position, position)]}: ${result}`,
    ];
    // The first choice's words stand clear of the arrow that leaves it.
    const shift =
      place === 0 && punishment.length > 0
        ? -Math.max(...words.map((text) => textWidth(text, NOTE_FONT))) / 2 - 6
        : 0;
    captions.push(
      ...words.map((text, line): Caption => ({
        kind: 'note',
        text,
        x: x + shift,
        y: y + 15 * line,
      })),
    );
  });
  section(
    'draw',
    `The decision: ${victim} to move`,
    choices[0].node.y + large.height / 2 + 34 + PAD / 2,
  );
  if (punishment.length > 0) {
    const title = `The punishment: ${pluralise(trap.depth, 'move')} of best play`;
    section(
      toneOf(choices[0].node, 'winner'),
      title,
      snake(punishment, pitch, across, top + TITLE + 6, captions),
    );
  }

  const nodes = steps.map(({ node }) => node);
  // No title starts left of this, so that each is clear of the arrow into the punishment.
  const clear = pitch - small.width + 12;
  const titles = sections.map(([, text]) => rectBetween(clear, 0, clear + textWidth(text, 14), 0));
  const { x, width } = boundsOf([...nodes, ...captions.map(captionRect), ...titles], PAD);
  const panels = sections.map(([tone, text, from, to], index): Panel => {
    // The decision's title keeps to the side that the set-up's last arrow does not cross.
    const room = index === 1 && arrival !== undefined ? (width - textWidth(text, 14)) / 2 - PAD : 0;
    captions.push({
      kind: 'title',
      text,
      x: room ? x + ((arrival ?? 0) < x ? room : -room) : Math.max(x, titles[index].x),
      y: from + TITLE / 2 + 2,
    });
    return { tone, ...rectBetween(x - width / 2, from, x + width / 2, to) };
  });
  const hidden = trap.trapMoves.length + trap.escapes.length - choices.length;
  const notes = [
    trap.onlyAfterMistake && 'There is no set-up: this trap arises only after a mistake.',
    !trap.onlyAfterMistake &&
      trap.setUp.length === 0 &&
      `No set-up was found that arrives here with ${victim} to move.`,
    trap.setUp.length > approach.length &&
      `Only the last ${MAX_LINE} moves of the set-up are drawn.`,
    hidden > 0 && `${pluralise(hidden, 'more choice is', 'more choices are')} left out.`,
    trap.depth > MAX_LINE && `The punishment is cut after ${MAX_LINE} moves.`,
  ];
  return {
    ...{ form: 'figure', colouring: 'winner', seated: true, slice: false },
    ...{ nodes, edges, panels, captions, bounds: boundsOf(panels, 8) },
    title: `The trap at ${name}, of depth ${trap.depth}.`,
    note: notes.filter(Boolean).join(' ') || null,
  };
}
