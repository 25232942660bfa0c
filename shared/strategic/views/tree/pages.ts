import type { Room } from '../../../document/figure';
import {
  cutTree,
  CutWords,
  nodesOfPart,
  packParts,
  type TreeLimits,
  type TreePart,
} from '../../../document/tree-pages';
import { leftOf, rightOf } from '../../../figure/geometry';
import { printLayout, tightSpacing } from './fitting';
import type { TreeLayout } from './layout';
import { bodyOf, NODE_SIZE } from './node-parts';
import { childrenIn, setSizes, type SliceNode, type TreeSlice } from './slice';

// A tree on several pages. Each page holds one or more parts, which grow to the right.

const ROW = 17;
/** Above a part: its own heading. With the movers' headings too, the second. */
export const PART_HEAD = 20;
const ALL_HEADS = PART_HEAD + 36;
export const PART_GAP = 12;
/** At the foot of a page: the line that explains the numbers of sets that a cut has parted. */
export const KEY_HEIGHT = 20;
/** No column is narrower than this. */
const MIN_COLUMN = 45;

/** A tree's nodes are known by their indices in its slice. */
type Part = TreePart<number>;

export interface PagePart {
  heading: string;
  layout: TreeLayout;
}

/** The parts of a slice, each laid out as a slice of its own. */
class PartLayouts {
  readonly children: number[][];
  /** The least height of a row. */
  readonly row: number;
  private readonly sizes: Map<number, number>;

  constructor(private readonly slice: TreeSlice) {
    this.children = childrenIn(slice.nodes);
    this.sizes = setSizes(slice.nodes);
    const [root] = slice.nodes;
    this.row = root.picture ? bodyOf(root).height : ROW;
  }

  layOut(part: Part, continuationOf: (rest: Part) => string): TreeLayout {
    const members = nodesOfPart(part).map(({ at }) => at);
    const indices = new Map(members.map(({ node }, index) => [node, index]));
    const originals = members.map(({ node }) => this.slice.nodes[node]);
    // A node that is cut off is drawn again at the head of its own part, so its set is parted too.
    const sizesHere = setSizes(originals.filter((_, index) => !members[index].continued));
    const nodes = originals.map((node, index): SliceNode => {
      const { set, parent } = node;
      const rest = index > 0 ? members[index].continued : undefined;

      const isParted = set !== null && sizesHere.get(set) !== this.sizes.get(set);
      return {
        ...node,
        parent: index > 0 && parent !== null ? (indices.get(parent) ?? null) : null,
        numbered: node.numbered === true || isParted,
        continuation: rest && continuationOf(rest),
      };
    });
    return printLayout({ ...this.slice, nodes }, 'right', tightSpacing(ROW));
  }
}

/** Stricter limits, under which a part that is too large would not be made. Null if it fits, or can be no smaller. */
function stricterLimits(
  limits: TreeLimits<number>,
  part: Part,
  { nodes, bounds }: TreeLayout,
  room: Room,
): TreeLimits<number> | null {
  const excess = PART_HEAD + bounds.height - room.height;
  if (excess > 0 && part.rows > 2)
    return { ...limits, rows: Math.max(2, part.rows - Math.ceil(excess / (2 * NODE_SIZE))) };
  if (bounds.width <= room.width) return null;

  const reachOf = ({ x, parts }: (typeof nodes)[number]): number =>
    x + rightOf(parts.extent) - leftOf(bounds);
  const furthest = nodes.reduce((best, node) => (reachOf(node) > reachOf(best) ? node : best));
  const levelsTo = ({ level }: SliceNode): number => level - nodes[0].level;
  if (furthest.continuation !== undefined && levelsTo(furthest) > 1)
    return { ...limits, cutColumns: levelsTo(furthest) };
  // The last level must go, and so must every level from the first node that stands past the edge.
  const last = nodes.reduce((max, node) => Math.max(max, levelsTo(node)), 0);
  if (last < 2) return null;
  const outside = nodes.filter(
    ({ x, player }) => player !== null && x - leftOf(bounds) > room.width,
  );
  const columns = Math.max(2, Math.min(last, ...outside.map(levelsTo)));
  return { ...limits, columns, cutColumns: Math.min(columns, limits.cutColumns) };
}

/** Columns and rows differ in size, so a tree is cut again, more finely, until every part fits. */
function fittingParts(layouts: PartLayouts, room: Room): Map<Part, number> {
  const longest = `continues on ${room.pageWord} 200, part 200`;
  const columns = Math.max(2, Math.floor(room.width / MIN_COLUMN));
  let limits: TreeLimits<number> | null = {
    childrenOf: (index) => layouts.children[index],
    rows: Math.max(2, Math.floor((room.height - ALL_HEADS) / layouts.row)),
    columns,
    cutColumns: columns,
  };
  const heights = new Map<Part, number>();
  while (limits) {
    const tried: TreeLimits<number> = limits;
    heights.clear();
    for (const part of cutTree(0, tried)) {
      const layout = layouts.layOut(part, () => longest);
      heights.set(part, PART_HEAD + layout.bounds.height + PART_GAP);
      limits = stricterLimits(tried, part, layout, room);
      if (limits) break;
    }
  }
  return heights;
}

/** How a tree is cut into pages. Their parts are laid out for good only when they are asked for. */
export function cutIntoPages(
  slice: TreeSlice,
  room: Room,
): { pageCount: number; pages(): PagePart[][] } {
  const hasSets = slice.nodes.some(({ set }) => set !== null);
  const height = room.height - (hasSets ? KEY_HEIGHT + PART_GAP : 0);
  const layouts = new PartLayouts(slice);
  const heights = fittingParts(layouts, { ...room, height });
  const pages = packParts([...heights.keys()], (part) => heights.get(part) ?? 0, height + PART_GAP);
  const words = new CutWords(pages, room);
  return {
    pageCount: words.pageCount,
    pages() {
      const filled = Array.from({ length: words.pageCount }, (): PagePart[] => []);
      for (const part of words.inOrder) {
        filled[words.pageOf(part)].push({
          heading: pages.size > 1 ? words.heading(part) : '',
          layout: layouts.layOut(part, (rest) => words.continuation(rest)),
        });
      }
      return filled;
    },
  };
}
