import { tooLarge } from '../../core/errors';
import { formatCount, pluralise } from '../../core/text';
import { joinSentences, type Figure } from '../../document/figure';
import type { Look } from '../../document/look';
import { MAX_PICTURED_NODES } from '../formats/source';
import { sliceFigure } from '../views/slice-figure';
import type { OpenTree } from './open';
import { wholeSlice } from './slice';
import { solutionReport } from './solution';

/** A figure of a whole tree, as the command line asks for one. */
export interface TreeFigureRequest {
  look: Look;
  /** Whether every level is wanted as a frame of its own. */
  steps: boolean;
}

export function treeFigures(open: OpenTree, { look }: TreeFigureRequest): Figure[] {
  const { overview, tree } = open;
  const slice = wholeSlice(open, look.answers);
  if (!slice) {
    throw tooLarge(
      `This tree has ${pluralise(tree.nodes.length, 'node')}, and a picture holds up to ${formatCount(MAX_PICTURED_NODES)}. Use GraphML, DOT or efg.`,
    );
  }
  const words = joinSentences(overview.words, look.answers && solutionReport(open).verdict);
  return [sliceFigure({ slice, direction: 'auto', title: overview.title, words })];
}
