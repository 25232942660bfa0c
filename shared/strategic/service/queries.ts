import type { Params, Request, Result, TreeQuery } from '../../protocol';
import { chanceReport } from './chances';
import { countReport } from './counting';
import { editTree, nodeReport } from './editing';
import type { OpenTree } from './open';
import { sliceOf } from './slice';
import { playOn, solutionReport } from './solution';
import { normalFormReport, strategyPage } from './strategies';

const HANDLERS: { [Q in TreeQuery]: (open: OpenTree, params: Params<Q>) => Result<Q> } = {
  treeSlice: sliceOf,
  treeNode: nodeReport,
  treeEdit: editTree,
  treeSolution: solutionReport,
  treeChances: chanceReport,
  treeCount: countReport,
  treeStrategies: strategyPage,
  treeNormalForm: normalFormReport,
  treePlay: playOn,
};

export function answerAboutTree<Q extends TreeQuery>(
  open: OpenTree,
  request: Request<Q>,
): Result<Q> {
  return HANDLERS[request.method](open, request.params);
}
