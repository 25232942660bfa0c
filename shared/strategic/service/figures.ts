import type { Figure } from '../../document/figure';
import type { Look } from '../../document/look';
import { levelFrames, sliceFigure, type SliceSource } from '../views/slice-figure';
import type { OpenTree } from './open';
import { treeDrawing } from './slice';
import { solutionReport } from './solution';

/** A figure of a whole tree, as the command line asks for one. */
export interface TreeFigureRequest {
  look: Look;
  /** Whether every level is wanted as a frame of its own. */
  steps: boolean;
}

export function treeFigures(open: OpenTree, { look, steps }: TreeFigureRequest): Figure[] {
  const { title, words } = open.overview;
  const { answers, generations } = look;
  const source: SliceSource = {
    ...treeDrawing(open, { answers, generations }),
    direction: 'auto',
    title,
    words,
    solution: answers ? solutionReport(open) : undefined,
  };
  return steps ? levelFrames(source) : [sliceFigure(source)];
}
