import { isBoard, suitsNode, type PositionDisplay } from '../../figure/node-picture';
import { showExact } from '../../core/fraction';
import { memoize } from '../../core/memoize';
import { abridge, pluralise } from '../../core/text';
import { paidAt } from '../analysis/payoffs';
import { chanceTexts } from '../model/chance-texts';
import { CHANCE, type InfoSet, type TreeNode } from '../model/tree';
import type { Overlay, TreeDrawing } from '../results';
import type { SliceNode, TreeSlice } from '../views/tree/slice';
import { MAX_PICTURED_NODES } from '../views/tree/figure';
import { outcomeText } from './chances';
import { MAX_FAN, measureSubtree, unfolded } from './folds';
import { LONGEST_NUMBER, markOverlay, type Marking } from './marks';
import type { TreeParams } from './methods';
import { describeMoveNames } from './move-key';
import { historyOf, namesAt, showPayoff, type OpenTree } from './open';
import { isMaxAgainstMin, letterOf, roleOf } from './textbook';

const chancesOf = memoize((set: InfoSet) =>
  chanceTexts(set, (chance) => showExact(chance, LONGEST_NUMBER)),
);

const LONGEST_ACTION = 16;
const LONGEST_TAG = 12;
const LONGEST_POSITION = 26;
/** Unless told otherwise, a game whose text reads well has pictures in a subtree of up to so many ends. */
const MAX_PICTURED_ENDS = 10;
/** A tree with more nodes than this would hardly ever fit in the pages that a figure may have. */
const MAX_FIGURE_NODES = 20_000;

/** As many whole generations as stay within `most` nodes, and whether that is fewer than were wanted. */
function firstNodes(
  { tree }: OpenTree,
  generations: number,
  most: number,
): { shown: TreeNode[]; overflows: boolean } {
  let level = [tree.nodes[0]];
  let count = 0;
  let taken = 0;
  while (taken < generations && level.length > 0 && count + level.length <= most) {
    count += level.length;
    level = level.flatMap(({ children }) => children);
    taken++;
  }
  const shown = tree.nodes.filter(({ depth }) => depth < taken);
  return { shown, overflows: taken < generations && level.length > 0 };
}

function positionAt(
  { name, picture: draw }: TreeNode,
  wanted: PositionDisplay | null,
  ends: number,
): Partial<SliceNode> {
  if (!draw) return {};
  const picture = draw();
  const usual = ends <= MAX_PICTURED_ENDS ? 'both' : 'text';
  const display = wanted ?? (isBoard(picture) ? 'pictures' : usual);
  const position = abridge(name, LONGEST_POSITION);
  if (display === 'text' || !suitsNode(picture)) return { position };
  const pictureIsExtra = wanted === null && !isBoard(picture);
  return { position, picture, pictureIsAlone: display === 'pictures', pictureIsExtra };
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

/** A triangle with its letter, or an end with what MAX gets. */
function asInTextbook(open: OpenTree, node: TreeNode): Partial<SliceNode> {
  const role = roleOf(node);
  if (role !== 'end') return { role, text: letterOf(node) };
  return { role, text: showPayoff(open, paidAt(open.tree)[node.id][0], LONGEST_NUMBER) };
}

function describePayoffs({ players, nodes }: TreeSlice): string[] {
  if (nodes[0].role) return [`Values are for ${players[0]}.`];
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

/** Some nodes in prefix order, with all that is written at them. Its notes are only those of the marking. */
function describeNodes(
  open: OpenTree,
  shown: TreeNode[],
  overlay: Overlay,
  marking: Marking,
  positions: PositionDisplay | null | 'none',
): TreeSlice {
  const [root] = shown;
  const { deepest, ends } = measureSubtree(open, root);
  const isSearched = overlay.kind === 'search' || overlay.kind === 'posed';
  const isTextbook = isSearched || isMaxAgainstMin(open);
  const indices = new Map(shown.map((node, index) => [node, index]));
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
      setNumber: sharesSet ? set.number : undefined,
      text: set ? tagOf(open, node) : outcomeText(open, node, LONGEST_NUMBER),
      action: above ? namesAt(above, LONGEST_ACTION)[action] : '',
      chance: above?.player === CHANCE ? chancesOf(above)[action] : '',
      weight: 'plain',
      note: '',
      lit: false,
      moves: children.length,
      hidden: children.filter((child) => !indices.has(child)).length,
      ...(isTextbook && asInTextbook(open, node)),
      ...(positions !== 'none' && positionAt(node, positions, ends)),
      ...marking.at(node),
    };
  });

  return {
    players: open.overview.players,
    nodes,
    levels: nodes.reduce((max, { level }) => Math.max(max, level), 0),
    deepest,
    ends,
    offset: root.depth,
    above: root.parent?.id ?? null,
    algorithm: overlay.kind === 'search' ? overlay.settings.algorithm : undefined,
    notes: marking.notes,
  };
}

/** The tree as it is folded on the screen. */
export function sliceOf(
  open: OpenTree,
  { folds, overlay, answers, chosen, positions = null }: TreeParams<'treeSlice'>,
): TreeSlice {
  const { shown, levels } = unfolded(open, folds);
  const marking = markOverlay(open, overlay, answers);
  const slice = describeNodes(open, marking.shown ?? shown, overlay, marking, positions);
  const chosenSet = overlay.kind === 'none' ? open.tree.nodes.at(chosen)?.set : null;
  for (const node of slice.nodes) if (node.set === chosenSet?.id) node.lit = true;
  const notes = [
    ...describePayoffs(slice),
    ...(open.searched ? describeMoveNames(open.searched, slice.nodes) : []),
    ...slice.notes,
    ...describeHidden(slice.nodes),
  ];
  return { ...slice, levels, notes };
}

/** What a figure draws. Its notes explain only what it holds. */
export function treeDrawing(
  open: OpenTree,
  {
    folds,
    overlay = { kind: 'none' },
    answers,
    generations,
    payoffs = true,
    positions = null,
  }: TreeParams<'treeDrawing'>,
  most = MAX_FIGURE_NODES,
): TreeDrawing {
  const wanted = generations ?? Infinity;
  const { shown, overflows } = folds
    ? { shown: unfolded(open, folds).shown, overflows: false }
    : firstNodes(open, wanted, most);
  const marking = markOverlay(open, overlay, answers);
  const kept = (marking.shown ?? shown).filter(({ depth }) => depth - shown[0].depth < wanted);
  const slice = describeNodes(open, kept, overlay, marking, positions);
  const { nodes, offset } = slice;
  const ends = nodes.filter(({ player }) => player === null);
  if (!payoffs) for (const end of ends) end.text = '';
  const notes = [
    ...(offset > 0
      ? [`Drawn from ${pluralise(offset, 'move')} into the game, after ${historyOf(kept[0])}.`]
      : []),
    ...(payoffs && ends.length > 0 ? describePayoffs(slice) : []),
    ...(marking.notesOn?.(nodes) ?? marking.notes),
    ...describeHidden(nodes),
  ];
  return { slice: { ...slice, notes }, overflows };
}

/** The whole tree with no marks, for a graph editor to place its nodes by. Null if it is too large. */
export function bareSlice(open: OpenTree): TreeSlice | null {
  const { nodes } = open.tree;
  if (nodes.length > MAX_PICTURED_NODES) return null;
  const overlay = { kind: 'none' } as const;
  return describeNodes(open, nodes, overlay, markOverlay(open, overlay, false), 'none');
}
