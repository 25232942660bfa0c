import { textWidth } from '../figure/font';
import { NOTE_FONT, largest } from '../figure/metrics';
import { pageName, type Room } from './figure';

// Cuts a tree into parts that each fit on a page, whatever its nodes are.

/** How a tree may be cut. Each end that is drawn takes a row, and each level a column. */
export interface TreeLimits<Node> {
  childrenOf(node: Node): readonly Node[];
  rows: number;
  columns: number;
  /** A node that is cut off needs room for a note beside it, so it may stand only in so many columns. */
  cutColumns: number;
}

/** A node as it stands in one part. */
export interface PartNode<Node> {
  node: Node;
  children: PartNode<Node>[];
  /** The part that holds its moves, or the rest of them. */
  continued?: TreePart<Node>;
}

export interface TreePart<Node> {
  root: PartNode<Node>;
  /** The part that it was cut from. */
  source?: TreePart<Node>;
  rows: number;
}

/** What a node and all under it would take. */
interface Extent {
  rows: number;
  columns: number;
}

function measure<Node>(
  root: Node,
  { childrenOf }: Pick<TreeLimits<Node>, 'childrenOf'>,
): (node: Node) => Extent {
  const all = [root];
  for (const node of all) for (const child of childrenOf(node)) all.push(child);
  const extents = new Map<Node, Extent>();
  const extentOf = (node: Node): Extent => extents.get(node) ?? { rows: 1, columns: 1 };
  for (const node of all.reverse()) {
    const below = childrenOf(node).map(extentOf);
    if (below.length === 0) continue;
    extents.set(node, {
      rows: below.reduce((sum, { rows }) => sum + rows, 0),
      columns: 1 + largest(below, ({ columns }) => columns),
    });
  }
  return extentOf;
}

/** A part's nodes, each before those under it, with the column that it stands in. */
export function nodesOfPart<Node>({
  root,
}: TreePart<Node>): { at: PartNode<Node>; column: number }[] {
  const found: { at: PartNode<Node>; column: number }[] = [];
  const waiting = [{ at: root, column: 0 }];
  for (let next = waiting.pop(); next; next = waiting.pop()) {
    found.push(next);
    for (const child of [...next.at.children].reverse())
      waiting.push({ at: child, column: next.column + 1 });
  }
  return found;
}

/** Unfolds a part, whose root has its children, as far as its page allows. */
function grow<Node>(
  part: TreePart<Node>,
  limits: TreeLimits<Node>,
  extentOf: (node: Node) => Extent,
): void {
  const unfold = (at: PartNode<Node>): void => {
    at.children = limits.childrenOf(at.node).map((node) => ({ node, children: [] }));
  };
  const fitsHere = (node: Node, column: number): boolean => {
    const { rows, columns } = extentOf(node);
    return column + columns <= limits.columns && part.rows + rows - 1 <= limits.rows;
  };

  // A branch that is too large even for a page of its own must be cut further down, so it is unfolded here.
  const frontier = part.root.children.map((at) => ({ at, column: 1 }));
  for (const { at, column } of frontier) {
    const { rows, columns } = extentOf(at.node);
    const added = limits.childrenOf(at.node).length - 1;
    const isOversize = rows > limits.rows || columns > limits.columns;
    if (!isOversize || column + 1 >= limits.cutColumns || part.rows + added > limits.rows) continue;
    unfold(at);
    part.rows += added;
    for (const child of at.children) frontier.push({ at: child, column: column + 1 });
  }

  // Then whole branches are taken in, the smallest first, as each saves a cut.
  const folded = frontier.filter(({ at }) => at.children.length === 0);
  for (const { at, column } of folded.sort(
    (a, b) => extentOf(a.at.node).rows - extentOf(b.at.node).rows,
  )) {
    if (!fitsHere(at.node, column)) continue;
    part.rows += extentOf(at.node).rows - 1;
    const inside = [at];
    for (const each of inside) {
      unfold(each);
      inside.push(...each.children);
    }
  }
}

/** The parts of a tree, in the order in which a reader meets them. Between them they hold every move once. */
export function cutTree<Node>(root: Node, limits: TreeLimits<Node>): TreePart<Node>[] {
  const extentOf = measure(root, limits);
  const parts: TreePart<Node>[] = [];
  /** `skipped` is how many of the node's moves are in earlier parts. */
  interface Cut {
    at: PartNode<Node>;
    source?: TreePart<Node>;
    skipped: number;
  }
  const waiting: Cut[] = [{ at: { node: root, children: [] }, skipped: 0 }];
  for (let cut = waiting.pop(); cut; cut = waiting.pop()) {
    const moves = limits.childrenOf(cut.at.node);
    const taken = moves.slice(cut.skipped, cut.skipped + limits.rows);
    const top = { node: cut.at.node, children: taken.map((node) => ({ node, children: [] })) };
    const part: TreePart<Node> = { root: top, source: cut.source, rows: Math.max(1, taken.length) };
    cut.at.continued = part;
    grow(part, limits, extentOf);
    parts.push(part);

    const skipped = cut.skipped + taken.length;
    if (skipped < moves.length) waiting.push({ at: top, source: part, skipped });
    for (const { at } of nodesOfPart(part).reverse()) {
      if (at.children.length === 0 && limits.childrenOf(at.node).length > 0)
        waiting.push({ at, source: part, skipped: 0 });
    }
  }
  return parts;
}

/** How far back a part may go, to fill a gap on an earlier page. */
const MAX_PAGES_BACK = 2;

/** The index of each part's page. A part never stands before the one that it was cut from. */
export function packParts<Node>(
  parts: readonly TreePart<Node>[],
  heightOf: (part: TreePart<Node>) => number,
  pageHeight: number,
): Map<TreePart<Node>, number> {
  const pages = new Map<TreePart<Node>, number>();
  const used: number[] = [];
  for (const part of parts) {
    const height = heightOf(part);
    let page = Math.max(
      used.length - 1 - MAX_PAGES_BACK,
      (part.source && pages.get(part.source)) ?? 0,
    );
    while (page < used.length && used[page] + height > pageHeight) page++;
    used[page] = (used.at(page) ?? 0) + height;
    pages.set(part, page);
  }
  return pages;
}

/** What a reader is told at the cuts of a tree whose parts have been given their pages. */
export class CutWords<Node> {
  /** Parts are numbered page by page. */
  readonly inOrder: TreePart<Node>[];
  private readonly numbers: Map<TreePart<Node>, number>;

  constructor(
    private readonly pages: Map<TreePart<Node>, number>,
    private readonly room: Room,
  ) {
    this.inOrder = [...pages.keys()].sort((a, b) => this.pageOf(a) - this.pageOf(b));
    this.numbers = new Map(this.inOrder.map((part, index) => [part, index + 1]));
  }

  get pageCount(): number {
    return this.pageOf(this.inOrder[this.inOrder.length - 1]) + 1;
  }

  pageOf(part: TreePart<Node>): number {
    return this.pages.get(part) ?? 0;
  }

  /** "page 3, part 7", or only "part 7" if there is one page. */
  whereIs(part: TreePart<Node>): string {
    const name = `part ${this.numbers.get(part) ?? 0}`;
    return this.pageCount === 1 ? name : `${pageName(this.room, this.pageOf(part))}, ${name}`;
  }

  continuation(part: TreePart<Node>): string {
    return `continues ${this.pageCount === 1 ? 'in' : 'on'} ${this.whereIs(part)}`;
  }

  heading(part: TreePart<Node>): string {
    const name = `Part ${this.numbers.get(part) ?? 0}`;
    const from = part.source ? `${name}, from ${this.whereIs(part.source)}` : name;
    const rest = part.root.continued;
    return rest ? `${from}. Its first node has more moves: see ${this.whereIs(rest)}` : from;
  }
}

/** The most room that `continuation` can take. */
export function continuationWidth({ pageWord }: Room): number {
  return textWidth(`continues on ${pageWord} 200, part 2000`, NOTE_FONT);
}
