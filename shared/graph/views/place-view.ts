import type { Room } from '../../document/figure';
import { scenePages } from '../../document/scene-pages';
import type { Scene } from '../../figure/scene';
import type { Graphic } from '../../figure/shapes';
import { branchesOf } from './branches';
import { placeTrap } from './layout-trap';
import { layOutTree } from './layout-tree';
import { checkWhole, layOutSheets, sheetGraphics } from './tree-sheets';
import type { Arrangement, View } from './view';

// Lays a view out afresh for the room that a page leaves it.

/** A view that has been placed, and how to cut a scene of it into pages. */
export interface PlacedView {
  view: View;
  pages(scene: Scene): Graphic[];
}

/** A screen's worth, for a view that keeps its natural size but whose labels have changed. */
const NATURAL_ROOM = { width: 1300, height: 930 };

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
  const sheets = layOutSheets(plain, room);
  return { view: sheets.view, pages: (scene) => sheetGraphics(sheets, scene) };
}

/** `relabelled` says that its nodes no longer have the texts that they were placed for. */
export function placeView(view: View, room: Room | null, relabelled: boolean): PlacedView {
  if (view.form === 'tree') return placeTree(view, room);
  if (view.form === 'table' || (!room && !relabelled)) return cutAnywhere(view, room);
  const size = room ?? NATURAL_ROOM;
  switch (view.form) {
    case 'figure':
      return cutAnywhere(placeTrap(view, size), room);
    case 'network':
    case 'map':
      return cutAnywhere(view, room);
  }
}
