import { isZero, type Fraction } from '../../core/fraction';
import { memoize } from '../../core/memoize';
import type { Progress } from '../../core/progress';
import {
  CHANCE,
  grownTree,
  newNode,
  newSet,
  type GameTree,
  type InfoSet,
  type TreeNode,
} from '../model/tree';
import { bestResponse } from './best-response';
import { paidAt, reachChances } from './payoffs';
import {
  behaviourOf,
  payoffsUnder,
  playersSets,
  withBestReplies,
  type StrategyProfile,
} from './play';
import { sequenceFormPlay } from './sequence-form';

/** The nodes that begin a subgame, which is a subtree that no information set reaches out of. Each comes after those under it. */
export const subgameRoots = memoize(({ nodes }: GameTree): TreeNode[] => {
  // By node: the first and last nodes that those under it are tied to, and the last that is under it.
  const earliest = nodes.map(({ id }) => id);
  const latest = [...earliest];
  const last = [...earliest];
  const roots: TreeNode[] = [];
  for (const node of [...nodes].reverse()) {
    const { id, set, children } = node;
    if (!set) continue;
    const tied = set.player === CHANCE ? [node] : set.nodes;
    earliest[id] = children.reduce((min, child) => Math.min(min, earliest[child.id]), tied[0].id);
    latest[id] = children.reduce(
      (max, child) => Math.max(max, latest[child.id]),
      tied[tied.length - 1].id,
    );
    last[id] = last[children[children.length - 1].id];
    if (earliest[id] >= id && latest[id] <= last[id]) roots.push(node);
  }
  return roots;
});

/** A subgame as a tree of its own, in which each subgame under it is an end that pays what it is worth. */
export interface SubgameStage {
  root: TreeNode;
  tree: GameTree;
  /** The whole tree's set for each of its own. */
  originals: Map<InfoSet, InfoSet>;
}

function stageAt(whole: GameTree, root: TreeNode, worth: Map<TreeNode, Fraction[]>): SubgameStage {
  const paid = paidAt(whole);
  const copies = new Map<InfoSet, InfoSet>();
  function copyOf(node: TreeNode): TreeNode {
    const { set } = node;
    if (!set || worth.has(node))
      return newNode('', null, [], { name: '', payoffs: worth.get(node) ?? paid[node.id] });
    const copy = copies.get(set) ?? newSet(set.player, set.name, set.actions, set.chances);
    copies.set(set, copy);
    return newNode('', copy);
  }
  const top = copyOf(root);
  const waiting = [[root, top]];
  for (const [node, copy] of waiting) {
    if (!copy.set) continue;
    copy.children = node.children.map(copyOf);
    for (const [action, child] of node.children.entries())
      waiting.push([child, copy.children[action]]);
  }
  const originals = new Map([...copies].map(([set, copy]) => [copy, set]));
  return { root, tree: grownTree(whole, top), originals };
}

/** The part of a play that is in a stage. */
export function playIn({ originals }: SubgameStage, play: StrategyProfile): StrategyProfile {
  const known: StrategyProfile = new Map();
  for (const [copy, set] of originals) {
    const chances = play.get(set);
    if (chances) known.set(copy, chances);
  }
  return known;
}

/** Works back through the subgames, from the smallest. `settle` gives all the play in each. */
export function workBack(
  tree: GameTree,
  settle: (stage: SubgameStage) => StrategyProfile,
): StrategyProfile {
  const worth = new Map<TreeNode, Fraction[]>();
  const play: StrategyProfile = new Map();
  for (const root of subgameRoots(tree)) {
    const stage = stageAt(tree, root, worth);
    const settled = settle(stage);
    for (const [copy, chances] of settled) play.set(stage.originals.get(copy) ?? copy, chances);
    worth.set(root, payoffsUnder(stage.tree, settled));
  }
  return play;
}

/** A subgame-perfect equilibrium, for one player or two with perfect recall. */
export function subgamePerfectPlay(whole: GameTree, progress: Progress): StrategyProfile {
  return workBack(whole, ({ tree, root }) => {
    progress('Working back through the subgames', whole.nodes.length - root.id, whole.nodes.length);
    const movers = new Set(playersSets(tree).map(({ player }) => player));
    const unplayed: StrategyProfile = new Map();
    return withBestReplies(tree, movers.size > 1 ? sequenceFormPlay(tree, progress) : unplayed);
  });
}

/** A move that its player would not make, if a subgame were reached. */
export interface Threat {
  subgame: TreeNode;
  set: InfoSet;
  better: number;
  /** What the player gets in that subgame, and could get. */
  payoff: Fraction;
  best: Fraction;
}

function threatIn(
  { root, tree, originals }: SubgameStage,
  play: StrategyProfile,
  payoffs: Fraction[],
): Threat | null {
  const behaviour = behaviourOf(play);
  for (const [player, payoff] of payoffs.entries()) {
    const { value, choices } = bestResponse(tree, player, behaviour);
    if (value.equals(payoff)) continue;
    const reach = reachChances(tree, behaviour);
    const departures = [...choices].filter(
      ([set, better]) =>
        !behaviour(set, better)?.equals(1) && set.nodes.some(({ id }) => !isZero(reach[id])),
    );
    // Choices come last first, and the last that differs may be only a tie. The first is where the better plan begins.
    const [set, better] = departures[departures.length - 1];
    return { subgame: root, set: originals.get(set) ?? set, better, payoff, best: value };
  }
  return null;
}

/** In a smallest subgame of which a play is no equilibrium. Null if it is subgame-perfect. */
export function emptyThreat(tree: GameTree, play: StrategyProfile): Threat | null {
  const worth = new Map<TreeNode, Fraction[]>();
  for (const root of subgameRoots(tree)) {
    const stage = stageAt(tree, root, worth);
    const known = playIn(stage, play);
    const payoffs = payoffsUnder(stage.tree, known);
    const threat = threatIn(stage, known, payoffs);
    if (threat) return threat;
    worth.set(root, payoffs);
  }
  return null;
}
