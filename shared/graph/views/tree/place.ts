import type { Room } from '../../../document/figure';
import { branchesOf } from '../../drawing/branches';
import type { Arrangement } from '../../drawing/drawing';
import { cutAnywhere, type PlacedView } from '../../drawing/placing';
import { layOutTree } from '../../drawing/tree-layout';
import type { TreeView } from './build';
import { checkWhole, layOutPages, pageGraphics } from './pages';

function withCopiedNodes(view: TreeView): TreeView {
  return { ...view, nodes: view.nodes.map((node) => ({ ...node })) };
}

function fits({ bounds }: TreeView, room: Room | null): boolean {
  return !room || (bounds.width <= room.width && bounds.height <= room.height);
}

function arrangementOf({ nodes, downward }: TreeView): Arrangement {
  if (nodes[0].cell !== undefined) return 'sheet';
  return downward ? 'down' : 'right';
}

function arranged(given: TreeView, arrangement: Arrangement): TreeView {
  const view = withCopiedNodes(given);
  const laid = layOutTree(branchesOf(view), view.edges, arrangement);
  return { ...view, ...laid, downward: arrangement === 'down' };
}

/** A tree keeps its arrangement and its pictures while they fit. */
export function placeTree(view: TreeView, room: Room | null): PlacedView {
  checkWhole(view, room);
  const arrangement = arrangementOf(view);
  const asGiven = arranged(view, arrangement);
  if (!room || arrangement === 'sheet' || fits(asGiven, room)) return cutAnywhere(asGiven, room);

  const plain = { ...view, nodes: view.nodes.map((node) => ({ ...node, picture: undefined })) };
  const withoutPictures = arranged(plain, arrangement);
  if (fits(withoutPictures, room)) return cutAnywhere(withoutPictures, room);
  const cut = layOutPages(plain, room);
  return { view: cut.view, pages: (scene) => pageGraphics(cut, scene) };
}
