import type { Room } from '../../document/figure';
import { scenePages } from '../../document/scene-pages';
import { textWidth } from '../../figure/font';
import { headingWidth, withHeadings } from '../../figure/headings';
import { NODE_FONT } from '../../figure/metrics';
import type { Scene } from '../../figure/scene';
import type { Graphic } from '../../figure/shapes';
import { branchesOf } from '../drawing/branches';
import { placeMap } from './map/place';
import { placeTrap } from './trap/place';
import { layOutTree } from '../drawing/tree-layout';
import { placeNetwork } from './network/place';
import { checkWhole, layOutPages, pageGraphics } from './tree/pages';
import type { Arrangement, View } from '../drawing/drawing';

// Lays a view out afresh for the room that a page leaves it.

/** A view that has been placed, and how to cut a scene of it into pages. */
export interface PlacedView {
  view: View;
  pages(scene: Scene): Graphic[];
}

/** A screen's worth, for a view that keeps its natural size but whose labels have changed. */
const NATURAL_ROOM = { width: 1300, height: 930 };

const CELL_PADDING = 9;
const CELL_GAP = 3;

function cutAnywhere(view: View, room: Room | null): PlacedView {
  return { view, pages: (scene) => scenePages(scene, view, room) };
}

function withCopiedNodes(view: View): View {
  return { ...view, nodes: view.nodes.map((node) => ({ ...node })) };
}

function fits({ bounds }: View, room: Room | null): boolean {
  return !room || (bounds.width <= room.width && bounds.height <= room.height);
}

function arrangementOf({ nodes, downward }: View): Arrangement {
  if (nodes[0].cell !== undefined) return 'sheet';
  return downward ? 'down' : 'right';
}

function arranged(given: View, arrangement: Arrangement): View {
  const view = withCopiedNodes(given);
  const laid = layOutTree(branchesOf(view), view.edges, arrangement);
  return { ...view, ...laid, downward: arrangement === 'down' };
}

/** A tree keeps its arrangement and its pictures while they fit. */
function placeTree(view: View, room: Room | null): PlacedView {
  checkWhole(view, room);
  const arrangement = arrangementOf(view);
  const asGiven = arranged(view, arrangement);
  if (!room || arrangement === 'sheet' || fits(asGiven, room)) return cutAnywhere(asGiven, room);

  const plain = { ...view, nodes: view.nodes.map((node) => ({ ...node, picture: undefined })) };
  const withoutPictures = arranged(plain, arrangement);
  if (fits(withoutPictures, room)) return cutAnywhere(withoutPictures, room);
  const sheets = layOutPages(plain, room);
  return { view: sheets.view, pages: (scene) => pageGraphics(sheets, scene) };
}

/** A table whose cells are no wider than their text needs. */
function withNarrowCells(view: View): View {
  const columns = view.columnHeadings?.items ?? [];
  const text = view.nodes.reduce((max, node) => Math.max(max, textWidth(node.text, NODE_FONT)), 0);
  const pitch = Math.max(text + CELL_PADDING, ...columns.map(headingWidth)) + CELL_GAP;
  const places = new Map(columns.map(({ at }, column) => [at, column * pitch]));
  const nodes = view.nodes.map((node) => ({
    ...node,
    x: places.get(node.x) ?? 0,
    width: pitch - CELL_GAP,
  }));
  const moved = columns.map((heading, column) => ({ ...heading, at: column * pitch }));
  return { ...view, nodes, ...withHeadings(nodes, moved, view.rowHeadings?.items ?? []) };
}

/** `relabelled` says that its nodes no longer have the texts that they were placed for. */
export function placeView(view: View, room: Room | null, relabelled: boolean): PlacedView {
  if (view.form === 'tree') return placeTree(view, room);
  if (view.form === 'table')
    return cutAnywhere(room && view.bounds.width > room.width ? withNarrowCells(view) : view, room);
  if (!room && !relabelled) return cutAnywhere(view, room);
  const size = room ?? NATURAL_ROOM;
  switch (view.form) {
    case 'figure':
      return cutAnywhere(placeTrap(view, size), room);
    case 'network':
      return cutAnywhere(placeNetwork(view, size), room);
    case 'map':
      return cutAnywhere(placeMap(view, size), room);
  }
}
