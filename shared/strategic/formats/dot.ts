import { dotDocument, type Statement } from '../../document/dot-writer';
import { LIGHT } from '../../figure/palette';
import type { Behaviour } from '../analysis/payoffs';
import { CHANCE, type GameTree, type TreeNode } from '../model/tree';
import type { TreeFormat } from './source';
import {
  ABOUT_TREE_FORMATS,
  branchLabel,
  treeEdgeKeys,
  treeNodeId,
  treeNodeLabel,
  treeNodeStyle,
} from './tree-graph';

/** The time that ranks take soars with the dotted lines that cross the tree. */
const MAX_RANKED_LINKS = 300;

function extentOf({ nodes, sets }: GameTree): { nodes: number; tangled: boolean } {
  const links = sets
    .filter(({ player }) => player !== CHANCE)
    .reduce((total, set) => total + set.nodes.length - 1, 0);
  return { nodes: nodes.length, tangled: links > MAX_RANKED_LINKS };
}

function shapeOf(node: TreeNode): string {
  if (!node.set) return 'plaintext';
  const { shape } = treeNodeStyle(node);
  if (shape === 'pill') return 'ellipse';
  return shape === 'hexagon' ? shape : 'box';
}

function* statementsOf(tree: GameTree, behaviour: Behaviour | null): Iterable<Statement> {
  const edgeKeys = treeEdgeKeys(behaviour);
  for (const node of tree.nodes) {
    const look = {
      label: treeNodeLabel(tree, node),
      shape: shapeOf(node),
      style: node.set !== null && 'filled',
      fillcolor: LIGHT[treeNodeStyle(node).fill],
    };
    yield [[treeNodeId(node)], look];
    if (node.parent)
      yield [[treeNodeId(node.parent), treeNodeId(node)], { label: branchLabel(edgeKeys, node) }];
  }
  const dotted = { style: 'dotted', dir: 'none', constraint: 'false' };
  for (const { player, nodes } of tree.sets) {
    if (player === CHANCE) continue;
    for (let i = 1; i < nodes.length; i++)
      yield [[treeNodeId(nodes[i - 1]), treeNodeId(nodes[i])], dotted];
  }
}

export const treeDot: TreeFormat = {
  name: 'dot',
  label: 'DOT',
  about: ABOUT_TREE_FORMATS,
  ofView: true,
  tables: [],
  answers: true,
  write(source) {
    const { tree } = source;
    const caption = `${tree.title}\nDotted lines join an information set.`;
    const heading = { name: tree.title, label: caption, ...extentOf(tree) };
    return dotDocument(heading, statementsOf(tree, source.behaviour()));
  },
};
