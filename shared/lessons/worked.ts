import type { Exercise } from '../core/exercise';
import { abridge, capitalise } from '../core/text';
import { blockChart } from '../document/explanation-charts';
import type { FramesBlock } from '../document/explanation';
import { joinSentences, rulesOf, type Figure } from '../document/figure';
import { zoomed } from '../figure/graphics';
import { LIGHT } from '../figure/palette';
import { refOf } from '../graph/views/view';
import { matrixFigure } from '../strategic/views/matrix-figures';
import { sliceFigure } from '../strategic/views/slice-figure';
import { orderNotes } from '../strategic/views/tables';
import { showsNormalForm } from './hiding';
import { labelOf } from './kinds';
import { shown, type Question, type Solver } from './lesson';
import { describeAnswer, questionOf, rightMoves } from './marking';
import { moverIn, movesIn, sumReportOf } from './sum-questions';

/** What a question is about, as paper shows it. */
interface PrintedSubject {
  /** All that a reader needs to know of the game. */
  rules: string;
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
  answer: string;
  reason: string;
}

const PICTURES_ACROSS = 3;

function picturesFigure(frames: FramesBlock['frames']): Figure {
  const rows: FramesBlock['frames'][] = [];
  for (let first = 0; first < frames.length; first += PICTURES_ACROSS)
    rows.push(frames.slice(first, first + PICTURES_ACROSS));
  const charts = rows.map((row) => blockChart({ kind: 'frames', name: '', frames: row }, LIGHT));
  return {
    title: '',
    caption: '',
    legend: [],
    layOut: (room) =>
      charts.map((chart) => zoomed(chart, Math.min(1, (room?.width ?? Infinity) / chart.width))),
  };
}

async function positionSubject(exercise: Exercise, solver: Solver): Promise<PrintedSubject> {
  const { overview, spot } = shown(solver.game);
  const { picture, moves } = await solver.ask('inspect', { at: refOf(spot) });
  const isMove = exercise.kind === 'move' || exercise.kind === 'escape';
  const marked = isMove ? (rightMoves(moves, exercise)[0].gestures.at(0) ?? []) : [];
  return {
    rules: joinSentences(
      `${overview.title}.`,
      rulesOf({ words: overview.words, from: null }),
      overview.reading,
    ),
    figure: picturesFigure([{ picture, caption: spot.named, marked: [] }]),
    keyFigure: picturesFigure([{ picture, caption: spot.named, marked }]),
  };
}

async function sumSubject({ kind }: Exercise, solver: Solver): Promise<PrintedSubject> {
  const { side } = shown(solver.sum);
  const report = await sumReportOf(solver);
  const { best } = movesIn(report, side);
  const frames = report.parts.map(({ picture, text }, index) => ({
    picture,
    caption: `${index + 1}. ${abridge(text, 24)}`,
    marked: [],
  }));
  const valued = frames.map((frame, index) => ({
    ...frame,
    caption: `${frame.caption} = ${abridge(report.parts[index].value.shown, 16)}`,
    marked: kind === 'move' && best?.part === index ? (best.gestures.at(0) ?? []) : [],
  }));
  return {
    rules: joinSentences(
      `The sum ${abridge(report.text, 400)}.`,
      'A move is made in any one part, and whoever cannot move loses.',
      kind === 'move' && `${moverIn(report, side)} is to move.`,
    ),
    figure: picturesFigure(frames),
    keyFigure: picturesFigure(valued),
  };
}

async function treeSubject(exercise: Exercise, solver: Solver): Promise<PrintedSubject> {
  const tree = shown(solver.tree);
  const form =
    (tree.matrix || showsNormalForm(exercise)) &&
    (await solver.ask('treeNormalForm', { reduced: true }));

  async function figureOf(answers: boolean): Promise<Figure> {
    if (form && (tree.matrix || answers))
      return { ...matrixFigure(form, tree, { answers }), title: '' };
    const isCount = answers && exercise.kind === 'strategies' && exercise.reduced;
    const drawing = await solver.ask('treeDrawing', {
      answers: answers && exercise.kind === 'value',
      generations: null,
      overlay: isCount
        ? { kind: 'count', player: exercise.player, step: Number.MAX_SAFE_INTEGER }
        : undefined,
    });
    return sliceFigure({ ...drawing, direction: 'auto', title: '', words: '' });
  }

  return {
    rules: joinSentences(
      `${capitalise(tree.title)}.`,
      exercise.kind === 'strategies' && tree.words,
      ...(form ? orderNotes(form, tree) : []),
    ),
    figure: await figureOf(false),
    keyFigure: await figureOf(true),
  };
}

function printedSubject(exercise: Exercise, solver: Solver): Promise<PrintedSubject> {
  if (solver.tree) return treeSubject(exercise, solver);
  return solver.sum ? sumSubject(exercise, solver) : positionSubject(exercise, solver);
}

export function nameOfSubject({ game, sum, tree }: Solver): string {
  if (game) return `${game.overview.title}: ${abridge(game.spot.named)}`;
  return tree?.title ?? abridge(shown(sum).expression.trim());
}

export async function workOut(exercise: Exercise, solver: Solver): Promise<Worked> {
  const question = await questionOf(exercise, solver);
  const { prompt, guide, form } = question;
  const { reason } = await question.mark(question.answer);
  return {
    ...(await printedSubject(exercise, solver)),
    name: nameOfSubject(solver),
    kind: labelOf(exercise, solver.tree?.players),
    prompt,
    guide,
    choices: typeof form === 'object' && 'choices' in form ? Object.values(form.choices) : [],
    answer: describeAnswer(question),
    reason,
  };
}
