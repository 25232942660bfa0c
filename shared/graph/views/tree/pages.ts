import type { TreeView } from './build';
import {
  describeExcess,
  MAX_PAGES,
  pageName,
  refuseTree,
  type Room,
} from '../../../document/figure';
import { cutNote } from '../../../document/pieces';
import {
  continuationWidth,
  cutTree,
  CutWords,
  nodesOfPart,
  packParts,
  type PartNode,
  type TreeLimits,
  type TreePart,
} from '../../../document/tree-pages';
import { textWidth } from '../../../figure/font';
import { rightOf, type Point, type Size } from '../../../figure/geometry';
import { framed } from '../../../figure/graphics';
import {
  NODE_HEIGHT,
  nodeWidth,
  NOTE_FONT,
  rectBetween,
  noteWidth,
  largest,
} from '../../../figure/metrics';
import { LIGHT } from '../../../figure/palette';
import { FORK, type Scene } from '../../../figure/scene';
import { sceneShapes } from '../../../figure/scene-shapes';
import {
  label,
  type Graphic,
  type Label,
  type Shape,
  type TextStyle,
} from '../../../figure/shapes';
import { branchesOf, firstGenerations, generationCount } from '../../drawing/branches';
import type { Branch } from '../../drawing/tree-layout';
import type { ViewNode } from '../../drawing/drawing';

// A game's tree on several pages. Each page holds one or more parts, which grow to the right.

const ROW = NODE_HEIGHT + 4;
/** Above a part's first row: its own heading, and those of its generations. */
const PART_HEAD = 20;
const GENERATION_HEAD = 22;
const PART_GAP = 10;
/** Right of a node: room for a badge that counts its moves, and for a repeat's page. */
const BADGE_WIDTH = 40;
const REPEAT_WIDTH = 106;

interface ColumnSpacing {
  nodeWidth: number;
  pitch: number;
}

/** One page, before it is painted. */
interface TreePage extends Size {
  /** The headings and the notes at cuts, each with the node that it is about. */
  words: { node: string; shape: Shape }[];
  /** A part begins with a second box for the node that it was cut from. */
  copies: (Point & { id: string; node: string })[];
}

export interface TreePages {
  /** The nodes of all the pages. Each filled lies `pitch` below the one before. */
  view: TreeView;
  pitch: number;
  pages: TreePage[];
  /** By the id of a node, the copy that its branch comes from, if it comes from one. */
  sources: Map<string, string>;
}

function spacingOf({ nodes, edges }: TreeView): ColumnSpacing {
  const width = nodeWidth(nodes);
  const action = largest(edges, (edge) => noteWidth(edge.action));
  return { nodeWidth: width, pitch: width + FORK + action + 6 };
}

function limitsOf(view: TreeView, spacing: ColumnSpacing, room: Room): TreeLimits<Branch> {
  let trailing = 2;
  if (view.nodes.some(({ branch }) => branch?.open === false)) trailing = BADGE_WIDTH;
  if (view.nodes.some(({ repeatOf }) => repeatOf)) trailing = REPEAT_WIDTH;
  const columnsLeaving = (spare: number): number =>
    Math.max(2, Math.floor((room.width - spare - spacing.nodeWidth) / spacing.pitch) + 1);
  return {
    childrenOf: ({ children }) => children,
    rows: Math.max(2, Math.floor((room.height - PART_HEAD - GENERATION_HEAD) / ROW)),
    columns: columnsLeaving(trailing),
    cutColumns: columnsLeaving(continuationWidth(room) + 8),
  };
}

function heightOf({ rows }: TreePart<Branch>): number {
  return PART_HEAD + GENERATION_HEAD + rows * ROW + PART_GAP;
}

function cutIntoPages(view: TreeView, room: Room): CutWords<Branch> {
  const parts = cutTree(branchesOf(view)[0], limitsOf(view, spacingOf(view), room));
  return new CutWords(packParts(parts, heightOf, room.height + PART_GAP), room);
}

/** With no room, any part of it fits. */
function refuse(view: TreeView, room: Room | null, excess: string): never {
  const fits = (generations: number): boolean =>
    !room || cutIntoPages(firstGenerations(view, generations), room).pageCount <= MAX_PAGES;
  refuseTree(excess, generationCount(view), fits);
}

/** Refuses a tree that the worker could not unfold whole. */
export function checkWhole(view: TreeView, room: Room | null): void {
  if (view.overflows) refuse(view, room, 'This tree is too large to draw whole.');
}

/** Each node's row in its part. An end has a row to itself, and any other node is midway between its children. */
function rowsOf(nodes: PartNode<Branch>[]): Map<PartNode<Branch>, number> {
  const ends = nodes.filter(({ children }) => children.length === 0);
  const rows = new Map(ends.map((end, row) => [end, row]));
  for (const at of [...nodes].reverse()) {
    const below = at.children.map((child) => rows.get(child) ?? 0);
    if (below.length > 0) rows.set(at, (below[0] + below[below.length - 1]) / 2);
  }
  return rows;
}

/** "gen. 5, A", with the mover if the whole column has the same one. */
function generationHeading(branches: Branch[]): string {
  const movers = new Set(branches.map(({ node }) => node.player));
  const name = `gen. ${branches[0].depth + 1}`;
  return movers.size === 1 ? `${name}, ${branches[0].node.player}` : name;
}

/** Places a tree's nodes, which must be the caller's own copies, on as many pages as they need. */
export function layOutPages(view: TreeView, room: Room): TreePages {
  const spacing = spacingOf(view);
  const cuts = cutIntoPages(view, room);
  if (cuts.pageCount > MAX_PAGES) refuse(view, room, describeExcess(cuts.pageCount));

  const pitch = 2 * Math.max(room.height, heightOf(cuts.inOrder[0]));
  const pages = Array.from({ length: cuts.pageCount }, (): TreePage => ({
    width: 0,
    height: 0,
    words: [],
    copies: [],
  }));
  const sources = new Map<string, string>();
  const xOf = (column: number): number => 1 + spacing.nodeWidth / 2 + column * spacing.pitch;

  function write(page: number, node: ViewNode, shape: Label): void {
    const width = textWidth(shape.content, shape.size, shape.bold);
    pages[page].words.push({ node: node.id, shape });
    pages[page].width = Math.max(
      pages[page].width,
      shape.x + (shape.align === 'start' ? width : width / 2),
    );
  }

  for (const [order, part] of cuts.inOrder.entries()) {
    const page = cuts.pageOf(part);
    const filled = pages[page];
    const root = part.root.node.node;
    let top = page * pitch + (filled.height > 0 ? filled.height + PART_GAP : 0);
    if (cuts.inOrder.length > 1) {
      const style: TextStyle = {
        size: NOTE_FONT,
        colour: LIGHT.accent,
        bold: true,
        align: 'start',
      };
      write(page, root, label(0, top + PART_HEAD / 2, cuts.heading(part), style));
      top += PART_HEAD;
    }

    const members = nodesOfPart(part);
    const rows = rowsOf(members.map(({ at }) => at));
    const columns: Branch[][] = [];
    for (const { at, column } of members) {
      const { node } = at.node;
      const place = {
        x: xOf(column),
        y: top + GENERATION_HEAD + ((rows.get(at) ?? 0) + 0.5) * ROW,
      };
      columns[column] ??= [];
      columns[column].push(at.node);
      if (at === part.root && part.source) {
        const id = `copy ${order}`;
        filled.copies.push({ id, node: node.id, ...place });
        for (const child of at.children) sources.set(child.node.node.id, id);
        continue;
      }
      Object.assign(node, place, { width: spacing.nodeWidth, height: NODE_HEIGHT });
      const badge = node.branch?.open === false ? BADGE_WIDTH : 2;
      filled.width = Math.max(filled.width, rightOf(node) + badge);
      if (at !== part.root && at.continued)
        write(
          page,
          node,
          cutNote(rightOf(node) + 6, node.y, cuts.continuation(at.continued), 'start'),
        );
    }
    for (const [column, branches] of columns.entries()) {
      const style = { size: NOTE_FONT, colour: LIGHT.muted };
      const heading = label(xOf(column), top + 8, generationHeading(branches), style);
      write(page, branches[0].node, column === 0 ? { ...heading, x: 0, align: 'start' } : heading);
    }
    filled.height = top + GENERATION_HEAD + part.rows * ROW - page * pitch;
  }

  const pageAt = ({ y }: Point): number => Math.floor(y / pitch);
  const byId = new Map(view.nodes.map((node) => [node.id, node]));
  for (const node of view.nodes) {
    const first = byId.get(node.repeatOf ?? '');
    if (first && pages.length > 1)
      write(
        pageAt(node),
        node,
        cutNote(rightOf(node) + 32, node.y, pageName(room, pageAt(first)), 'start'),
      );
  }
  return { view: { ...view, downward: false }, pitch, pages, sources };
}

/** Shares out a scene of all the pages' nodes, or of some of them, among the pages. */
export function pageGraphics({ pitch, pages, sources }: TreePages, scene: Scene): Graphic[] {
  const boxes = new Map(scene.boxes.map((box) => [box.id, box]));
  const scenes = pages.map((): Scene => ({ palette: scene.palette, boxes: [], arrows: [] }));
  const sceneAt = ({ y }: Point): Scene => scenes[Math.max(0, Math.floor(y / pitch))];
  for (const box of scene.boxes) sceneAt(box).boxes.push(box);
  for (const { id, node, x, y } of pages.flatMap(({ copies }) => copies)) {
    for (const prefix of ['', 'tag ']) {
      const original = boxes.get(prefix + node);
      const body = boxes.get(node);
      if (original && body)
        sceneAt({ x, y }).boxes.push({
          ...original,
          id: prefix + id,
          x: x + original.x - body.x,
          y,
        });
    }
  }
  for (const arrow of scene.arrows) {
    const to = boxes.get(arrow.to);
    if (to) sceneAt(to).arrows.push({ ...arrow, from: sources.get(arrow.to) ?? arrow.from });
  }

  const width = Math.max(...pages.map((each) => each.width));
  return pages.map(({ height, words }, page) => {
    const written = words.filter(({ node }) => boxes.has(node)).map(({ shape }) => shape);
    const part = rectBetween(0, page * pitch, width, page * pitch + height);
    return framed([...sceneShapes(scenes[page]), ...written], part);
  });
}
