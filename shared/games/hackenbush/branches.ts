import { incidence, type HackenbushEdge } from '../../figure/pictures/hackenbush-graph';

/** All that hangs from one vertex by one edge, or by one block of cycles. */
export type HackenbushBranch = { root: number } & (
  | { kind: 'edge'; edge: number; /** Null for a loop. */ top: number | null }
  | { kind: 'tangle'; edges: number[]; /** Its value if all its edges were green. */ green: number }
);

/**
 * Some bare edges as branches, each after those that hang from its top. A tangle takes in everything
 * above it. It is a depth-first search for bridges, with the fusion principle applied on the way.
 */
export function branchesOf(
  edges: readonly HackenbushEdge[],
  among: readonly number[],
): HackenbushBranch[] {
  const meeting = incidence(edges, among);
  const depths = new Int32Array(meeting.length).fill(-1);
  const used = new Uint8Array(edges.length);
  const order: number[] = [];
  const branches: HackenbushBranch[] = [];

  /** Gives the least depth that is joined to the vertex's descendants, and their value when green. */
  function visit(root: number, depth: number): { low: number; green: number } {
    depths[root] = depth;
    let low = depth;
    let green = 0;
    for (const edge of meeting[root]) {
      if (used[edge]) continue;
      used[edge] = 1;
      const firstEdge = order.length;
      order.push(edge);
      const firstBranch = branches.length;
      const top = edges[edge].from + edges[edge].to - root;
      if (depths[top] >= 0) {
        if (top === root) branches.push({ kind: 'edge', root, edge, top: null });
        low = Math.min(low, depths[top]);
        green = green ^ 1;
        continue;
      }
      const above = visit(top, depth + 1);
      const worth = above.low > depth ? above.green + 1 : above.green ^ 1;
      if (above.low > depth) branches.push({ kind: 'edge', root, edge, top });
      else if (above.low === depth)
        branches.splice(firstBranch, Infinity, {
          kind: 'tangle',
          root,
          edges: order.slice(firstEdge),
          green: worth,
        });
      low = Math.min(low, above.low);
      green = green ^ worth;
    }
    return { low, green };
  }
  visit(0, 0);
  return branches;
}

/** For a vertex: how many edges lie beneath it, one under another, before any vertex with a second branch. */
export function stemLengths(branches: readonly HackenbushBranch[]): (vertex: number) => number {
  const branchCounts: Partial<Record<number, number>> = {};
  for (const { root } of branches) branchCounts[root] = (branchCounts[root] ?? 0) + 1;
  const lengths: Partial<Record<number, number>> = {};
  for (const branch of [...branches].reverse()) {
    if (branch.kind !== 'edge' || branch.top === null || branchCounts[branch.top] !== 1) continue;
    lengths[branch.top] = (lengths[branch.root] ?? 0) + 1;
  }
  return (vertex) => lengths[vertex] ?? 0;
}

/** At least as many as the positions that cutting can leave. */
export function mostPositions(branches: readonly HackenbushBranch[]): number {
  const counts: Partial<Record<number, number>> = {};
  for (const branch of branches) {
    const ways =
      branch.kind === 'tangle' ? 2 ** branch.edges.length : 1 + (counts[branch.top ?? -1] ?? 1);
    counts[branch.root] = (counts[branch.root] ?? 1) * ways;
  }
  return counts[0] ?? 1;
}
