import type { Answerers, AnyAnswerers, ReturnsOf } from '../../core/service';
import type { Figure } from '../../document/figure';
import { chanceReport } from './chances';
import { countReport } from './counting';
import { editTree, nodeReport, treeAsList } from './editing';
import { equilibriaReport, equilibriumReport, exactEquilibria } from './equilibria';
import { exportTree, treeExportWarnings } from './exports';
import { treeFigures, type TreeFigureRequest } from './figures';
import { errorsReport, fooledAtRoot, treeEvaluation } from './fooled';
import { TREE_FORMATS } from './formats';
import { TREE_QUERIES, type TreeParams } from './methods';
import { exactMatrix, matrixGrid, normalFormReport, treeAsMatrix } from './normal-form';
import { openTree, type OpenTree } from './open';
import { treeFacts } from './report';
import { searchStepReport } from './search';
import { searchRecord } from './search-exercise';
import { searchCounts, searchCourse, searchPlace } from './search-findings';
import { sliceOf, treeDrawing } from './slice';
import { playOn, solutionReport, treeValue } from './solution';
import { strategyPage } from './strategies';
import { dominanceReport, repliesReport } from './teaching';
import { treeVersions } from './versions';

const QUERIES = {
  treeSlice: sliceOf,
  treeDrawing,
  treeFacts,
  treeNode: nodeReport,
  treeEdit: editTree,
  treeSearchStep: searchStepReport,
  treeSearchRecord: searchRecord,
  treeEvaluation,
  treeFooled: fooledAtRoot,
  treeSearchErrors: errorsReport,
  treeSearchCounts: searchCounts,
  treeSearchCourse: searchCourse,
  treeSearchPlace: searchPlace,
  treeSolution: solutionReport,
  treeValue,
  treeChances: chanceReport,
  treeCount: countReport,
  treeStrategies: strategyPage,
  treeNormalForm: normalFormReport,
  treeEquilibria: equilibriaReport,
  treeEquilibrium: equilibriumReport,
  treeDominance: dominanceReport,
  treeReplies: repliesReport,
  treeVersions,
  treeGrid: matrixGrid,
  treeAsList,
  treeAsMatrix,
  treePlay: playOn,
  treeExportWarnings,
} satisfies AnyAnswerers<OpenTree, typeof TREE_QUERIES>;

export type TreeResults = ReturnsOf<typeof QUERIES>;

const queries: Answerers<OpenTree, typeof TREE_QUERIES, TreeResults> = QUERIES;

function figures(open: OpenTree, request: TreeFigureRequest): Promise<Figure[]> {
  const ask = <M extends keyof TreeResults>(
    method: M,
    params: TreeParams<M>,
  ): Promise<TreeResults[M]> => Promise.resolve(queries[method](open, params));
  return treeFigures(open, ask, request);
}

/** Trees with chance: the one way in, for the worker and the command line alike. */
export const strategicService = {
  open: openTree,
  queries,
  exactEquilibria,
  exactMatrix,
  formats: TREE_FORMATS,
  write: exportTree,
  figures,
};
