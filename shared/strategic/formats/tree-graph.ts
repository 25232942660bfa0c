import { memoize } from '../../core/memoize';
import type { Key } from '../../document/graphml-writer';
import { PLAIN_NODE, type NodeStyle } from '../../figure/styles';
import { paidAt, type Behaviour } from '../analysis/payoffs';
import {
  actionNames,
  CHANCE,
  playerName,
  setName,
  type GameTree,
  type TreeNode,
} from '../model/tree';
import { playerStyle } from '../views/tree/node-look';

// A tree as the formats for graphs take it. An edge is known by the node that it leads to.

export const ABOUT_TREE_FORMATS = 'With players, information sets, probabilities and payoffs.';

const namesAt = memoize(actionNames);

export function treeNodeId({ id }: TreeNode): string {
  return `n${id}`;
}

export function treeNodeStyle({ set }: TreeNode): NodeStyle {
  return set ? playerStyle(set.player) : PLAIN_NODE;
}

function payoffsAt(tree: GameTree, node: TreeNode): string | null {
  if (node.set || tree.players.length === 0) return null;
  const paid = paidAt(tree)[node.id];
  return paid.map((payoff) => payoff.toFraction()).join(', ');
}

export function treeNodeLabel(tree: GameTree, node: TreeNode): string {
  if (node.set) return playerName(tree, node.set.player);
  return payoffsAt(tree, node) ?? node.payment?.name ?? node.name;
}

function kindOf({ set }: TreeNode): string {
  if (!set) return 'end';
  return set.player === CHANCE ? 'chance' : 'decision';
}

export function treeNodeKeys(tree: GameTree): Key<TreeNode>[] {
  return [
    ['label', 'string', (node) => treeNodeLabel(tree, node)],
    ['name', 'string', ({ name }) => name || null],
    ['kind', 'string', kindOf],
    ['player', 'int', ({ set }) => (set && set.player !== CHANCE ? set.player + 1 : null)],
    ['information_set', 'int', ({ set }) => set?.number ?? null],
    ['set_name', 'string', ({ set }) => set && setName(set)],
    ['payoffs', 'string', (node) => payoffsAt(tree, node)],
    ['generation', 'int', ({ depth }) => depth + 1],
  ];
}

export function treeEdgeKeys(behaviour: Behaviour | null): Key<TreeNode>[] {
  const moveName = ({ parent, action }: TreeNode): string | null =>
    parent?.set ? namesAt(parent.set)[action] : null;
  const probability = ({ parent, action }: TreeNode): string | null =>
    parent?.set?.chances.at(action)?.toFraction() ?? null;
  const solvedChance = ({ parent, action }: TreeNode): string | null => {
    if (!parent?.set || parent.set.player === CHANCE) return null;
    return behaviour?.(parent.set, action)?.toFraction() ?? null;
  };
  return [
    ['label', 'string', moveName],
    ['probability', 'string', probability],
    ['solution', 'string', solvedChance],
  ];
}

export function branchLabel(edgeKeys: Key<TreeNode>[], node: TreeNode): string {
  return edgeKeys.flatMap(([, , read]) => read(node) ?? []).join(' ');
}
