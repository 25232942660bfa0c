import { tooLarge } from '../../core/errors';
import { abridge, formatCount } from '../../core/text';
import type { Fraction } from '../../core/fraction';
import type { Picture } from '../../figure/pictures/picture';

export const MAX_PLAYERS = 5;
export const MAX_NODES = 300_000;
/** Stands for chance where a player's index is wanted. */
export const CHANCE = -1;

/** The nodes that their player cannot tell apart. */
export interface InfoSet {
  player: number;
  name: string;
  actions: string[];
  /** One for each action, if the player is chance. */
  chances: Fraction[];
  /** Whether those were typed as decimals. */
  inDecimals?: boolean;
  /** Its place in the tree's `sets`, its number among its player's from 1, and its nodes. */
  id: number;
  number: number;
  nodes: TreeNode[];
  /** The number that it has in the file that it was read from. */
  numberInFile?: number;
}

/** What is paid on passing a node. Those along a path add up. */
export interface Payment {
  name: string;
  payoffs: Fraction[];
}

/** A history of play. Nodes are never merged. */
export interface TreeNode {
  name: string;
  /** Null at an end. */
  set: InfoSet | null;
  payment: Payment | null;
  children: TreeNode[];
  /** In a card game: what each player holds. */
  cards?: readonly string[];
  /** In a board game, where its name is a position: draws that position. */
  picture?: () => Picture;
  /** Its place in the tree's `nodes`, where it hangs, and by which action. */
  id: number;
  parent: TreeNode | null;
  action: number;
  depth: number;
}

export interface GameTree {
  title: string;
  comment: string;
  players: string[];
  /** In prefix order, so that each comes before all that lie under it. */
  nodes: TreeNode[];
  /** Chance's too, in the order in which they are first met. */
  sets: InfoSet[];
}

export function newSet(
  player: number,
  name: string,
  actions: string[],
  chances: Fraction[] = [],
): InfoSet {
  return { player, name, actions, chances, id: -1, number: 0, nodes: [] };
}

export function newNode(
  name: string,
  set: InfoSet | null,
  children: TreeNode[] = [],
  payment: Payment | null = null,
): TreeNode {
  return { name, set, payment, children, id: 0, parent: null, action: 0, depth: 0 };
}

export function checkTreeSize(nodes: number): void {
  if (nodes > MAX_NODES)
    throw tooLarge(`A tree is limited to ${formatCount(MAX_NODES)} nodes, and this one has more.`);
}

/** Numbers and links everything under a root. Only `children` and `set` need be right beforehand. */
export function grownTree(
  words: Pick<GameTree, 'title' | 'comment' | 'players'>,
  root: TreeNode,
): GameTree {
  const nodes: TreeNode[] = [];
  const sets = new Set<InfoSet>();
  const counts = new Map<number, number>();
  root.parent = null;
  root.action = 0;
  root.depth = 0;
  const waiting = [root];
  for (let node = waiting.pop(); node; node = waiting.pop()) {
    node.id = nodes.length;
    nodes.push(node);
    const { set, children } = node;
    if (set && !sets.has(set)) {
      set.id = sets.size;
      set.number = (counts.get(set.player) ?? 0) + 1;
      set.nodes = [];
      counts.set(set.player, set.number);
      sets.add(set);
    }
    set?.nodes.push(node);
    for (let action = children.length - 1; action >= 0; action--) {
      const child = children[action];
      child.parent = node;
      child.action = action;
      child.depth = node.depth + 1;
      waiting.push(child);
    }
  }
  checkTreeSize(nodes.length);
  return {
    title: words.title,
    comment: words.comment,
    players: words.players,
    nodes,
    sets: [...sets],
  };
}

/** A label on one line, with single spaces: all that Gambit accepts. */
export function tidyLabel(text: string): string {
  return text.replace(/[\s\p{Cc}]+/gu, ' ').trim();
}

export function playerName({ players }: Pick<GameTree, 'players'>, player: number): string {
  return player === CHANCE ? 'Chance' : abridge(players[player], 30) || `Player ${player + 1}`;
}

/** What a reader sees of a name. */
function looksOf(name: string): string {
  return name
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .trim();
}

/** Names that look alike are each given their number, until no two do. */
export function toldApart(names: string[]): string[] {
  const counts = new Map<string, number>();
  for (const looks of names.map(looksOf)) counts.set(looks, (counts.get(looks) ?? 0) + 1);
  if (counts.size === names.length) return names;
  const withNumber = (name: string, index: number): string => `${name} #${index + 1}`;
  const numbered = names.map((name, index) =>
    counts.get(looksOf(name)) === 1 ? name : withNumber(name, index),
  );
  // A name may already end in the number that another has just been given.
  return new Set(numbered.map(looksOf)).size === names.length ? numbered : names.map(withNumber);
}

/** Names in files may be empty, repeated, or alike up to `most` characters. No two of these are. */
export function actionNames({ actions }: InfoSet, most = Infinity): string[] {
  return toldApart(
    actions.map((name, action) =>
      looksOf(name) === '' ? String(action + 1) : abridge(name, most),
    ),
  );
}

export function setName({ name, number, nodes }: InfoSet): string {
  return name || (nodes.length === 1 && nodes[0].name) || `set ${number}`;
}
