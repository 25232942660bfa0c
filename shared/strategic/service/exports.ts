import { badInput } from '../../core/errors';

import { formatList } from '../../core/text';
import type { Warning } from '../../core/warning';
import { findFormat } from '../../document/format';
import type { Behaviour } from '../analysis/payoffs';
import type { TreeExport } from '../formats/source';
import { TREE_FORMATS } from './formats';
import { matrixOf } from './normal-form';
import { solutionOf, type OpenTree } from './open';
import { bareSlice } from './slice';

export interface TreeExportRequest {
  format: string;
  table?: string;
  /** Whether the solution goes with it, in a format that can hold one. */
  answers?: boolean;
}

function solvedBehaviour(open: OpenTree): Behaviour | null {
  const solution = solutionOf(open);
  return solution.method && solution.behaviour;
}

function sourceFor(open: OpenTree, request: TreeExportRequest): TreeExport {
  const { table, answers = true } = request;
  return {
    tree: open.tree,
    table,
    usersText: open.usersText,

    behaviour: () => (answers ? solvedBehaviour(open) : null),

    matrix: () => matrixOf(open),
    bareDrawing: () => bareSlice(open),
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
