// Play can reach an end only if each player's strategy allows the way to it, so those cells make a block of the
// normal form. However many ends chance makes, they fall into few blocks, and each block is filled once.
import { Cache } from '../../core/memoize';
import { CHANCE, type GameTree, type InfoSet } from '../model/tree';
import type { Strategy } from './strategies';

export interface LeafBlock {
  /** By player: the numbers of the strategies that allow these ends. */
  allowing: number[][];
  /** The ends, by id. */
  leaves: number[];
}

/** Numbers the subsets of one player's strategies as they are met. Subset 0 has them all. */
class Subsets {
  readonly members: number[][];
  private readonly byMembers = new Cache<string, number>();
  private readonly splits = new Cache<string, number[]>();

  constructor(private readonly strategies: Strategy[]) {
    this.members = [[...strategies.keys()]];
  }

  /** By action: those of a subset that take it. */
  split(subset: number, set: InfoSet): number[] {
    if (set.actions.length === 1) return [subset];
    const taking = (action: number): number[] =>
      this.members[subset].filter((each) => this.strategies[each].get(set) === action);
    return this.splits.get(`${subset} ${set.id}`, () =>
      set.actions.map((_, action) => this.numberOf(taking(action))),
    );
  }

  private numberOf(members: number[]): number {
    return this.byMembers.get(members.join(), () => this.members.push(members) - 1);
  }
}

/** `strategies` is by player. */
export function leafBlocks({ nodes }: GameTree, strategies: Strategy[][]): LeafBlock[] {
  const subsets = strategies.map((own) => new Subsets(own));
  const blocks = new Map<string, LeafBlock>();
  // `allowed` holds each player's subset that allows the way to the node.
  const waiting = [{ node: nodes[0], allowed: strategies.map(() => 0) }];
  for (let next = waiting.pop(); next; next = waiting.pop()) {
    const { node, allowed } = next;
    const { set } = node;
    if (!set) {
      const key = allowed.join();
      const allowing = allowed.map((subset, player) => subsets[player].members[subset]);
      const block = blocks.get(key) ?? { allowing, leaves: [] };
      block.leaves.push(node.id);
      blocks.set(key, block);
      continue;
    }
    const { player } = set;
    const parts = player === CHANCE ? null : subsets[player].split(allowed[player], set);
    for (const [action, child] of node.children.entries()) {
      const narrowed = [...allowed];
      if (parts) narrowed[player] = parts[action];
      waiting.push({ node: child, allowed: narrowed });
    }
  }
  return [...blocks.values()];
}

/** `counts` is how many strategies each player has. */
export function cellsOfBlock({ allowing }: LeafBlock, counts: readonly number[]): number[] {
  let cells = [0];
  for (const [player, own] of allowing.entries()) {
    const longer: number[] = [];
    for (const cell of cells)
      for (const strategy of own) longer.push(cell * counts[player] + strategy);
    cells = longer;
  }
  return cells;
}
