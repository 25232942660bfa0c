// Which of a tree's nodes are drawn.
import type { TreeFolds } from '../model/source';
import type { TreeNode } from '../model/tree';
import type { TreeSlice } from '../views/tree/slice';
import { nodeOf, type OpenTree } from './open';

const MAX_DRAWN = 1000;
/** A tree opens with as many levels as keep it within these. */
const OPENING = { breadth: 36, levels: 12 };
/** A game that is searched is drawn from the top, with a position in each node, so less of it fits. */
const OPENING_SEARCHED = { breadth: 12, levels: 3 };
export const MAX_FAN = 250;

function openingLevels({ searched }: OpenTree, root: TreeNode): number {
  const most = searched ? OPENING_SEARCHED : OPENING;
  let level = [root];
  let breadth = 1;
  for (let levels = 0; ; levels++) {
    breadth += level.reduce((sum, { children }) => sum + Math.max(0, children.length - 1), 0);
    if (levels === most.levels || (breadth > most.breadth && levels > 0)) return levels;
    level = level.flatMap(({ children }) => children);
  }
}

/** Level by level, so that running out of room folds the deepest. */
function shownUnder(root: TreeNode, levels: number, { opened, closed }: TreeFolds): TreeNode[] {
  const open = new Set(opened);
  const shut = new Set(closed);
  const shown = [root];
  for (const { id, depth, children } of shown) {
    const wanted = open.has(id) || (depth - root.depth < levels && !shut.has(id));
    const fan = children.slice(0, MAX_FAN);
    if (wanted && shown.length + fan.length <= MAX_DRAWN)
      for (const child of fan) shown.push(child);
  }
  return shown.sort((a, b) => a.id - b.id);
}

export function measureSubtree(
  { tree }: OpenTree,
  root: TreeNode,
): Pick<TreeSlice, 'deepest' | 'ends'> {
  let deepest = root.depth;
  let ends = root.set ? 0 : 1;
  for (let id = root.id + 1; id < tree.nodes.length && tree.nodes[id].depth > root.depth; id++) {
    deepest = Math.max(deepest, tree.nodes[id].depth);
    if (!tree.nodes[id].set) ends++;
  }
  return { deepest: deepest - root.depth, ends };
}

export function unfolded(open: OpenTree, folds: TreeFolds): { shown: TreeNode[]; levels: number } {
  const root = nodeOf(open, folds.root);
  const levels = Math.min(
    measureSubtree(open, root).deepest,
    folds.levels ?? openingLevels(open, root),
  );
  return { shown: shownUnder(root, levels, folds), levels };
}
