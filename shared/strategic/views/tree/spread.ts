import { childrenIn, type SliceNode } from './slice';

// Where a tree's nodes stand across it, and which lane each has within its column.

/** A stretch along one axis. */
export interface Interval {
  start: number;
  end: number;
}

/**
 * Subtrees lie side by side, and a node is midway between its first child and its last. `reaches`
 * has the room that each node needs for itself, measured from its centre.
 */
export function spreadOf(
  nodes: readonly SliceNode[],
  reaches: readonly Interval[],
): { places: number[]; breadth: number } {
  const children = childrenIn(nodes);
  // By node: the room for all under it, and how far across from its parent it is.
  const spans = [...reaches];
  const offsets = nodes.map(() => 0);
  for (let index = nodes.length - 1; index >= 0; index--) {
    const below = children[index];
    if (below.length === 0) continue;
    let filled = 0;
    for (const child of below) {
      offsets[child] = filled - spans[child].start;
      filled = offsets[child] + spans[child].end;
    }
    const middle = (offsets[below[0]] + offsets[below[below.length - 1]]) / 2;
    for (const child of below) offsets[child] -= middle;
    const own = reaches[index];
    spans[index] = { start: Math.min(own.start, -middle), end: Math.max(own.end, filled - middle) };
  }

  const places: number[] = [];
  for (const [index, { parent }] of nodes.entries())
    places.push(parent === null ? -spans[index].start : places[parent] + offsets[index]);
  return { places, breadth: spans[0].end - spans[0].start };
}

/**
 * Gives each information set a lane within its column, which nothing else uses along its length. Its
 * link can then be one straight line through its own nodes alone.
 */
export function lanesOf(
  nodes: readonly SliceNode[],
  columns: readonly number[],
  links: readonly number[][],
): number[] {
  const linkOf = new Map(links.flatMap((link) => link.map((index) => [index, link] as const)));
  const lanes = nodes.map(() => 0);
  // By column and lane: the last node that stands there. Prefix order is also the order across.
  const taken: number[][] = [];
  for (const [index, { player }] of nodes.entries()) {
    const members = linkOf.get(index) ?? [index];
    if (player === null || members[0] !== index) continue;
    taken[columns[index]] ??= [];
    const lasts = taken[columns[index]];
    const free = lasts.findIndex((last) => last < index);
    const lane = free < 0 ? lasts.length : free;
    lasts[lane] = members[members.length - 1];
    for (const member of members) lanes[member] = lane;
  }
  return lanes;
}
