import { childrenIn, setSizes, type SliceNode } from './slice';

// An information set's line is straight, so its nodes must stand in one column whatever their depths.

export interface TreeColumns {
  /** By node: its column, which is past its parent's. */
  columns: number[];
  /** The nodes that each line joins, in their order across the tree. */
  links: number[][];
  /** The sets that no one line can join, such as one with a node under another of its own. */
  parted: Set<number>;
}

/** A topological sort, in which a set waits until the parents of all its nodes have their columns. */
export function assignColumns(nodes: readonly SliceNode[]): TreeColumns {
  const children = childrenIn(nodes);
  const unplaced = setSizes(nodes);
  const result: TreeColumns = { columns: nodes.map(() => 0), links: [], parted: new Set() };
  const waiting = new Map<number, number[]>();
  const ready = [0];

  function columnAfterParent(index: number): number {
    const { parent } = nodes[index];
    return parent === null ? 0 : result.columns[parent] + 1;
  }

  function place(members: number[]): void {
    const column = members.reduce((max, index) => Math.max(max, columnAfterParent(index)), 0);
    for (const index of members) {
      result.columns[index] = column;
      for (const child of children[index]) ready.push(child);
    }
    if (members.length > 1) result.links.push(members.sort((a, b) => a - b));
  }

  function release(set: number, members: number[]): void {
    waiting.delete(set);
    unplaced.set(set, (unplaced.get(set) ?? 0) - members.length);
    place(members);
  }

  function placeReadyNodes(): void {
    for (let index = ready.pop(); index !== undefined; index = ready.pop()) {
      const { set } = nodes[index];
      if (set === null) {
        place([index]);
        continue;
      }
      const members = waiting.get(set) ?? [];
      members.push(index);
      waiting.set(set, members);
      if (members.length === unplaced.get(set)) release(set, members);
    }
  }

  placeReadyNodes();
  // Any set that is left waits for itself, or for another that does. This loop also meets those added meanwhile.
  for (const [set, members] of waiting) {
    result.parted.add(set);
    release(set, members);
    placeReadyNodes();
  }
  return result;
}
