// What an exercise on a search needs from the worker: the search's record, and the tree as it is set.
import { tooLarge } from '../../core/errors';
import { MAX_SEARCHED_LEAVES, MAX_SEARCHED_NODES } from '../../exercise/limits';
import { recordOf } from '../../search/record';
import type { TreeNode } from '../model/tree';
import type { PosedSearch, SearchedNode, SearchRecord, WholeSearch } from '../results';
import type { SliceNode } from '../views/tree/slice';
import type { OpenTree } from './open';
import { drawnSearch, nameOf, type DrawnSearch } from './search';
import { roleOf } from './textbook';

/** The box that a value is to be written in is as wide as this. */
const BLANK = '_____';

/** Whether all that the search may come to is drawn, and is little enough to be searched by hand. */
function fitsExercise({ settings, folds }: WholeSearch, { nodes }: OpenTree['tree']): boolean {
  const root = nodes.at(folds.root) ?? nodes[0];
  const reached = [root];
  let leaves = 0;
  for (const { children, depth } of reached) {
    if (children.length === 0 || depth - root.depth === settings.depth) leaves++;
    else if (reached.length + children.length > MAX_SEARCHED_NODES) return false;
    else reached.push(...children);
  }
  return leaves <= MAX_SEARCHED_LEAVES;
}

/** Minimax in the same order, which reads the leaves that alpha-beta does not. */
function uncutSearch(open: OpenTree, { settings, folds }: WholeSearch): DrawnSearch {
  return drawnSearch(open, { ...settings, algorithm: 'minimax' }, folds);
}

/** Null if the search is too large for an exercise. */
export function searchRecord(open: OpenTree, search: WholeSearch): SearchRecord | null {
  if (!fitsExercise(search, open.tree)) return null;
  const uncut = recordOf(uncutSearch(open, search).trace);
  const { shown, trace } = drawnSearch(open, search.settings, search.folds);
  const { steps, histories } = recordOf(trace);
  const parents = new Set(shown.map(({ parent }) => parent));
  const nodes = shown.flatMap((node): SearchedNode[] => {
    const history = histories.get(node.id);
    if (!history) return [];
    return [
      {
        ...history,
        id: node.id,
        parent: node.parent?.id ?? null,
        name: nameOf(node),
        role: roleOf(node),
        isLeaf: !parents.has(node),
        worth: uncut.histories.get(node.id)?.value ?? '',
      },
    ];
  });
  return { nodes, steps };
}

/** The tree in the order of the search, with no more than a student is given. */
export function posedTree(
  open: OpenTree,
  posed: PosedSearch,
): { shown: TreeNode[]; at: (node: TreeNode) => Partial<SliceNode> } {
  if (!fitsExercise(posed, open.tree)) throw tooLarge('This search is too large for an exercise.');
  const { shown, trace } = uncutSearch(open, posed);
  const { marks } = trace.at(trace.lastStep);
  return {
    shown,
    at({ id }) {
      const here = marks.get(id);
      if (here?.isEvaluated) return { note: here.value };
      const isBlank = posed.blanks.includes(id);
      return { note: isBlank ? BLANK : '', isBlank, isAsked: id === posed.ringed };
    },
  };
}
