import { badInput } from '../../core/errors';
import { memoize } from '../../core/memoize';
import { formatList } from '../../core/text';
import type { Warning } from '../../core/warning';
import { findFormat } from '../../document/format';
import type { Behaviour } from '../analysis/payoffs';
import { MAX_PICTURED_NODES, type TreeExport } from '../formats/source';
import type { TreeSlice } from '../views/slice';
import { TREE_FORMATS } from './formats';
import { solutionOf, type OpenTree } from './open';
import { sliceOf } from './slice';
import { idleSets, solutionReport } from './solution';

export interface TreeExportRequest {
  format: string;
  table?: string;
  /** Whether the solution goes with it, in a format that can hold one. */
  answers?: boolean;
  /** For efg: whether to convert any of the user's text that Gambit would refuse. */
  ascii?: boolean;
}

function wholeSlice(open: OpenTree, answers: boolean): TreeSlice | null {
  const { length } = open.tree.nodes;
  if (length > MAX_PICTURED_NODES) return null;
  const folds = { root: 0, levels: MAX_PICTURED_NODES, opened: [], closed: [] };
  // No node has this id, so none is chosen.
  const chosen = length;
  return sliceOf(open, { folds, overlay: { kind: 'none' }, answers, chosen }, MAX_PICTURED_NODES);
}

/** It has no chances for a set at which nothing was worked out. */
function solvedBehaviour(open: OpenTree): Behaviour | null {
  const solution = solutionOf(open);
  if (!solution.method) return null;
  const isIdle = memoize(idleSets(open));
  return (set, action) => (isIdle(set) ? null : solution.behaviour(set, action));
}

function sourceFor(open: OpenTree, request: TreeExportRequest): TreeExport {
  const { table, answers = true, ascii = false } = request;
  return {
    tree: open.tree,
    overview: open.overview,
    table,
    usersText: open.usersText,
    ascii,
    verdict: () => (answers ? solutionReport(open).verdict : null),
    behaviour: () => (answers ? solvedBehaviour(open) : null),
    drawing: () => wholeSlice(open, answers),
    bareDrawing: () => wholeSlice(open, false),
  };
}

/** A file's text, piece by piece. */
export function exportTree(open: OpenTree, request: TreeExportRequest): Iterable<string> {
  const { table } = request;
  const format = findFormat(TREE_FORMATS, request.format);
  if (table !== undefined && format.tables.length > 0 && !format.tables.includes(table)) {
    const tables = formatList(format.tables, 'or');
    throw badInput(`A tree with chance has no table of ${table}. Use ${tables}.`);
  }
  return format.write(sourceFor(open, request));
}

export function treeExportWarnings(open: OpenTree, request: TreeExportRequest): Warning[] {
  return findFormat(TREE_FORMATS, request.format).warnings?.(sourceFor(open, request)) ?? [];
}
