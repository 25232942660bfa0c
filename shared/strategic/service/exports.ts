import { badInput, tooLarge } from '../../core/errors';
import { formatCount, pluralise } from '../../core/text';
import type { ExportRequest } from '../../protocol';
import { writeEfg } from '../formats/efg';
import { treeCsv, treeDot, treeGraphml } from '../formats/tree-graph';
import { layOutSlice } from '../views/layout';
import { sliceFigure } from '../views/paint';
import type { TreeSlice } from '../views/slice';
import { solutionOf, type OpenTree } from './open';
import { sliceOf } from './slice';
import { solutionReport } from './solution';

const MAX_PICTURED = 3000;

function wholeSlice(open: OpenTree, answers: boolean): TreeSlice {
  const folds = { root: 0, levels: MAX_PICTURED, opened: [], closed: [] };
  return sliceOf(
    open,
    { folds, overlay: { kind: 'none' }, answers, chosen: open.tree.nodes.length },
    MAX_PICTURED,
  );
}

/** A file's text, piece by piece. An efg file never holds the answers. */
export function exportTree(
  open: OpenTree,
  { format, table, answers = true }: ExportRequest,
): Iterable<string> {
  const { tree, overview } = open;
  if (format === 'efg') return writeEfg(tree);
  const small = tree.nodes.length <= MAX_PICTURED;
  if (format === 'svg') {
    if (!small)
      throw tooLarge(
        `This tree has ${pluralise(tree.nodes.length, 'node')}, and a picture holds up to ${formatCount(MAX_PICTURED)}. Use GraphML, DOT or efg.`,
      );
    const slice = wholeSlice(open, answers);
    const title = `${overview.title}.${answers ? ` ${solutionReport(open).verdict}` : ''}`;
    return [`${sliceFigure(slice, layOutSlice(slice, 'auto'), title, overview.words).svg}\n`];
  }
  if (table === 'traps')
    throw badInput('A tree with chance has no table of traps. Use positions or moves.');
  const solution = answers ? solutionOf(open) : null;
  const places =
    small && format === 'graphml'
      ? layOutSlice(wholeSlice(open, false), 'right').nodes.map(({ x, y }) => ({
          x: Math.round(x * 1.6),
          y: Math.round(y * 1.3),
        }))
      : null;
  const source = { tree, behaviour: solution?.method ? solution.behaviour : null, places };
  return format === 'graphml'
    ? treeGraphml(source)
    : format === 'dot'
      ? treeDot(source)
      : treeCsv(source, table === 'moves');
}
