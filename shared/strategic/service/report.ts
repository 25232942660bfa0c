import { abridge } from '../../core/text';
import { tidyLabel } from '../model/tree';
import type { NormalFormReport, TreeFacts } from '../results';
import { isAboutEquilibria } from '../views/tables';
import { chanceReport } from './chances';
import { equilibriaReport, equilibriumReport } from './equilibria';
import { normalFormReport } from './normal-form';
import { solutionOf, type OpenTree } from './open';
import type { TreeParams } from './methods';
import { treeDrawing } from './slice';
import { solutionReport } from './solution';
import { dominanceReport, repliesReport } from './teaching';

const LONGEST_RULES = 4000;
const MAX_DETAILED = 6;
/** A tree with a value has its equilibria listed only up to this size. */
const MAX_LISTED_NODES = 40;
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

function listedEquilibria(open: OpenTree): TreeFacts['equilibria'] {
  const { overview } = open;
  const isSmallAndHidden =
    overview.players.length > 1 &&
    !overview.perfectInformation &&
    overview.nodes <= MAX_LISTED_NODES;
  if (!(isAboutEquilibria(overview) || isSmallAndHidden) || !solutionOf(open).method) return null;
  const report = equilibriaReport(open);
  const detailed = overview.matrix ? [] : report.rows.slice(0, MAX_DETAILED);
  const first = detailed.flatMap(
    (_, index) => equilibriumReport(open, { index, reduced: true }) ?? [],
  );
  return { ...report, first };
}

/** All that a report says of a tree. Every list in it is bounded. */
export function treeFacts(open: OpenTree, { positions }: TreeParams<'treeFacts'> = {}): TreeFacts {
  const picks = { reduced: true, indices: [] };
  const { basis, expected, outcomes } = chanceReport(open, { picks, answers: true });
  const { matrix, players, strategies } = open.overview;
  const normalForm = smallNormalForm(open);
  const isWorked = matrix && normalForm !== null;
  const hasTwoRows = players.length === 2 && strategies[0] === '2';
  return {
    overview: open.overview,
    rules: abridge(tidyLabel(open.tree.comment), LONGEST_RULES),
    solution: solutionReport(open),
    chances: { basis, expected, outcomes },
    equilibria: listedEquilibria(open),
    normalForm,
    dominance: isWorked ? dominanceReport(open, picks) : null,
    replies: isWorked && hasTwoRows ? repliesReport(open, picks) : null,
    appendix: treeDrawing(open, { answers: true, generations: null, positions }, MAX_APPENDIX_NODES)
      .slice,
  };
}
