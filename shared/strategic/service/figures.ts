import { badInput } from '../../core/errors';
import type { Figure } from '../../document/figure';
import type { Look } from '../../document/look';
import { dominanceFrames, matrixFigure } from '../views/matrix-figures';
import { curvesFigure, envelopeFigure } from '../views/reply-charts';
import { levelFrames, sliceFigure, type SliceSource } from '../views/slice-figure';
import { equilibriumReport } from './equilibria';
import { normalFormReport } from './normal-form';
import type { OpenTree } from './open';
import { treeDrawing } from './slice';
import { solutionReport } from './solution';
import { dominanceReport, repliesReport } from './teaching';

export const TREE_FIGURE_VIEWS = ['tree', 'matrix', 'dominance', 'replies', 'envelope'] as const;
export type TreeFigureView = (typeof TREE_FIGURE_VIEWS)[number];

/** A figure of a whole tree, as the command line asks for one. */
export interface TreeFigureRequest {
  view?: TreeFigureView;
  look: Look;
  /** Whether every level is wanted as a frame of its own. */
  steps: boolean;
  /** The index of one to mark. */
  equilibrium?: number;
}

const REDUCED = { reduced: true };

function wholeTree(
  open: OpenTree,
  { look, steps, equilibrium: index }: TreeFigureRequest,
): Figure[] {
  const { title, words } = open.overview;
  const { answers, generations } = look;
  const overlay = index === undefined ? undefined : ({ kind: 'equilibrium', index } as const);
  const source: SliceSource = {
    ...treeDrawing(open, { answers, generations, overlay }),
    direction: 'auto',
    title,
    words,
    solution: answers && !overlay ? solutionReport(open) : undefined,
  };
  return steps ? levelFrames(source) : [sliceFigure(source)];
}

export function treeFigures(open: OpenTree, request: TreeFigureRequest): Figure[] {
  const { overview } = open;
  const { view = 'tree', look, steps, equilibrium: index } = request;
  const marked = index === undefined ? undefined : equilibriumReport(open, { index, ...REDUCED });
  if (marked === null) throw badInput('There is no such equilibrium.');
  if (view === 'tree') return wholeTree(open, request);
  if (steps && view !== 'dominance') throw badInput(`The ${view} has no steps.`);
  if (view === 'matrix') {
    const marks = { answers: look.answers, mix: marked?.mix };
    return [matrixFigure(normalFormReport(open, REDUCED), overview, marks)];
  }
  if (!look.answers)
    throw badInput('This view is made of answers, so they cannot be left out of it.');
  if (view === 'dominance')
    return dominanceFrames(
      normalFormReport(open, REDUCED),
      overview,
      dominanceReport(open, REDUCED),
    );
  const replies = repliesReport(open, REDUCED);
  if (view === 'envelope') return [envelopeFigure(replies, overview)];
  if (!replies.curves) throw badInput('Best-reply curves need two columns. Use --view envelope.');
  return [curvesFigure(replies, overview)];
}
