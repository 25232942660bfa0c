import type { Room } from '../../../document/figure';
import { scaleToFit } from '../../../figure/node-picture';
import { branchesOf } from '../../drawing/branches';
import { pictureIn, PICTURE_SCALES, withoutExtraPicture } from '../../drawing/content';
import type { Arrangement } from '../../drawing/drawing';
import { cutAnywhere, type PlacedView } from '../../drawing/placing';
import { layOutTree } from '../../drawing/tree-layout';
import type { TreeView } from './build';
import { checkWhole, layOutPages, pageGraphics } from './pages';

function withCopiedNodes(view: TreeView): TreeView {
  return { ...view, nodes: view.nodes.map((node) => ({ ...node })) };
}

function arranged(given: TreeView, arrangement: Arrangement, scale = 1): TreeView {
  const view = withCopiedNodes(given);
  const laid = layOutTree(branchesOf(view), view.edges, arrangement, scale);
  return { ...view, ...laid, downward: arrangement === 'down' };
}

/** The whole tree on one page, with its pictures as large as they can be. */
function onOnePage(view: TreeView, room: Room): TreeView | undefined {
  const arrangements: Arrangement[] = view.arrangement ? [view.arrangement] : ['right', 'down'];
  const zoomOf = ({ bounds }: TreeView): number => scaleToFit(bounds, room);
  for (const scale of pictureIn(view.nodes[0]) ? PICTURE_SCALES : [1]) {
    const ways = arrangements.map((arrangement) => arranged(view, arrangement, scale));
    const [best] = ways.sort((a, b) => zoomOf(b) - zoomOf(a));
    if (zoomOf(best) >= 1) return best;
  }
  return undefined;
}

/** A tree takes the direction that fits its page, unless the user has chosen one. Failing that, it is cut. */
export function placeTree(view: TreeView, room: Room | null): PlacedView {
  checkWhole(view, room);
  if (!room)
    return cutAnywhere(
      arranged(view, view.arrangement ?? (view.downward ? 'down' : 'right')),
      room,
    );

  const plain = { ...view, nodes: view.nodes.map(withoutExtraPicture) };
  const hasExtra = plain.nodes[0].shows !== view.nodes[0].shows;
  const whole = onOnePage(view, room) ?? (hasExtra ? onOnePage(plain, room) : undefined);
  if (whole) return cutAnywhere(whole, room);
  // The parts of a spreadsheet keep the cell references that it has when whole.
  const cut = layOutPages(view.arrangement === 'sheet' ? arranged(plain, 'sheet') : plain, room);
  return { view: cut.view, pages: (scene) => pageGraphics(cut, scene) };
}
