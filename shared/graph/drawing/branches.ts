import type { Branch } from './tree-layout';
import type { Drawing, ViewNode } from './drawing';

/** A tree's nodes with their children, breadth-first. */
export function branchesOf({ nodes, edges }: Pick<Drawing, 'nodes' | 'edges'>): Branch[] {
  const parents = new Map(edges.map(({ from, to }) => [to, from]));
  const branches = new Map<string, Branch>();
  for (const node of nodes) {
    const parent = branches.get(parents.get(node.id) ?? '');
    const branch = { node, depth: parent ? parent.depth + 1 : 0, children: [] };
    parent?.children.push(branch);
    branches.set(node.id, branch);
  }
  return [...branches.values()];
}

export function generationCount(view: Drawing): number {
  return (branchesOf(view).at(-1)?.depth ?? 0) + 1;
}

/** The same view with only some of its nodes, each where it was. */
export function withNodes<Drawn extends Drawing>(view: Drawn, nodes: ViewNode[]): Drawn {
  const ids = new Set(nodes.map(({ id }) => id));
  return {
    ...view,
    nodes,
    edges: view.edges.filter(({ from, to }) => ids.has(from) && ids.has(to)),
  };
}

/** A tree folded after so many generations. Its nodes must be placed afresh. */
export function firstGenerations<Tree extends Drawing>(view: Tree, generations: number): Tree {
  if (generations > generationCount(view)) return view;
  const nodes = branchesOf(view)
    .filter(({ depth }) => depth < generations)
    .map(({ node, depth }) =>
      node.branch && depth === generations - 1
        ? { ...node, branch: { ...node.branch, open: false } }
        : node,
    );
  return { ...withNodes(view, nodes), overflows: false };
}
