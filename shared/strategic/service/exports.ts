import { badInput } from '../../core/errors';
import { formatList } from '../../core/text';
import { findFormat } from '../../document/format';
import type { Behaviour } from '../analysis/payoffs';
import { MAX_PICTURED_NODES } from '../formats/source';
import type { TreeSlice } from '../views/slice';
import { TREE_FORMATS } from './formats';
import { solutionOf, type OpenTree } from './open';
import { sliceOf } from './slice';
import { solutionReport } from './solution';

export interface TreeExportRequest {
  format: string;
  table?: string;
  /** Whether the solution goes with it, in a format that can hold one. */
  answers?: boolean;
}

function wholeSlice(open: OpenTree, answers: boolean): TreeSlice | null {
  const { length } = open.tree.nodes;
  if (length > MAX_PICTURED_NODES) return null;
  const folds = { root: 0, levels: MAX_PICTURED_NODES, opened: [], closed: [] };
  // No node has this id, so none is chosen.
  const chosen = length;
  return sliceOf(open, { folds, overlay: { kind: 'none' }, answers, chosen }, MAX_PICTURED_NODES);
}

function solvedBehaviour(open: OpenTree): Behaviour | null {
  const solution = solutionOf(open);
  return solution.method ? solution.behaviour : null;
}

/** A file's text, piece by piece. */
export function exportTree(open: OpenTree, request: TreeExportRequest): Iterable<string> {
  const { table, answers = true } = request;
  const format = findFormat(TREE_FORMATS, request.format);
  if (table !== undefined && format.tables.length > 0 && !format.tables.includes(table)) {
    const tables = formatList(format.tables, 'or');
    throw badInput(`A tree with chance has no table of ${table}. Use ${tables}.`);
  }
  return format.write({
    tree: open.tree,
    overview: open.overview,
    table,
    verdict: () => (answers ? solutionReport(open).verdict : null),
    behaviour: () => (answers ? solvedBehaviour(open) : null),
    drawing: () => wholeSlice(open, answers),
    bareDrawing: () => wholeSlice(open, false),
  });
}
