import { canonical } from '../core/canonical';
import { showsNormalForm, type Exercise } from '../exercise/schema';
import { abridge } from '../core/text';
import type { FramesBlock } from '../document/blocks';
import { markedShapes } from '../figure/pictures/move-marks';
import { joinSentences, type Figure, type Room } from '../document/figure';
import { figureParts } from '../document/pieces';
import { textWidth } from '../figure/font';
import { NODE_FONT } from '../figure/metrics';
import { LIGHT } from '../figure/palette';
import { drawPicture } from '../figure/pictures';
import { group, label, type Graphic, type Shape } from '../figure/shapes';
import { needsLoading } from '../graph/model/move-graph';
import { refOf } from '../graph/drawing/drawing';
import type { Overlay, PosedSearch, TreeDrawing } from '../strategic/results';
import { matrixFigure } from '../strategic/views/matrix/figure';
import { sliceFigure } from '../strategic/views/tree/figure';
import type { Direction } from '../strategic/views/tree/layout';
import { orderNotes } from '../strategic/views/tables';
import { labelOf } from './kinds';
import { isSearchForm, shown, type Question, type Oracle } from './lesson';
import { describeAnswer, questionOf, rightMoves } from './marking';
import { rulesOfParts, rulesOfPlay, titleWithoutStart } from './rules-of-play';
import { moverIn, movesIn, nameOfSum, sumReportOf } from './sum-questions';

/** What a question is about, as paper shows it. */
interface PrintedSubject {
  /** All that a reader needs to know of the game. */
  rules: string;
  /**
   * The same for questions on positions of one game. A sum, a tree or a matrix has none: its figure
   * is the game, and so its words say nothing of which game it is.
   */
  game?: string;
  /** Whether it has rules of the user's own, which only they can put into words. */
  needsRules?: boolean;
  /** Without the answers, and with them. */
  figure: Figure;
  keyFigure: Figure;
}

/** An exercise with its answer worked out, which no longer needs a solver. */
export interface Worked extends PrintedSubject, Pick<Question, 'prompt' | 'guide'> {
  /** Its subject and its kind, each in a line. */
  name: string;
  kind: string;
  choices: string[];
  /** What is asked for one by one, and has no place in the figure. */
  blanks: string[];
  answer: string;
  reason: string;
}

/** The most room that a picture takes, and the room round it for its caption and its neighbours. */
const PICTURE = { width: 330, height: 130 };
const LONGEST_CAPTION = 26;
const CAPTION_HEIGHT = 26;
const PICTURE_GAP = 28;

/** A page enlarges a figure until its labels are the size of the text, so a matrix needs no zoom of its own. */
const AS_TEXT = 1;

type Frame = FramesBlock['frames'][number];

function frameGraphic({ picture, caption, marked }: Frame): Graphic {
  const drawing = drawPicture(picture, 'large', LIGHT);
  // A drawing has many small edges, which a student must tell apart.
  const zoom = picture.kind === 'bush' ? 1.6 : 1;
  const scale = zoom * Math.min(1, PICTURE.width / drawing.width, PICTURE.height / drawing.height);
  const width = Math.max(drawing.width * scale, textWidth(caption, NODE_FONT)) + PICTURE_GAP;
  const height = drawing.height * scale + CAPTION_HEIGHT;
  const placement = { x: (width - drawing.width * scale) / 2, y: 2, scale };
  const shapes = [
    group(markedShapes(drawing, marked, LIGHT), placement),
    label(width / 2, height - 9, caption, { size: NODE_FONT, colour: LIGHT.ink }),
  ];
  return { width, height, shapes };
}

/** Pictures side by side, standing on one line. */
function rowOf(graphics: Graphic[]): Graphic {
  const height = Math.max(...graphics.map((graphic) => graphic.height));
  const shapes: Shape[] = [];
  let width = 0;
  for (const graphic of graphics) {
    shapes.push(group(graphic.shapes, { x: width, y: height - graphic.height }));
    width += graphic.width;
  }
  return { width, height, shapes };
}

function picturesFigure(frames: Frame[]): Figure {
  function layOut(room: Room | null): Graphic[] {
    const rows: Graphic[][] = [[]];
    for (const graphic of frames.map(frameGraphic)) {
      const row = rows[rows.length - 1];
      const isFull = row.length > 0 && rowOf([...row, graphic]).width > (room ?? PICTURE).width;
      if (isFull) rows.push([graphic]);
      else row.push(graphic);
    }
    return figureParts(rows.map(rowOf), room);
  }
  return { title: '', caption: '', legend: [], layOut };
}

async function positionSubject(exercise: Exercise, solver: Oracle): Promise<PrintedSubject> {
  const { overview, solved } = shown(solver.game);
  const { picture, moves } = await solver.ask('inspect', { at: refOf(solved) });
  const isMove = exercise.kind === 'move' || exercise.kind === 'escape';
  const marked = isMove ? (rightMoves(moves, exercise)[0].gestures.at(0) ?? []) : [];
  return {
    rules: rulesOfPlay(overview, solver.listings),
    game: canonical([overview.game, overview.rules]),
    needsRules: needsLoading(overview),
    figure: picturesFigure([{ picture, caption: `${solved.player} is to move`, marked: [] }]),
    keyFigure: picturesFigure([{ picture, caption: solved.named, marked }]),
  };
}

async function sumSubject({ kind }: Exercise, solver: Oracle): Promise<PrintedSubject> {
  const { side } = shown(solver.sum);
  const report = await sumReportOf(solver);
  const { best } = movesIn(report, side);
  const frames = report.parts.map(({ picture, text, title }, index, { length }) => ({
    picture,
    caption: `${length > 1 ? `${index + 1}. ` : ''}${text.length > LONGEST_CAPTION ? title : text}`,
    marked: [],
  }));
  const valued = frames.map((frame, index) => ({
    ...frame,
    caption: `${frame.caption} = ${abridge(report.parts[index].value.shown, 16)}`,
    marked: kind === 'move' && best?.part === index ? (best.gestures.at(0) ?? []) : [],
  }));
  return {
    rules: joinSentences(
      `${nameOfSum(report)}.`,
      report.parts.length > 1 && 'A move is made in any one part.',
      'Whoever cannot move loses.',
      ...rulesOfParts(report.text, solver.listings),
      kind === 'move' && `${moverIn(report, side)} is to move.`,
    ),
    needsRules: report.text.includes('own'),
    figure: picturesFigure(frames),
    keyFigure: picturesFigure(valued),
  };
}

function treeFigure(drawing: TreeDrawing, direction: Direction): Figure {
  const figure = sliceFigure({ ...drawing, direction, title: '', words: '' });
  const legend = figure.legend.map(({ entries }) => ({
    // On a problem sheet, “Key” would be taken for the answers.
    title: 'Legend',
    // On paper a search is over, so no line is being searched.
    entries: entries.filter(
      ({ swatch }) => !(swatch && 'line' in swatch && swatch.line === 'walked'),
    ),
  }));
  return { ...figure, legend };
}

/** The key has the search as it ends. Both trees run downward, since the question speaks of left and right. */
async function searchSubject(posed: PosedSearch, solver: Oracle): Promise<PrintedSubject> {
  const { settings, folds, ringed } = posed;
  async function figureOf(overlay: Overlay): Promise<Figure> {
    const request = { folds, overlay, answers: false, generations: null };
    return treeFigure(await solver.ask('treeDrawing', request), 'down');
  }
  const { title, rules } = shown(solver.tree);
  const step = Number.MAX_SAFE_INTEGER;
  return {
    // A tree of numbers is all in its figure. Only a game, which has rules, needs naming.
    rules: Object.keys(rules).length > 0 ? `${title}.` : '',
    figure: await figureOf({ kind: 'posed', ...posed }),
    keyFigure: await figureOf({ kind: 'search', settings, folds, step, ringed }),
  };
}

async function treeSubject(exercise: Exercise, solver: Oracle): Promise<PrintedSubject> {
  const tree = shown(solver.tree);
  const form =
    (tree.matrix || showsNormalForm(exercise)) &&
    (await solver.ask('treeNormalForm', { reduced: true }));

  async function figureOf(answers: boolean): Promise<Figure> {
    if (form && (tree.matrix || answers))
      return { ...matrixFigure(form, tree, { answers }, AS_TEXT), title: '' };
    const isCount = answers && exercise.kind === 'strategies' && exercise.reduced;
    const drawing = await solver.ask('treeDrawing', {
      answers: answers && exercise.kind === 'value',
      generations: null,
      overlay: isCount
        ? { kind: 'count', player: exercise.player, step: Number.MAX_SAFE_INTEGER }
        : undefined,
    });
    return treeFigure(drawing, 'auto');
  }

  return {
    rules: joinSentences(
      `${tree.title}.`,
      exercise.kind === 'strategies' && tree.words,
      ...(form ? orderNotes(form, tree) : []),
    ),
    figure: await figureOf(false),
    keyFigure: await figureOf(true),
  };
}

function printedSubject(
  exercise: Exercise,
  { form }: Question,
  solver: Oracle,
): Promise<PrintedSubject> {
  if (isSearchForm(form)) return searchSubject(form.search, solver);
  if (solver.tree) return treeSubject(exercise, solver);
  return solver.sum ? sumSubject(exercise, solver) : positionSubject(exercise, solver);
}

export async function nameOfSubject(solver: Oracle): Promise<string> {
  const { game, tree } = solver;
  if (!game) return tree?.title ?? nameOfSum(await sumReportOf(solver));
  const listing = solver.listings.find(({ name }) => name === game.overview.game);
  return `${titleWithoutStart(game.overview, listing)}: ${abridge(game.solved.named)}`;
}

export async function workOut(exercise: Exercise, solver: Oracle): Promise<Worked> {
  const question = await questionOf(exercise, solver);
  const { prompt, guide, form } = question;
  const { reason } = await question.mark(question.answer);
  const entries = isSearchForm(form) ? form.entries : [];
  return {
    ...(await printedSubject(exercise, question, solver)),
    name: await nameOfSubject(solver),
    kind: labelOf(exercise, solver.tree?.players),
    prompt,
    guide,
    choices: typeof form === 'object' && 'choices' in form ? Object.values(form.choices) : [],
    blanks: entries.filter(({ node }) => node === undefined).map(({ label }) => label),
    answer: describeAnswer(question),
    reason,
  };
}
