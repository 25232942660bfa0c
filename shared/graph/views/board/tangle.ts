// When a board's moves would make a tangle of arrows.
import { isStrip } from '../../../figure/pictures/board/layout';
import { distanceToLine, occupiedParts } from '../../../figure/pictures/board/plan';
import type { PicturePart } from '../../../figure/pictures/drawing';
import type { Picture } from '../../../figure/pictures/picture';
import type { Played } from './sites';

/** The most arrows to free sites that can be told apart at a glance. */
const MAX_ARROWS = 8;
/** How far a piece reaches from its middle, as a share of its site's width. */
const PIECE_REACH = 0.46;

/** Whether a move takes a piece from one place to another. */
export function isJourney({ parts, unordered }: Played): boolean {
  return parts.length === 2 && parts[0] !== parts[1] && !unordered;
}

/** Whether the arrows of these moves would be many, or would cross pieces. */
export function isTangled(played: Played[], picture: Picture, parts: PicturePart[]): boolean {
  if (picture.kind !== 'board' || isStrip(picture)) return false;
  const occupied = occupiedParts(picture);
  const pieces = parts.filter(({ id }) => occupied.includes(id));
  const arrows = played.filter(isJourney).map((each) => each.parts);
  const crossesPiece = ([from, to]: PicturePart[]): boolean =>
    pieces.some(
      (piece) =>
        piece !== from &&
        piece !== to &&
        distanceToLine(piece, [from, to]) < PIECE_REACH * piece.width,
    );
  const toFreeSites = arrows.filter(([, to]) => !pieces.includes(to));
  return toFreeSites.length > MAX_ARROWS || (arrows.length > 1 && arrows.some(crossesPiece));
}
