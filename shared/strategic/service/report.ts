import { abridge } from '../../core/text';
import { tidyLabel } from '../model/tree';
import type { NormalFormReport, TreeFacts } from '../results';
import { chanceReport } from './chances';
import type { OpenTree } from './open';
import { treeDrawing } from './slice';
import { solutionReport } from './solution';
import { normalFormReport } from './strategies';

const LONGEST_RULES = 4000;
const MAX_MATRIX = { rows: 32, columns: 12 };
/** Of a larger tree, the appendix has only as many generations as stay within this. */
const MAX_APPENDIX_NODES = 2500;

function smallNormalForm(open: OpenTree): NormalFormReport | null {
  const { reducedStrategies, strategies } = open.overview;
  const counts = (reducedStrategies ?? strategies).map(Number);
  if (counts.length === 0) return null;
  const columns = counts.slice(1).reduce((product, count) => product * count, 1);
  const isSmall = counts[0] <= MAX_MATRIX.rows && columns <= MAX_MATRIX.columns;
  return isSmall ? normalFormReport(open, { reduced: true }) : null;
}

/** All that a report says of a tree. Every list in it is bounded. */
export function treeFacts(open: OpenTree): TreeFacts {
  const picks = { reduced: true, indices: [] };
  const { basis, expected, outcomes } = chanceReport(open, { picks, answers: true });
  return {
    overview: open.overview,
    rules: abridge(tidyLabel(open.tree.comment), LONGEST_RULES),
    solution: solutionReport(open),
    chances: { basis, expected, outcomes },
    normalForm: smallNormalForm(open),
    appendix: treeDrawing(open, { answers: true, generations: null }, MAX_APPENDIX_NODES).slice,
  };
}
