import { memoize } from '../../core/memoize';
import { CHANCE, type GameTree, type InfoSet } from '../model/tree';

/**
 * One player's own choices. A sequence is the last of them on the way to a node: 0 is none, and the
 * rest are numbered set by set. With perfect recall, that last choice tells all the earlier ones.
 */
export interface Sequences {
  /** In the order first met, so that each comes after the one that leads to it. */
  sets: InfoSet[];
  count: number;
  /** By a set's number less one: the sequence of its first action, and the one that leads to it. */
  first: number[];
  before: number[];
  /** By node. */
  atNode: Int32Array;
  /** By sequence: the sets that can come next. */
  next: InfoSet[][];
  /** By sequence: the ends, by id, on the way to which it is the last. */
  ends: number[][];
  /** A set whose nodes the player could tell apart by remembering their own moves, if there is one. */
  forgetful: InfoSet | null;
}

function sequencesOf({ nodes, sets: all }: GameTree, player: number): Sequences {
  const sets = all.filter((set) => set.player === player);
  let count = 1;
  const first: number[] = [];
  for (const { actions } of sets) {
    first.push(count);
    count += actions.length;
  }
  const atNode = new Int32Array(nodes.length);
  for (const { id, parent, action } of nodes)
    if (parent)
      atNode[id] =
        parent.set?.player === player ? first[parent.set.number - 1] + action : atNode[parent.id];
  const before = sets.map((set) => atNode[set.nodes[0].id]);
  const next = Array.from({ length: count }, (): InfoSet[] => []);
  sets.forEach((set, index) => next[before[index]].push(set));
  const ends = next.map((): number[] => []);
  for (const { id, set } of nodes) if (!set) ends[atNode[id]].push(id);
  const forgetful =
    sets.find((set, index) => set.nodes.some(({ id }) => atNode[id] !== before[index])) ?? null;
  return { sets, count, first, before, atNode, next, ends, forgetful };
}

/** By player. */
export const sequences = memoize((tree: GameTree) =>
  tree.players.map((_, player) => sequencesOf(tree, player)),
);

export function hasPerfectRecall(tree: GameTree): boolean {
  return sequences(tree).every(({ forgetful }) => !forgetful);
}

export function hasPerfectInformation({ sets }: GameTree): boolean {
  return sets.every(({ player, nodes }) => player === CHANCE || nodes.length === 1);
}
