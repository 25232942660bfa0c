import { showExact } from '../../core/fraction';
import { abridge, pluralise } from '../../core/text';
import { MAX_PICTURED_NODES } from '../formats/source';
import type { TreeFolds } from '../model/source';
import { CHANCE, type TreeNode } from '../model/tree';
import type { SliceNode, TreeSlice } from '../views/slice';
import { outcomeText } from './chances';
import { LONGEST_NUMBER, markOverlay } from './marks';
import type { TreeParams } from './methods';
import { namesAt, nodeOf, type OpenTree } from './open';

const MAX_DRAWN = 1000;
/** A tree opens with as many levels as keep it within these. */
const OPENING = { breadth: 36, levels: 12 };
const MAX_FAN = 250;
const LONGEST_ACTION = 16;
const LONGEST_TAG = 12;

function openingLevels(root: TreeNode): number {
  let level = [root];
  let breadth = 1;
  for (let levels = 0; ; levels++) {
    breadth += level.reduce((sum, { children }) => sum + Math.max(0, children.length - 1), 0);
    if (levels === OPENING.levels || (breadth > OPENING.breadth && levels > 0)) return levels;
    level = level.flatMap(({ children }) => children);
  }
}

/** Level by level, so that running out of room folds the deepest. */
function shownUnder(
  root: TreeNode,
  levels: number,
  { opened, closed }: TreeFolds,
  most: number,
): TreeNode[] {
  const open = new Set(opened);
  const shut = new Set(closed);
  const shown = [root];
  for (const { id, depth, children } of shown) {
    const wanted = open.has(id) || (depth - root.depth < levels && !shut.has(id));
    const fan = children.slice(0, most === MAX_DRAWN ? MAX_FAN : most);
    if (wanted && shown.length + fan.length <= most) for (const child of fan) shown.push(child);
  }
  return shown.sort((a, b) => a.id - b.id);
}

function subtreeDepth({ tree }: OpenTree, root: TreeNode): number {
  let deepest = root.depth;
  for (let id = root.id + 1; id < tree.nodes.length && tree.nodes[id].depth > root.depth; id++)
    deepest = Math.max(deepest, tree.nodes[id].depth);
  return deepest - root.depth;
}

/** A short name in the node itself: a card, its set's name, or else the player's initial. */
function tagOf({ overview }: OpenTree, { set }: TreeNode): string {
  if (!set || set.player === CHANCE) return '';
  const [word] = set.name.split(' ');
  if (word !== '' && word.length <= 2) return word;
  if (!overview.perfectInformation && set.name !== '' && set.name.length <= LONGEST_TAG)
    return set.name;
  const initials = overview.players.map((name) => Array.from(name)[0]);
  return new Set(initials).size === initials.length ? initials[set.player] : String(set.player + 1);
}

function describePayoffs(players: string[]): string[] {
  if (players.length === 0) return [];
  return [`Payoffs are ${players.length > 1 ? 'in the order' : 'for'} ${players.join(', ')}.`];
}

function describeHidden(nodes: SliceNode[]): string[] {
  const notes: string[] = [];
  if (nodes.some(({ moves, hidden }) => hidden > 0 && hidden === moves))
    notes.push('A badge such as …3 counts moves not drawn.');
  const cut = nodes.filter(({ moves, hidden }) => hidden > 0 && hidden < moves).length;
  if (cut > 0)
    notes.push(`At ${pluralise(cut, 'node')} only the first ${MAX_FAN} moves are drawn.`);
  return notes;
}

export function sliceOf(
  open: OpenTree,
  { folds, overlay, answers, chosen }: TreeParams<'treeSlice'>,
  most = MAX_DRAWN,
): TreeSlice {
  const { players } = open.overview;
  const root = nodeOf(open, folds.root);
  const deepest = subtreeDepth(open, root);
  const levels = Math.min(deepest, folds.levels ?? openingLevels(root));
  const shown = shownUnder(root, levels, folds, most);
  const indices = new Map(shown.map((node, index) => [node, index]));
  const marking = markOverlay(open, overlay, answers);
  const chosenSet = overlay.kind === 'none' ? open.tree.nodes.at(chosen)?.set : null;
  const nodes = shown.map((node): SliceNode => {
    const { id, parent, set, action, children } = node;
    const above = node === root ? null : parent?.set;
    const sharesSet = set !== null && set.player !== CHANCE && set.nodes.length > 1;
    return {
      id,
      parent: (parent && indices.get(parent)) ?? null,
      level: node.depth - root.depth,
      player: set?.player ?? null,
      set: sharesSet ? set.id : null,
      text: set ? tagOf(open, node) : outcomeText(open, node, LONGEST_NUMBER),
      action: above ? abridge(namesAt(above)[action], LONGEST_ACTION) : '',
      chance: above?.player === CHANCE ? showExact(above.chances[action], LONGEST_NUMBER) : '',
      weight: 'plain',
      note: '',
      lit: sharesSet && set === chosenSet,
      moves: children.length,
      hidden: children.filter((child) => !indices.has(child)).length,
      ...marking.at(node),
    };
  });

  return {
    players,
    nodes,
    levels,
    deepest,
    offset: root.depth,
    above: root.parent?.id ?? null,
    notes: [...describePayoffs(players), ...marking.notes, ...describeHidden(nodes)],
  };
}

export function wholeSlice(open: OpenTree, answers: boolean): TreeSlice | null {
  const { length } = open.tree.nodes;
  if (length > MAX_PICTURED_NODES) return null;
  const folds = { root: 0, levels: MAX_PICTURED_NODES, opened: [], closed: [] };
  // No node has this id, so none is chosen.
  const chosen = length;
  return sliceOf(open, { folds, overlay: { kind: 'none' }, answers, chosen }, MAX_PICTURED_NODES);
}
