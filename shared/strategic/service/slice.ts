import { isZero, ONE, showExact, total } from '../../core/fraction';
import { abridge, pluralise } from '../../core/text';
import { leavesOf, reachChances, type Behaviour } from '../analysis/payoffs';
import type { TreeFolds } from '../model/source';
import { CHANCE, type TreeNode } from '../model/tree';
import type { Overlay } from '../results';
import type { SliceNode, TreeSlice } from '../views/slice';
import { outcomeText, reachUnder } from './chances';
import { countingOf } from './counting';
import type { TreeParams } from './methods';
import { namesAt, nodeOf, showPayoff, solutionOf, type OpenTree } from './open';
import { idleSets } from './solution';
import { pickedPlay } from './strategies';

export const MAX_DRAWN = 1000;
/** A tree opens with as many levels as keep it within these. */
const OPENING = { breadth: 36, levels: 12 };
const MAX_FAN = 250;
const [LONGEST_ACTION, LONGEST_NUMBER, LONGEST_TAG] = [16, 12, 12];

type Marks = (node: TreeNode) => Partial<SliceNode>;

function openingLevels(root: TreeNode): number {
  let [level, breadth] = [[root], 1];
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
  const [open, shut] = [new Set(opened), new Set(closed)];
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

function followed(open: OpenTree, behaviour: Behaviour): Marks {
  const reach = reachChances(open.tree, behaviour);
  return ({ id }) => ({ weight: isZero(reach[id]) ? 'faint' : 'strong' });
}

function answerMarks(open: OpenTree, notes: string[]): Marks {
  const solution = solutionOf(open);
  if (!solution.method || open.tree.players.length === 0) return () => ({});
  const { behaviour, byNode } = solution;
  const idle = idleSets(open);
  notes.push(
    `Heavy branches are best play${byNode ? ', and beside each node is what it is worth' : ', with their chances where it mixes'}.`,
  );
  return ({ id, parent, action, set }) => {
    const chance =
      parent?.set && parent.set.player !== CHANCE && !idle(parent.set)
        ? behaviour(parent.set, action)
        : null;
    const mixed = chance && !isZero(chance) && !chance.equals(ONE);
    return {
      ...(chance && { weight: isZero(chance) ? 'faint' : 'strong' }),
      ...(mixed && { chance: showExact(chance, LONGEST_NUMBER) }),
      ...(set &&
        byNode && {
          note: byNode[id].map((payoff) => showPayoff(open, payoff, LONGEST_NUMBER)).join(', '),
        }),
    };
  };
}

function marksOf(open: OpenTree, overlay: Overlay, answers: boolean, notes: string[]): Marks {
  const solved = (): Marks => (answers ? answerMarks(open, notes) : () => ({}));
  switch (overlay.kind) {
    case 'none':
      return solved();
    case 'strategies':
    case 'chance': {
      const { behaviour, picked } = pickedPlay(open, overlay.picks);
      const any = picked.some(Boolean);
      if (any)
        notes.push(
          `Heavy branches can arise under the picked ${picked.filter(Boolean).length > 1 ? 'strategies' : 'strategy'}.`,
        );
      const lines = any ? followed(open, behaviour) : solved();
      if (overlay.kind === 'strategies' && !picked.every(Boolean)) return lines;
      const { reach } = reachUnder(open, overlay.picks, answers);
      const steered = !total(leavesOf(open.tree).map(({ id }) => reach[id])).equals(ONE);
      notes.push(
        `After each end is its probability${steered ? ', if the players steer toward it' : ''}.`,
      );
      return (node) => ({
        ...lines(node),
        ...(!node.set &&
          !isZero(reach[node.id]) && { note: showExact(reach[node.id], LONGEST_NUMBER) }),
      });
    }
    case 'count': {
      const counting =
        overlay.player < open.tree.players.length ? countingOf(open, overlay.player) : null;
      if (counting)
        notes.push(
          `Counting ${open.overview.players[overlay.player]}’s reduced strategies: + marks a sum, and × a product.`,
        );
      return (node) => {
        const count = counting?.at(node);
        return count && count.step <= overlay.step
          ? { note: count.text, lit: count.step === overlay.step && node.set !== null }
          : {};
      };
    }
    case 'play': {
      const at = nodeOf(open, overlay.node);
      const path = new Set<TreeNode | null>();
      for (let node: TreeNode | null = at; node && !at.set; node = node.parent) path.add(node);
      notes.push(
        at.set ? 'You are at one of the ringed nodes.' : 'The heavy line is how the game went.',
      );
      return (node) =>
        at.set
          ? { lit: node.set === at.set }
          : { weight: path.has(node) ? 'strong' : 'faint', lit: node === at };
    }
  }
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
  const notes =
    players.length > 0
      ? [`Payoffs are ${players.length > 1 ? 'in the order' : 'for'} ${players.join(', ')}.`]
      : [];
  const marks = marksOf(open, overlay, answers, notes);
  const chosenSet = overlay.kind === 'none' ? open.tree.nodes.at(chosen)?.set : null;
  const nodes = shown.map((node): SliceNode => {
    const { id, parent, set, action, children } = node;
    const above = node === root ? null : parent?.set;
    const hidden = set && set.player !== CHANCE && set.nodes.length > 1;
    return {
      ...{ id, parent: (parent && indices.get(parent)) ?? null, level: node.depth - root.depth },
      ...{ player: set?.player ?? null, set: hidden ? set.id : null },
      text: set ? tagOf(open, node) : outcomeText(open, node, LONGEST_NUMBER),
      action: above ? abridge(namesAt(above)[action], LONGEST_ACTION) : '',
      chance: above?.player === CHANCE ? showExact(above.chances[action], LONGEST_NUMBER) : '',
      ...{ weight: 'plain', note: '', lit: hidden === true && set === chosenSet },
      ...{ moves: children.length, hidden: children.filter((child) => !indices.has(child)).length },
      ...marks(node),
    };
  });
  const cut = nodes.filter(({ moves, hidden }) => hidden > 0 && hidden < moves).length;
  if (nodes.some(({ moves, hidden }) => hidden > 0 && hidden === moves))
    notes.push('A badge such as …3 counts moves not drawn.');
  if (cut > 0)
    notes.push(`At ${pluralise(cut, 'node')} only the first ${MAX_FAN} moves are drawn.`);
  return {
    players,
    nodes,
    levels,
    deepest,
    offset: root.depth,
    above: root.parent?.id ?? null,
    notes,
  };
}
