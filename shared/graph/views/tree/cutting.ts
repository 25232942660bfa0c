// Cuts a game's tree into parts, each of which grows to the right, for as few pages as can be.
import type { Room } from '../../../document/figure';
import {
  continuationWidth,
  cutTree,
  CutWords,
  packParts,
  type TreeLimits,
  type TreePart,
} from '../../../document/tree-pages';
import type { Size } from '../../../figure/geometry';
import { largest, noteWidth } from '../../../figure/metrics';
import { FORK } from '../../../figure/scene';
import { branchesOf } from '../../drawing/branches';
import { nodeSize, pictureIn, PICTURE_SCALES } from '../../drawing/content';
import type { ViewNode } from '../../drawing/drawing';
import type { Branch } from '../../drawing/tree-layout';
import type { TreeView } from './build';

/** Above a part's first row: its own heading, and those of its generations. */
export const PART_HEAD = 20;
export const GENERATION_HEAD = 22;
export const PART_GAP = 10;
/** Right of a node: room for a badge that counts its moves, and for a repeat's page. */
export const BADGE_WIDTH = 40;
const REPEAT_WIDTH = 106;
/** Between two rows, and between the pictures on a shelf. */
export const NODE_GAP = 4;
/** Between two rows, where a line runs along the top of a shelf. */
export const SHELF_GAP = 7;
/** Right of a shelf: room for the note that counts its pictures' moves. */
const SHELF_NOTE_WIDTH = 76;
const MAX_ON_SHELF = 12;

/** Left of a part: room for the numbers of its rows, if it is of a spreadsheet. */
export function indentOf({ arrangement, nodes }: TreeView): number {
  return arrangement === 'sheet' ? noteWidth(String(nodes.length).replace(/./g, '0')) + 8 : 0;
}

/**
 * What stands in one row of a column. Pictures mark their own moves, so those of the last generation
 * that have one parent may stand side by side, on a shelf. Any earlier would pass for its children.
 */
export interface Row extends Branch {
  children: Row[];
  /** If it is a shelf: all its nodes, its own first. */
  shelf?: ViewNode[];
}

export interface Spacing {
  node: Size;
  /** From one column to the next, and from one row to the next. */
  pitch: number;
  row: number;
  /** The most nodes that a shelf holds. 1 where there are no shelves. */
  across: number;
}

export interface Cutting {
  spacing: Spacing;
  cuts: CutWords<Row>;
}

function spacingOf({ nodes, edges }: TreeView, scale: number, across: number): Spacing {
  const node = nodeSize(nodes, scale);
  const action = largest(edges, (edge) => noteWidth(edge.action));
  const row = node.height + (across > 1 ? SHELF_GAP : NODE_GAP);
  return { node, pitch: node.width + FORK + action + 6, row, across };
}

function shelvesOf(ends: Row[], across: number): Row[] {
  const count = Math.ceil(ends.length / across);
  const each = Math.ceil(ends.length / count);
  return Array.from({ length: count }, (_, index) => {
    const held = ends.slice(index * each, (index + 1) * each);
    return { ...held[0], shelf: held.map(({ node }) => node) };
  });
}

/** The root's row. */
function rowsOf(view: TreeView, across: number): Row {
  const rows: Row[] = branchesOf(view);
  const deepest = largest(rows, ({ depth }) => depth);
  const isLast = ({ node, depth }: Row): boolean => depth === deepest && !node.repeatOf;
  for (const row of across > 1 ? rows : []) {
    if (row.children.length > 1 && row.children.every(isLast))
      row.children = shelvesOf(row.children, across);
  }
  return rows[0];
}

/** The room that the last column needs, right of its first node. */
function trailingWidth({ nodes }: TreeView, { node, across }: Spacing): number {
  const isFolded = nodes.some(({ branch }) => branch?.open === false);
  const shelf = (across - 1) * (node.width + NODE_GAP);
  return Math.max(
    shelf + (isFolded && across > 1 ? SHELF_NOTE_WIDTH : 2),
    isFolded ? BADGE_WIDTH : 0,
    nodes.some(({ repeatOf }) => repeatOf) ? REPEAT_WIDTH : 0,
  );
}

function limitsOf(view: TreeView, spacing: Spacing, room: Room): TreeLimits<Row> {
  const width = room.width - indentOf(view);
  const columnsLeaving = (spare: number): number =>
    Math.max(2, Math.floor((width - spare - spacing.node.width) / spacing.pitch) + 1);
  const columns = columnsLeaving(trailingWidth(view, spacing));
  return {
    childrenOf: ({ children }) => children,
    rows: Math.max(2, Math.floor((room.height - PART_HEAD - GENERATION_HEAD) / spacing.row)),
    columns,
    cutColumns: Math.min(columns, columnsLeaving(continuationWidth(room) + 8)),
  };
}

export function heightOf({ rows }: TreePart<Row>, { row }: Spacing): number {
  return PART_HEAD + GENERATION_HEAD + rows * row + PART_GAP;
}

function cutWith(view: TreeView, spacing: Spacing, room: Room): Cutting {
  const parts = cutTree(rowsOf(view, spacing.across), limitsOf(view, spacing, room));
  const pages = packParts(parts, (part) => heightOf(part, spacing), room.height + PART_GAP);
  return { spacing, cuts: new CutWords(pages, room) };
}

/** The spacings worth trying, from the best to look at to the smallest. */
function spacingsFor(view: TreeView, room: Room): Spacing[] {
  if (!pictureIn(view.nodes[0])) return [spacingOf(view, 1, 1)];
  // A spreadsheet has one node to a cell, and so no shelves.
  if (view.arrangement === 'sheet') return PICTURE_SCALES.map((scale) => spacingOf(view, scale, 1));
  const broods = branchesOf(view).filter(({ children }) =>
    children.every((child) => child.children.length === 0),
  );
  const most = Math.min(
    MAX_ON_SHELF,
    largest(broods, ({ children }) => children.length),
  );
  const lengths = new Set([1, ...[1, 2, 3, 4].map((shelves) => Math.ceil(most / shelves) || 1)]);
  const fits = (spacing: Spacing): boolean =>
    spacing.across === 1 ||
    spacing.pitch + spacing.node.width + trailingWidth(view, spacing) <= room.width;
  return PICTURE_SCALES.flatMap((scale) =>
    [...lengths].map((across) => spacingOf(view, scale, across)),
  ).filter(fits);
}

/** The fewest pages, and on one page the fewest parts. */
export function cutIntoPages(view: TreeView, room: Room): Cutting {
  const costOf = ({ cuts }: Cutting): number => (cuts.inOrder.length === 1 ? 0 : cuts.pageCount);
  const cuttings = spacingsFor(view, room).map((spacing) => cutWith(view, spacing, room));
  return cuttings.reduce((best, each) => (costOf(each) < costOf(best) ? each : best));
}
