// What a drawing's nodes hold: a picture, a text or both, and perhaps a value.
import { abridge } from '../../core/text';
import type { Size } from '../../figure/geometry';
import { NODE_HEIGHT, nodeWidth } from '../../figure/metrics';
import { isBoard, sizeAround, type PositionDisplay } from '../../figure/node-picture';
import type { Picture } from '../../figure/pictures/picture';
import type { WantedContent } from '../schemas';
import type { Arrangement, Drawing, ViewNode } from './drawing';
import { textAsDrawn } from './text-under';

export const LONGEST_TAG = 11;
/** Pictures are reduced only to save a page, and no further than they stay legible. */
export const PICTURE_SCALES = [1, 0.82, 0.66];
/** Unless told otherwise, a tree of a game that is no board game has pictures up to so many ends. */
const MAX_PICTURED_ENDS: Record<Arrangement, number> = { right: 10, down: 5, sheet: 0 };

export type Unplaced = Pick<
  Drawing,
  'form' | 'nodes' | 'edges' | 'seated' | 'counted' | 'arrangement'
>;

function valueTag({ grundy, value }: ViewNode): string | undefined {
  return grundy === null ? value && abridge(value, LONGEST_TAG) : String(grundy);
}

/** In a game whose text reads well, the nodes that have room for a picture too. */
function roomyNodes({ form, nodes, edges, arrangement }: Unplaced): Set<string> {
  if (form === 'story')
    return new Set(edges.flatMap(({ forks, from, to }) => (forks ? [from, to] : [])));
  if (form !== 'tree') return new Set();
  const ends = nodes.length - new Set(edges.map(({ from }) => from)).size;
  const isSmall = ends <= MAX_PICTURED_ENDS[arrangement ?? 'right'];
  return new Set(isSmall ? nodes.map(({ id }) => id) : []);
}

/** Null where pictures come only as there is room. A table's text is an outcome, and always stays. */
function displayFor(
  { form, nodes: [{ picture }] }: Unplaced,
  wanted: PositionDisplay | null,
): PositionDisplay | null {
  if (!picture) return 'text';
  if (form === 'table') return wanted === 'pictures' ? 'both' : wanted;
  return wanted ?? (isBoard(picture) ? 'pictures' : null);
}

/** Whether some move that is drawn leaves the same player to move. */
function hasAnotherMove({ nodes, edges }: Unplaced): boolean {
  const players = new Map(nodes.map(({ id, player }) => [id, player]));
  return edges.some(({ from, to }) => players.get(from) === players.get(to));
}

/** Says in each node what it holds. The nodes must then be sized and placed. */
export function fillNodes(view: Unplaced, content: WantedContent): void {
  const { form, nodes, seated, counted } = view;
  const display = displayFor(view, content.positions ?? null);
  const roomy = display ? undefined : roomyNodes(view);
  // The marks on a board tell whose turn it is, and so do a tree's headings while turns alternate.
  const { picture } = nodes[0];
  const isTurnShown = picture?.kind === 'board' && picture.layout.pieces === 'marks';
  const namesPlayer = seated && !isTurnShown && (form !== 'tree' || hasAnotherMove(view));
  for (const node of nodes) {
    node.shows = display ?? (roomy?.has(node.id) ? 'both' : 'text');
    // A picture keeps each player on their own side, so the text under it says who is who.
    if (form === 'tree' && [node.position, node.named].includes(node.text))
      node.text = node.shows === 'both' ? node.named : node.position;
    node.pictureIsExtra = display === null;
    node.namesPlayer = namesPlayer;
    if (!counted && form !== 'table') node.tag = content.values ? valueTag(node) : undefined;
  }
}

/** A copy of a node, without a picture that was there only because there was room. */
export function withoutExtraPicture(node: ViewNode): ViewNode {
  return { ...node, shows: node.pictureIsExtra ? 'text' : node.shows };
}

export function pictureIn({ shows, picture }: ViewNode): Picture | undefined {
  return shows === 'text' ? undefined : picture;
}

export function textIn(node: ViewNode): string {
  const { shows, text, named, player, label, picture } = node;
  if (shows === 'pictures') return node.namesPlayer ? player : '';
  if (shows === 'text' || !picture || node.hasChosenNotation) return text;
  const namesMover = text === named || text === `${player} ${label}`;
  return (namesMover ? textAsDrawn(picture, named) : undefined) ?? text;
}

/** One size that holds any of these nodes, with its picture reduced by `scale`. */
export function nodeSize(nodes: readonly ViewNode[], scale = 1): Size {
  const words = nodes.map((node) => ({ text: textIn(node), tag: node.tag }));
  const picture = pictureIn(nodes[0]);
  if (!picture) return { width: nodeWidth(words), height: NODE_HEIGHT };
  const isWorded = words.some(({ text, tag }) => text !== '' || tag !== undefined);
  return sizeAround(picture, isWorded ? nodeWidth(words) + 4 : 0, scale);
}

/** Gives the nodes one size. */
export function sizeNodes(nodes: ViewNode[], scale = 1): Size {
  const size = nodeSize(nodes, scale);
  if (!pictureIn(nodes[0])) size.width += 4;
  for (const node of nodes) Object.assign(node, size);
  return size;
}
