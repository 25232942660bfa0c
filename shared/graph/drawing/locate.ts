import {
  positionKey,
  unfolds,
  type PositionRef,
  type Drawing,
  type ViewEdge,
  type ViewNode,
} from './drawing';

/** Finds positions and lines among a view's nodes. */
export class Locator {
  readonly nodes: ReadonlyMap<string, ViewNode>;
  private readonly outgoing = new Map<string, ViewEdge[]>();
  private readonly incoming = new Map<string, ViewEdge[]>();
  private readonly firstNodes = new Map<string, ViewNode>();

  constructor(readonly view: Drawing) {
    this.nodes = new Map(view.nodes.map((node) => [node.id, node]));
    for (const node of view.nodes) {
      this.outgoing.set(node.id, []);
      this.incoming.set(node.id, []);
      if (!this.firstNodes.has(this.key(node))) this.firstNodes.set(this.key(node), node);
    }
    for (const edge of view.edges) {
      this.outgoing.get(edge.from)?.push(edge);
      this.incoming.get(edge.to)?.push(edge);
    }
  }

  private key(solved: PositionRef): string {
    return this.view.seated ? positionKey(solved) : solved.position;
  }

  edgesFrom(id: string): ViewEdge[] {
    return this.outgoing.get(id) ?? [];
  }

  edgesTo(id: string): ViewEdge[] {
    return this.incoming.get(id) ?? [];
  }

  /** Whether a move is the winner's, and keeps the win. */
  isWinning(edge: ViewEdge): boolean {
    const from = this.nodes.get(edge.from);
    const to = this.nodes.get(edge.to);
    if (!from || !to) return false;
    if (this.view.seated) return from.winner === from.side && to.winner === from.side;
    return from.outcome === 'win' && to.outcome === 'loss';
  }

  edge(from: string, to: string): ViewEdge | undefined {
    return this.edgesFrom(from).find((edge) => edge.to === to);
  }

  private child(parent: ViewNode, solved: PositionRef): ViewNode | undefined {
    return this.edgesFrom(parent.repeatOf ?? parent.id)
      .map(({ to }) => this.nodes.get(to))
      .find((node) => node?.position === solved.position);
  }

  /**
   * The node for each position of a line, where it has one. In a tree the line is followed down from
   * its step `rootStep` at the root, or else from where it first appears, jumping at each repeat.
   */
  trace(line: readonly PositionRef[], rootStep?: number): (ViewNode | undefined)[] {
    if (!unfolds(this.view)) return line.map((solved) => this.firstNodes.get(this.key(solved)));
    const [root] = this.view.nodes;
    const atRoot =
      rootStep ?? line.findIndex((solved) => positionKey(solved) === positionKey(root));
    let node: ViewNode | undefined;
    return line.map((solved, step) => {
      if (step === Math.max(0, atRoot)) node = this.firstNodes.get(this.key(solved));
      else node &&= this.child(node, solved);
      return node;
    });
  }

  /** The edges between the consecutive nodes of a trace. */
  edgesAlong(trace: readonly (ViewNode | undefined)[]): ViewEdge[] {
    return trace.flatMap((node, step) => {
      const previous = trace[step - 1];
      return (node && previous && this.edge(previous.repeatOf ?? previous.id, node.id)) ?? [];
    });
  }

  /** In a tree: the nodes from the root down to this one. */
  pathTo(id: string): ViewNode[] {
    const path: ViewNode[] = [];
    for (let at: string | undefined = id; at !== undefined; at = this.edgesTo(at).at(-1)?.from) {
      const node = this.nodes.get(at);
      if (node) path.push(node);
    }
    return path.reverse();
  }
}
