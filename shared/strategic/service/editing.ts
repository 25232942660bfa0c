import { tooLarge } from '../../core/errors';
import { LIMITS } from '../../core/limits';
import { Answers } from '../../core/reading';
import { formatBytes } from '../../core/text';
import { leavesOf, paidAt } from '../analysis/payoffs';
import { readEfg } from '../formats/efg';
import { keptLabels } from '../formats/efg-labels';
import { writeEfg } from '../formats/efg-writer';
import { readMatrixText } from '../formats/matrix-text';
import { writeSearchTree } from '../formats/search-tree/list-writer';
import { chanceTexts } from '../model/chance-texts';
import { applyEdit, type TreeEdit } from '../model/edits';
import { isMatrix, overlaid, treeOfMatrix } from '../model/matrix';
import { CHANCE, playerName, type GameTree, type TreeNode } from '../model/tree';
import type { NodeReport } from '../results';
import type { TreeParams } from './methods';
import { matrixOf } from './normal-form';
import { historyOf, nodeOf, showPayoff, type OpenTree } from './open';
import { whereIs } from './strategies';

const MAX_OTHERS = 200;

function setReport(
  tree: GameTree,
  { set, children }: TreeNode,
  limit: number | undefined,
): NodeReport['set'] {
  if (!set) return null;
  const joinable = tree.sets.filter(
    (each) =>
      each !== set &&
      each.player !== CHANCE &&
      each.player === set.player &&
      each.actions.length === children.length,
  );
  const chances = chanceTexts(set);
  return {
    id: set.id,
    player: set.player,
    name: set.name,
    size: set.nodes.length,
    moves: children.slice(0, limit).map((child, action) => ({
      name: set.actions[action],
      chance: chances.at(action) ?? '',
      child: child.id,
    })),
    others: joinable.slice(0, MAX_OTHERS).map((each) => ({
      id: each.id,
      name: `${playerName(tree, each.player)}, ${whereIs(each)}`,
    })),
  };
}

export function nodeReport(
  open: OpenTree,
  { node: id, limit }: TreeParams<'treeNode'>,
): NodeReport {
  const { tree } = open;
  const node = nodeOf(open, id);
  return {
    id: node.id,
    name: node.name,
    parent: node.parent?.id ?? null,
    history: historyOf(node),
    title: tree.title,
    players: tree.players,
    payoffs: tree.players.map((_, player) => node.payment?.payoffs[player].toFraction() ?? '0'),
    paid: paidAt(tree)[node.id].map((payoff) => showPayoff(open, payoff)),
    set: setReport(tree, node, limit),
  };
}

/** A matrix that takes the place of the user's own keeps its title, and any names that the text does not give. */
function pasted(
  open: OpenTree,
  { text, corner, read }: Extract<TreeEdit, { kind: 'paste' }>,
): GameTree {
  const { tree, usersText } = open;
  const held = isMatrix(tree) && tree.players.length === 2 ? matrixOf(open) : undefined;
  const matrix = readMatrixText(text, 'The text', new Answers(read), usersText ? held : undefined);
  if (held && corner && !matrix.named) return treeOfMatrix(overlaid(held, matrix, corner));
  return treeOfMatrix({ ...matrix, title: usersText ? tree.title : 'My matrix' });
}

function edited(
  open: OpenTree,
  copy: GameTree,
  node: number,
  edit: TreeEdit,
): { tree: GameTree; node: number } {
  if (edit.kind === 'paste') return { tree: pasted(open, edit), node: 0 };
  if (edit.kind === 'replace')
    return { tree: readEfg(edit.efg, 'The tree', open.progress), node: 0 };
  return applyEdit(copy, nodeOf(open, node).id, edit);
}

/** A zero-sum tree as a nested list, if its text is wanted, with its first leaf and the player who moves first. */
export function treeAsList(
  { tree }: OpenTree,
  { withText }: TreeParams<'treeAsList'>,
): { text: string; firstLeaf: number; starter: number | undefined } {
  return {
    text: withText ? writeSearchTree(tree) : '',
    firstLeaf: leavesOf(tree)[0].id,
    starter: tree.sets.find(({ player }) => player !== CHANCE)?.player,
  };
}

/** The changed tree as a file's text. The change is made on a copy, so the open one stays as it is. */
export function editTree(
  open: OpenTree,
  { node, edit, track = [] }: TreeParams<'treeEdit'>,
): { efg: string; node: number; tracked: (number | null)[] } {
  // The copy becomes the user's text, so names that Plyscope made are first put as Gambit needs them.
  const labels = keptLabels(open.tree, open.usersText);
  const copy = readEfg([...writeEfg(open.tree, labels)].join(''), 'The tree', open.progress);
  // A classic's story is about its own payoffs.
  if (!open.usersText && open.overview.matrix) copy.comment = '';
  const trackedNodes = track.map((id) => copy.nodes.at(id));
  const result = edited(open, copy, node, edit);
  const efg = [...writeEfg(result.tree)].join('');
  if (efg.length > LIMITS.treeBytes)
    throw tooLarge(
      `A tree that is edited is limited to ${formatBytes(LIMITS.treeBytes)} as a file.`,
    );
  const tracked = trackedNodes.map((each) =>
    each && result.tree.nodes[each.id] === each ? each.id : null,
  );
  return { efg, node: result.node, tracked };
}
