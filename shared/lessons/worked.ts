import type { Exercise } from '../exercise/schema';
import { abridge } from '../core/text';
import { markedShapes } from '../figure/pictures/move-marks';
import type { Figure, Room } from '../document/figure';
import { figureParts } from '../document/pieces';
import { textWidth } from '../figure/font';
import { NODE_FONT } from '../figure/metrics';
import { LIGHT } from '../figure/palette';
import { drawPicture } from '../figure/pictures';
import { group, label, type Graphic, type Shape } from '../figure/shapes';
import type { TreeDrawing } from '../strategic/results';
import { matrixFigure } from '../strategic/views/matrix/figure';
import { sliceFigure } from '../strategic/views/tree/figure';
import { withoutSearchedLine } from '../strategic/views/tree/key';
import type { Direction } from '../strategic/views/tree/layout';
import { labelOf } from './kinds';
import { isSearchForm, type Question, type Oracle } from './lesson';
import { describeAnswer, questionOf } from './marking';
import { titleWithoutStart } from './rules-of-play';
import { subjectOf, type Frame, type Sight, type Subject } from './subject';
import { nameOfSum, sumReportOf } from './sum-questions';

/** An exercise with its answer worked out, which no longer needs a solver. */
export interface Worked
  extends Pick<Subject, 'rules' | 'game' | 'needsRules'>, Pick<Question, 'prompt' | 'guide'> {
  /** Without the answers, and with them. */
  figure: Figure;
  keyFigure: Figure;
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
const CAPTION_HEIGHT = 26;
const PICTURE_GAP = 28;

/** A page enlarges a figure until its labels are the size of the text, so a matrix needs no zoom of its own. */
const AS_TEXT = 1;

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

function treeFigure(drawing: TreeDrawing, direction: Direction): Figure {
  const figure = sliceFigure({ ...drawing, direction, title: '', words: '' });
  // On a problem sheet, “Key” would be taken for the answers.
  const legend = figure.legend.map(({ entries }) => ({
    title: 'Legend',
    entries: withoutSearchedLine(entries),
  }));
  return { ...figure, legend };
}

function figureOf(sight: Sight): Figure {
  if (sight.kind === 'pictures') return picturesFigure(sight.frames);
  if (sight.kind === 'tree') return treeFigure(sight.drawing, sight.direction);
  const { form, tree, answers } = sight;
  return { ...matrixFigure(form, tree, { answers }, AS_TEXT), title: '' };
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
  const { reason, details = [] } = await question.mark(question.answer);
  const { rules, game, needsRules, posed, solved } = await subjectOf(exercise, question, solver);
  const entries = isSearchForm(form) ? form.entries : [];
  return {
    rules,
    game,
    needsRules,
    figure: figureOf(posed),
    keyFigure: figureOf(solved),
    name: await nameOfSubject(solver),
    kind: labelOf(exercise, solver.tree?.players),
    prompt,
    guide,
    choices: typeof form === 'object' && 'choices' in form ? Object.values(form.choices) : [],
    blanks: entries.filter(({ node }) => node === undefined).map(({ label }) => label),
    answer: describeAnswer(question),
    reason: [reason, ...details].join(' '),
  };
}
