import type { TreeView } from './build';
import {
  describeExcess,
  MAX_PAGES,
  pageName,
  refuseTree,
  type Room,
} from '../../../document/figure';
import { cutNote } from '../../../document/pieces';
import { columnName } from '../../../document/table';
import { nodesOfPart, type PartNode } from '../../../document/tree-pages';
import { textWidth } from '../../../figure/font';
import { rightOf, topOf, type Point, type Rect, type Size } from '../../../figure/geometry';
import { framed } from '../../../figure/graphics';
import { NOTE_FONT, rectBetween } from '../../../figure/metrics';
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
import { firstGenerations, generationCount } from '../../drawing/branches';
import {
  BADGE_WIDTH,
  cutIntoPages,
  GENERATION_HEAD,
  heightOf,
  indentOf,
  NODE_GAP,
  PART_GAP,
  PART_HEAD,
  SHELF_GAP,
  type Row,
} from './cutting';
import type { ViewNode } from '../../drawing/drawing';

// A game's tree on several pages. Each page holds one or more parts, which grow to the right.

const TURNED = 'Too large to fit top down, so drawn left to right.';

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
  /** The ids of the nodes that stand on shelves. */
  shelved: Set<string>;
}

/** With no room, any part of it fits. */
function refuse(view: TreeView, room: Room | null, excess: string): never {
  const fits = (generations: number): boolean =>
    !room || cutIntoPages(firstGenerations(view, generations), room).cuts.pageCount <= MAX_PAGES;
  refuseTree(excess, generationCount(view), fits);
}

/** Refuses a tree that the worker could not unfold whole. */
export function checkWhole(view: TreeView, room: Room | null): void {
  if (view.overflows) refuse(view, room, 'This tree is too large to draw whole.');
}

/**
 * Each node's row in its part. An end has a row to itself. Any other node is midway between its
 * children, or in a spreadsheet is level with the first.
 */
function rowsOf(nodes: PartNode<Row>[], isSheet: boolean): Map<PartNode<Row>, number> {
  const ends = nodes.filter(({ children }) => children.length === 0);
  const rows = new Map(ends.map((end, row) => [end, row]));
  for (const at of [...nodes].reverse()) {
    const below = at.children.map((child) => rows.get(child) ?? 0);
    if (below.length === 0) continue;
    rows.set(at, isSheet ? below[0] : (below[0] + below[below.length - 1]) / 2);
  }
  return rows;
}

/** "gen. 5, A", with the mover if the whole column has the same one. */
function generationHeading(branches: Row[]): string {
  const movers = new Set(branches.map(({ node }) => node.player));
  const name = `gen. ${branches[0].depth + 1}`;
  return movers.size === 1 ? `${name}, ${branches[0].node.player}` : name;
}

/** "Col. E". A bare letter would be taken for a player. */
function columnHeading([{ depth }]: Row[]): string {
  return `Col. ${columnName(depth)}`;
}

/** "14", for the node in cell C14. */
function rowNumber({ cell = '' }: ViewNode): string {
  return cell.replace(/^\D+/, '');
}

/** In place of each picture's badge: "+7 each", or "+2–5 each". Empty if none has a move. */
function shelfNote(shelf: ViewNode[]): string {
  const counts = shelf.map(({ branch }) => branch?.moves ?? 0);
  const least = Math.min(...counts);
  const most = Math.max(...counts);
  if (most === 0) return '';
  return `+${least === most ? most : `${least}–${most}`}${shelf.length > 1 ? ' each' : ''}`;
}

/** A branch runs along the top of its shelf, and drops to its node. */
function shelfRoute(from: Rect, to: Rect): Point[] {
  const fork = rightOf(from) + FORK;
  const rail = topOf(to) - SHELF_GAP / 2 - 0.5;
  return [
    { x: rightOf(from), y: from.y },
    { x: fork, y: from.y },
    { x: fork, y: rail },
    { x: to.x, y: rail },
    { x: to.x, y: topOf(to) },
  ];
}

/** Places a tree's nodes, which must be the caller's own copies, on as many pages as they need. */
export function layOutPages(view: TreeView, room: Room): TreePages {
  const isTurned = view.arrangement === 'down';
  const isSheet = view.arrangement === 'sheet';
  const indent = indentOf(view);
  const noteHeight = isTurned ? PART_HEAD : 0;
  const { spacing, cuts } = cutIntoPages(view, { ...room, height: room.height - noteHeight });
  if (cuts.pageCount > MAX_PAGES) refuse(view, room, describeExcess(cuts.pageCount));

  const pitch = 2 * Math.max(room.height, heightOf(cuts.inOrder[0], spacing));
  const pages = Array.from({ length: cuts.pageCount }, (): TreePage => ({
    width: 0,
    height: 0,
    words: [],
    copies: [],
  }));
  const sources = new Map<string, string>();
  const shelved = new Set<string>();
  const xOf = (column: number): number =>
    indent + 1 + spacing.node.width / 2 + column * spacing.pitch;

  function write(page: number, node: ViewNode, shape: Label): void {
    const width = textWidth(shape.content, shape.size, shape.bold);
    pages[page].words.push({ node: node.id, shape });
    pages[page].width = Math.max(
      pages[page].width,
      shape.x + (shape.align === 'start' ? width : width / 2),
    );
  }

  function shelve(page: number, shelf: ViewNode[], { x, y }: Point): void {
    const note = shelfNote(shelf);
    for (const [index, node] of shelf.entries()) {
      const place = { x: x + index * (spacing.node.width + NODE_GAP), y };
      Object.assign(node, place, spacing.node, { branch: undefined });
      shelved.add(node.id);
    }
    const last = shelf[shelf.length - 1];
    const style: TextStyle = { size: NOTE_FONT, colour: LIGHT.muted, align: 'start' };
    if (note !== '') write(page, last, label(rightOf(last) + 6, y, note, style));
    pages[page].width = Math.max(pages[page].width, rightOf(last) + 4);
  }

  for (const [order, part] of cuts.inOrder.entries()) {
    const page = cuts.pageOf(part);
    const filled = pages[page];
    const root = part.root.node.node;
    let top = page * pitch + (filled.height > 0 ? filled.height + PART_GAP : 0);
    if (isTurned && order === 0) {
      const style: TextStyle = { size: NOTE_FONT, colour: LIGHT.muted, align: 'start' };
      write(page, root, label(0, top + noteHeight / 2, TURNED, style));
      top += noteHeight;
    }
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
    const rows = rowsOf(
      members.map(({ at }) => at),
      isSheet,
    );
    const columns: Row[][] = [];
    for (const { at, column } of members) {
      const { node } = at.node;
      const place = {
        x: xOf(column),
        y: top + GENERATION_HEAD + ((rows.get(at) ?? 0) + 0.5) * spacing.row,
      };
      columns[column] ??= [];
      columns[column].push(at.node);
      if (isSheet && at.children.length === 0) {
        const style: TextStyle = { size: NOTE_FONT, colour: LIGHT.muted, align: 'end' };
        write(page, node, label(indent - 8, place.y, rowNumber(node), style));
      }
      if (at === part.root && part.source) {
        const id = `copy ${order}`;
        filled.copies.push({ id, node: node.id, ...place });
        const children = at.children.flatMap((child) => child.node.shelf ?? child.node.node);
        for (const child of children) sources.set(child.id, id);
        continue;
      }
      if (at.node.shelf) {
        shelve(page, at.node.shelf, place);
        continue;
      }
      Object.assign(node, place, spacing.node);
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
      const text = isSheet ? columnHeading(branches) : generationHeading(branches);
      const heading = label(xOf(column), top + 8, text, style);
      write(
        page,
        branches[0].node,
        column === 0 ? { ...heading, x: indent, align: 'start' } : heading,
      );
    }
    filled.height = top + GENERATION_HEAD + part.rows * spacing.row - page * pitch;
  }

  const pageAt = ({ y }: Point): number => Math.floor(y / pitch);
  const byId = new Map(view.nodes.map((node) => [node.id, node]));
  for (const node of view.nodes) {
    const first = byId.get(node.repeatOf ?? '');
    // In a spreadsheet, a repeat names the cell instead.
    if (first && pages.length > 1 && !isSheet)
      write(
        pageAt(node),
        node,
        cutNote(rightOf(node) + 32, node.y, pageName(room, pageAt(first)), 'start'),
      );
  }
  return { view: { ...view, downward: false }, pitch, pages, sources, shelved };
}

/** Shares out a scene of all the pages' nodes, or of some of them, among the pages. */
export function pageGraphics(
  { pitch, pages, sources, shelved }: TreePages,
  scene: Scene,
): Graphic[] {
  const boxes = new Map(scene.boxes.map((box) => [box.id, box]));
  const scenes = pages.map((): Scene => ({ palette: scene.palette, boxes: [], arrows: [] }));
  const sceneAt = ({ y }: Point): Scene => scenes[Math.max(0, Math.floor(y / pitch))];
  for (const box of scene.boxes) sceneAt(box).boxes.push(box);
  for (const { id, node, x, y } of pages.flatMap(({ copies }) => copies)) {
    for (const prefix of ['', 'tag ']) {
      const original = boxes.get(prefix + node);
      const body = boxes.get(node);
      if (!original || !body) continue;
      const place = { x: x + original.x - body.x, y: y + original.y - body.y };
      const copy = { ...original, ...place, id: prefix + id };
      boxes.set(copy.id, copy);
      sceneAt({ x, y }).boxes.push(copy);
    }
  }
  for (const arrow of scene.arrows) {
    const to = boxes.get(arrow.to);
    const from = boxes.get(sources.get(arrow.to) ?? arrow.from);
    if (!from || !to) continue;
    const route = shelved.has(to.id) ? shelfRoute(from, to) : arrow.route;
    sceneAt(to).arrows.push({ ...arrow, from: from.id, route });
  }

  const width = Math.max(...pages.map((each) => each.width));
  return pages.map(({ height, words }, page) => {
    const written = words.filter(({ node }) => boxes.has(node)).map(({ shape }) => shape);
    const part = rectBetween(0, page * pitch, width, page * pitch + height);
    return framed([...sceneShapes(scenes[page]), ...written], part);
  });
}
