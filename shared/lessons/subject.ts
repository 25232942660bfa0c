// What a question is about, as data. A sheet of paper and an exported page are both drawn from it.
import { canonical } from '../core/canonical';
import { abridge } from '../core/text';
import type { FramesBlock } from '../document/blocks';
import { joinSentences } from '../document/figure';
import { showsNormalForm, type Exercise } from '../exercise/schema';
import { isBoard } from '../figure/node-picture';
import type { PlayableMove } from '../figure/pictures/gestures';
import { moveTitle } from '../figure/pictures/move';
import { refOf } from '../graph/drawing/drawing';
import { needsLoading } from '../graph/model/move-graph';
import type { MoveReport } from '../graph/results';
import type {
  NormalFormReport,
  Overlay,
  PosedSearch,
  TreeDrawing,
  TreeOverview,
} from '../strategic/results';
import { orderNotes } from '../strategic/views/tables';
import type { Direction } from '../strategic/views/tree/layout';
import { isSearchForm, shown, type Oracle, type Question } from './lesson';
import { rightMoves } from './marking';
import { rulesOfParts, rulesOfPlay } from './rules-of-play';
import { moverIn, movesIn, nameOfSum, sumMoveId, sumMoveTitle, sumReportOf } from './sum-questions';

const LONGEST_CAPTION = 26;

export type Frame = FramesBlock['frames'][number];

/** What there is to look at. */
export type Sight =
  | { kind: 'pictures'; frames: Frame[] }
  | { kind: 'tree'; drawing: TreeDrawing; direction: Direction }
  | { kind: 'matrix'; form: NormalFormReport; tree: TreeOverview; answers: boolean };

/** A move that may be given as the answer. */
export interface OfferedMove extends PlayableMove {
  /** The picture that it is played on. */
  frame: number;
  title: string;
  /** The position that it reaches, if neither its title nor the board says. */
  leaves?: string;
  answer: string;
}

export interface Subject {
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
  posed: Sight;
  solved: Sight;
  /** Where a move is asked for: all of them, in an order that says nothing of their worth. */
  moves?: OfferedMove[];
  /** Where none is asked for, and the rules cannot be put into words: the moves by name, in that same order. */
  options?: string[];
}

/** Moves that symmetry has merged are offered one by one, as they are played on the picture. */
function offeredMoves(moves: MoveReport[], isOnBoard: boolean): OfferedMove[] {
  const isPlain = isOnBoard && new Set(moves.map(moveTitle)).size === moves.length;
  const offered = moves.flatMap((move) => {
    const ways = move.ways ?? [{ ...move, leaves: move.to }];
    return ways.map(({ label, gestures, labels, leaves }) => ({
      label,
      verbatim: move.verbatim,
      gestures,
      labels,
      frame: 0,
      title: moveTitle({ ...move, label }),
      leaves: isPlain || label.includes('leaving') ? undefined : leaves.position,
      answer: move.to.position,
    }));
  });
  const { compare } = new Intl.Collator('en', { numeric: true });
  return offered.sort((a, b) => compare(a.title, b.title) || compare(a.answer, b.answer));
}

async function positionSubject(exercise: Exercise, solver: Oracle): Promise<Subject> {
  const { overview, solved } = shown(solver.game);
  const { picture, moves } = await solver.ask('inspect', { at: refOf(solved) });
  const isMove = exercise.kind === 'move' || exercise.kind === 'escape';
  const marked = isMove ? (rightMoves(moves, exercise)[0].gestures.at(0) ?? []) : [];
  const caption = `${solved.player} is to move`;
  const offered = offeredMoves(moves, isBoard(picture));
  const needsRules = needsLoading(overview);
  return {
    rules: rulesOfPlay(overview, solver.listings),
    game: canonical([overview.game, overview.rules]),
    needsRules,
    posed: { kind: 'pictures', frames: [{ picture, caption, marked: [] }] },
    solved: { kind: 'pictures', frames: [{ picture, caption: solved.named, marked }] },
    moves: isMove ? offered : [],
    options: needsRules && !isMove ? offered.map(({ title }) => title) : [],
  };
}

async function sumSubject({ kind }: Exercise, solver: Oracle): Promise<Subject> {
  const { side } = shown(solver.sum);
  const report = await sumReportOf(solver);
  const { moves, best } = movesIn(report, side);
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
    posed: { kind: 'pictures', frames },
    solved: { kind: 'pictures', frames: valued },
    moves: (kind === 'move' ? moves : []).map((move) => ({
      label: move.label,
      verbatim: move.verbatim,
      gestures: move.gestures,
      frame: move.part,
      title: sumMoveTitle(move, report),
      answer: sumMoveId(move),
    })),
  };
}

/** The tree of an exercise on a search, with its marks. */
export function searchDrawing(
  { folds }: PosedSearch,
  overlay: Overlay,
  solver: Oracle,
): Promise<TreeDrawing> {
  return solver.ask('treeDrawing', { folds, overlay, answers: false, generations: null });
}

/** The key has the search as it ends. Both trees run downward, since the question speaks of left and right. */
async function searchSubject(posed: PosedSearch, solver: Oracle): Promise<Subject> {
  const { settings, folds, ringed } = posed;
  async function sightOf(overlay: Overlay): Promise<Sight> {
    return {
      kind: 'tree',
      drawing: await searchDrawing(posed, overlay, solver),
      direction: 'down',
    };
  }
  const { title, rules } = shown(solver.tree);
  const step = Number.MAX_SAFE_INTEGER;
  return {
    // A tree of numbers is all in its figure. Only a game, which has rules, needs naming.
    rules: Object.keys(rules).length > 0 ? `${title}.` : '',
    posed: await sightOf({ kind: 'posed', ...posed }),
    solved: await sightOf({ kind: 'search', settings, folds, step, ringed }),
  };
}

async function treeSubject(exercise: Exercise, solver: Oracle): Promise<Subject> {
  const tree = shown(solver.tree);
  const form =
    (tree.matrix || showsNormalForm(exercise)) &&
    (await solver.ask('treeNormalForm', { reduced: true }));

  async function sightOf(answers: boolean): Promise<Sight> {
    if (form && (tree.matrix || answers))
      return { kind: 'matrix', form, tree: { ...tree, rules: {} }, answers };
    const isCount = answers && exercise.kind === 'strategies' && exercise.reduced;
    const drawing = await solver.ask('treeDrawing', {
      answers: answers && exercise.kind === 'value',
      generations: null,
      overlay: isCount
        ? { kind: 'count', player: exercise.player, step: Number.MAX_SAFE_INTEGER }
        : undefined,
    });
    return { kind: 'tree', drawing, direction: 'auto' };
  }

  return {
    rules: joinSentences(
      `${tree.title}.`,
      exercise.kind === 'strategies' && tree.words,
      ...(form ? orderNotes(form, tree) : []),
    ),
    posed: await sightOf(false),
    solved: await sightOf(true),
  };
}

export function subjectOf(
  exercise: Exercise,
  { form }: Question,
  solver: Oracle,
): Promise<Subject> {
  if (isSearchForm(form)) return searchSubject(form.search, solver);
  if (solver.tree) return treeSubject(exercise, solver);
  return solver.sum ? sumSubject(exercise, solver) : positionSubject(exercise, solver);
}
