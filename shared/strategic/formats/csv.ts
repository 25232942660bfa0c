import type { Key } from '../../document/graphml-writer';
import { csvRow } from '../../document/table-writers';
import type { Behaviour } from '../analysis/payoffs';
import type { GameTree, TreeNode } from '../model/tree';
import type { TreeFormat } from './source';
import { treeEdgeKeys, treeNodeId, treeNodeKeys } from './tree-graph';

function cellsOf(keys: Key<TreeNode>[], node: TreeNode): (string | number)[] {
  return keys.map(([, , read]) => {
    const cell = read(node) ?? '';
    return typeof cell === 'number' ? cell : String(cell);
  });
}

function* nodeRows(tree: GameTree): Iterable<string> {
  const keys = treeNodeKeys(tree);
  yield csvRow(['node', ...keys.map(([name]) => name)]);
  for (const node of tree.nodes) yield csvRow([treeNodeId(node), ...cellsOf(keys, node)]);
}

function* moveRows(tree: GameTree, behaviour: Behaviour | null): Iterable<string> {
  const keys = treeEdgeKeys(behaviour);
  const names = keys.map(([name]) => (name === 'label' ? 'move' : name));
  yield csvRow(['from', 'to', ...names]);
  for (const node of tree.nodes) {
    if (node.parent)
      yield csvRow([treeNodeId(node.parent), treeNodeId(node), ...cellsOf(keys, node)]);
  }
}

export const treeCsv: TreeFormat = {
  name: 'csv',
  label: 'CSV',
  about:
    'The table of moves has the probabilities. The table of positions has the players, information sets and payoffs.',
  ofView: true,
  tables: ['positions', 'moves'],
  answers: true,
  write: (source) =>
    source.table === 'moves' ? moveRows(source.tree, source.behaviour()) : nodeRows(source.tree),
};
