// Putting a drawn node's moves in another order.
import type { SearchSettings } from '../../../search/settings';
import { childrenIn, type SliceNode } from '../tree/slice';

/** A node and the others that its parent's moves lead to, as they are drawn. The root has none. */
export function siblingsOf<Node extends SliceNode>(nodes: readonly Node[], id: number): Node[] {
  const parent = nodes.find((node) => node.id === id)?.parent ?? null;
  return parent === null ? [] : nodes.filter((node) => node.parent === parent);
}

/** The order that is drawn, with one node moved to another place among its siblings. */
export function withNodeMoved(
  { order, handOrder }: SearchSettings,
  nodes: readonly SliceNode[],
  id: number,
  place: number,
): SearchSettings['handOrder'] {
  // An order made by hand is kept at the nodes that are now folded away.
  const orders = order === 'hand' ? { ...handOrder } : {};
  for (const [index, children] of childrenIn(nodes).entries()) {
    if (children.length === 0) continue;
    const parent = nodes[index];
    const ids = children.map((child) => nodes[child].id);
    // Nodes are numbered in the order of their moves, and any that are not drawn are the last.
    const given = [...ids].sort((a, b) => a - b);
    if (ids.includes(id)) ids.splice(place, 0, ...ids.splice(ids.indexOf(id), 1));
    const moves = Array.from({ length: parent.moves }, (_, at) =>
      at < ids.length ? given.indexOf(ids[at]) : at,
    );
    orders[parent.id] = moves;
  }
  const isChanged = (moves: number[]): boolean => moves.some((move, at) => move !== at);
  return Object.fromEntries(Object.entries(orders).filter(([, moves]) => isChanged(moves)));
}
