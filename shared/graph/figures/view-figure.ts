import { withCallouts, type NodeNote } from '../../document/callouts';
import { oncePerRoom, type Figure } from '../../document/figure';
import {
  isNeutral,
  POSITION_NOTATIONS,
  USUAL_LOOK,
  type Look,
  type PositionNotation,
} from '../../document/look';
import { scenePages, visibleBounds } from '../../document/scene-pages';
import { encloses, type Rect } from '../../figure/geometry';
import { contains } from '../../figure/metrics';
import { LIGHT } from '../../figure/palette';
import type { Arrow, Scene } from '../../figure/scene';
import { firstGenerations, generationCount, withNodes } from '../drawing/branches';
import { fillNodes } from '../drawing/content';
import { viewCaption, viewLegend, viewTitle } from './words';
import { DEFAULT_HIGHLIGHTS, NO_HIGHLIGHTS, type Features } from '../drawing/highlights';
import { Painter, starredNodes, type Marks, type NotedPosition } from '../drawing/painter';
import type { PlacedView } from '../drawing/placing';
import { LABELLING, type ReplayDefinition, type ReplayStep } from '../drawing/replay';
import type { Overview } from '../results';
import { drawingOf } from '../views';
import { unfolds, type Drawing, type ViewNode } from '../drawing/drawing';

/** A tree with more nodes than this is written in the short notation, to take fewer pages. */
const MAX_WRITTEN_IN_FULL = 120;

export interface MarkedView {
  view: Drawing;
  marks: Marks;
  subject: Overview;
  /** The part that is in sight, if only that is wanted. It keeps the places that it has on the screen. */
  visible?: Rect;
  /** The user's notes, for a look that asks for them. */
  noted?: readonly NotedPosition[];
}

/** The notations that a view can be written in, each with its first node as an example. */
export function notationsOf(view: Drawing): Partial<Record<PositionNotation, string>> {
  if (view.form === 'table') return {};
  const examples: Partial<Record<PositionNotation, string>> = {};
  for (const notation of POSITION_NOTATIONS) {
    const text = textIn(notation, view, view.nodes[0]);
    if (!Object.values(examples).includes(text)) examples[notation] = text;
  }
  return examples;
}

/** A network's node either stands for both movers and names none, or needs its mover to be told from its twin. */
function textIn(notation: PositionNotation, { form, seated }: Drawing, node: ViewNode): string {
  const isLettered = form === 'network' && node.text === `${node.player} ${node.label}`;
  if (notation === 'short') return isLettered ? node.text : node.label;
  return isLettered || (notation === 'named' && seated) ? node.named : node.position;
}

function notationFor(view: Drawing, { notation, isNarrow }: Look): PositionNotation | null {
  if (view.form === 'table') return null;
  const needsRoom = isNarrow || view.nodes.length > MAX_WRITTEN_IN_FULL;
  return notation ?? (view.form === 'tree' && needsRoom ? 'short' : null);
}

function relabelled(
  view: Drawing,
  notation: PositionNotation,
  hasChosenNotation: boolean,
): Drawing {
  return {
    ...view,
    nodes: view.nodes.map((node) => ({
      ...node,
      text: textIn(notation, view, node),
      hasChosenNotation,
    })),
  };
}

/** The view with its nodes holding what the look asks for; the very same view if they do already. */
function refilled(view: Drawing, look: Look): Drawing {
  const copy = { ...view, nodes: view.nodes.map((node) => ({ ...node })) };
  fillNodes(copy, look);
  const isSame = ({ shows, tag, text }: ViewNode, index: number): boolean =>
    shows === view.nodes[index].shows &&
    tag === view.nodes[index].tag &&
    text === view.nodes[index].text;
  return copy.nodes.every(isSame) ? view : copy;
}

/** The marks that are left once the answers are hidden, or all but the certain ones. */
function marksUnder(look: Look, view: Drawing, given: Marks): Marks {
  const idsOf = (nodes: ViewNode[]): Set<string> => new Set(nodes.map(({ id }) => id));
  if (!look.answers)
    return {
      ...given,
      winningOnly: false,
      matches: undefined,
      sheet: undefined,
      highlights: NO_HIGHLIGHTS,
      unlabelled: idsOf(view.nodes),
    };
  if (!look.certainOnly) return given;
  const highlights = {
    ...given.highlights,
    regions: true,
    traps: false,
    bestPlay: false,
    longest: false,
  };
  return {
    ...given,
    highlights,
    winningOnly: false,
    colourBy: 'winner',
    unlabelled: idsOf(view.nodes.filter(({ certain }) => !certain)),
  };
}

/** The same marks, on the nodes that have those ids in another placing of the view. */
function paintOn(painter: Painter, marks: Marks): Scene {
  const find = (node: ViewNode | undefined): ViewNode | undefined =>
    node && painter.locator.nodes.get(node.id);
  return painter.paint(
    {
      ...marks,
      walked: marks.walked.map(find),
      chosen: find(marks.chosen),
      focus: find(marks.focus),
    },
    LIGHT,
  );
}

function sceneWithin(scene: Scene, part: Rect): Scene {
  const boxes = scene.boxes.filter((box) => encloses(part, box));
  const ids = new Set(boxes.map(({ id }) => id));
  const passesThrough = ({ route }: Arrow): boolean =>
    Array.isArray(route) && route.some((point) => contains(part, point));
  const arrows = scene.arrows.filter(
    (arrow) => ids.has(arrow.from) || ids.has(arrow.to) || passesThrough(arrow),
  );
  return { ...scene, boxes, arrows };
}

/** A tree may have a position many times. Its note stands on the first, which is nearest to the root. */
function notesOn(view: Drawing, noted: readonly NotedPosition[]): NodeNote[] {
  const nodes = starredNodes(view, { noted });
  return noted.flatMap((note) => {
    const node = starredNodes({ ...view, nodes }, { noted: [note] }).at(0);
    return node ? [{ node: node.id, name: node.named, text: note.text ?? '' }] : [];
  });
}

/** One figure for each step, all in one layout. `stepsOf` is given the view as the look leaves it. */
function viewFrames(
  { view: given, subject, visible, noted = [] }: Omit<MarkedView, 'marks'>,
  look: Look,
  stepsOf: (view: Drawing) => ReplayStep[],
): Figure[] {
  const isCut = given.form === 'tree' && look.generations !== null && !visible;
  const cut = isCut ? firstGenerations(given, look.generations ?? 1) : given;
  const notation = visible ? null : notationFor(cut, look);
  // A table and the visible part keep their places, and so keep what their nodes were built to hold.
  const filled = visible || cut.form === 'table' ? cut : refilled(cut, look);
  const view = notation ? relabelled(filled, notation, look.notation !== null) : filled;
  const steps = stepsOf(view);

  const last = steps[steps.length - 1].marks;
  const painter = new Painter(view, true);
  const whole = paintOn(painter, last);
  const part = visible && visibleBounds(whole, view, visible);
  const seen = part
    ? withNodes(
        view,
        view.nodes.filter((node) => encloses(part, node)),
      )
    : view;
  const place = oncePerRoom((room) => {
    const placed: PlacedView = part
      ? { view, pages: (scene) => scenePages(scene, view, room, part) }
      : drawingOf(view).place(view, room, view !== cut);
    return { ...placed, painter: new Painter(placed.view, true) };
  });

  const withVerdict = !isNeutral(look) && !last.unlabelled;
  const title = viewTitle(
    { ...view, slice: view.slice || seen.nodes.length < view.nodes.length },
    subject,
  );
  const caption = viewCaption(
    { ...seen, note: painter.noteOn(last) },
    last,
    subject,
    withVerdict && steps.length === 1,
  );
  const legend = viewLegend(view, last, part ? sceneWithin(whole, part) : whole, look.certainOnly);
  const frames = steps.map(({ marks, words, shown }): Figure => ({
    title,
    caption,
    legend,
    root: unfolds(view) ? view.nodes[0].named : undefined,
    step: words,
    layOut(room) {
      const placed = place(room);
      const nodes = shown && placed.view.nodes.filter(({ id }) => shown.has(id));
      const ofStep = nodes ? new Painter(withNodes(placed.view, nodes), true) : placed.painter;
      return placed.pages(paintOn(ofStep, marks));
    },
  }));
  return look.notes ? frames.map((frame) => withCallouts(frame, notesOn(seen, noted))) : frames;
}

/** A view, or the visible part of it, with the legend of the highlights that it holds. */
export function viewFigure(source: MarkedView, look: Look = USUAL_LOOK): Figure {
  const [figure] = viewFrames(source, look, (view) => [
    { marks: marksUnder(look, view, source.marks) },
  ]);
  if (source.view.form !== 'tree' || source.visible) return figure;
  const count = Math.min(generationCount(source.view), look.generations ?? Infinity);
  const first = (generations: number): Figure => viewFigure(source, { ...look, generations });
  return { ...figure, generations: { count, first } };
}

/** One figure for each step of a replay. */
export function replayFigures(replay: ReplayDefinition, source: MarkedView, look: Look): Figure[] {
  const { impartial, noValues } = source.subject;
  const classes = source.marks.colourBy === 'class' || (impartial && noValues !== null);
  // The reasons for a label speak of the values that the moves lead to.
  const values = look.values || (replay === LABELLING && impartial && !classes);
  return viewFrames(source, { ...look, values }, (view) =>
    replay.steps(
      view,
      replay.neutral ? marksUnder(look, view, source.marks) : source.marks,
      classes,
    ),
  );
}

/** The marks of a view that nobody has walked in. */
export function plainMarks(features: Features | null, highlights = DEFAULT_HIGHLIGHTS): Marks {
  return { highlights, features, walked: [], chosen: undefined };
}
