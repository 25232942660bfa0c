// A position's picture inside a node: how large it is, and how much room the node needs round it.
import { memoize } from '../core/memoize';
import type { Size } from './geometry';
import { rectBetween } from './metrics';
import type { Palette } from './palette';
import { drawPicture, pictureSize } from './pictures';
import { planOf } from './pictures/board/plan';
import { isBetterShown, type Picture } from './pictures/picture';
import type { BoxImage } from './scene';
import { rectangle, type Graphic } from './shapes';

/** How a node shows its position. */
export const POSITION_DISPLAYS = ['pictures', 'text', 'both'] as const;
export type PositionDisplay = (typeof POSITION_DISPLAYS)[number];

/** The most room that a picture takes. One with fine lines or several parts has more. */
const USUAL_ROOM: Size = { width: 96, height: 39 };
const LARGE_ROOM: Size = { width: 120, height: 52 };
/** The rim that shows a node's colour. It keeps a picture's corners inside any of a node's shapes. */
const RIM = { x: 7.5, y: 4.5 };
/** The height of a line of words under a picture. */
export const WORDS_HEIGHT = 15;

/** The kinds whose text is a few counts, and reads as easily as the picture. */
const COUNTS: readonly Picture['kind'][] = ['hands', 'heaps'];

const isTooLarge = memoize((picture: Picture) => pictureSize(picture, 'small').isTooLarge === true);

/** Whether a picture says anything inside a node. One that is only text would repeat the position. */
export function suitsNode(picture: Picture): boolean {
  if (picture.kind === 'sum') {
    const { parts } = picture;
    return parts.length <= 4 && parts.some(suitsNode) && !parts.some(isTooLarge);
  }
  if (picture.kind === 'bush') return isBetterShown(picture);
  return picture.kind !== 'text' && !isTooLarge(picture);
}

/** Whether people know a position by its picture, and not by its text. */
export function isBoard(picture: Picture): boolean {
  if (picture.kind === 'sum') return picture.parts.every(suitsNode) && picture.parts.some(isBoard);
  return !COUNTS.includes(picture.kind) && !isTooLarge(picture);
}

const drawnSize = memoize((picture: Picture): Size => {
  const { width, height } = pictureSize(picture, 'small');
  return { width, height };
});

/** A board that is more sites high than this is given more room, up to twice as much. */
const USUAL_SITES_HIGH = 3.5;
const MAX_ENLARGEMENT = 2;

/** How many times more room than usual a picture needs, if its pieces are to be made out. */
export const enlargementOf = memoize((picture: Picture): number => {
  const plan = picture.kind === 'board' ? planOf(picture, 'small') : null;
  if (!plan) return 1;
  const sitesHigh = plan.board.height / plan.unit;
  return sitesHigh < USUAL_SITES_HIGH + 1
    ? 1
    : Math.min(MAX_ENLARGEMENT, sitesHigh / USUAL_SITES_HIGH);
});

export function scaleToFit(size: Size, room: Size): number {
  return Math.min(room.width / size.width, room.height / size.height);
}

/** A node that is snug round a picture, which may be reduced by `scale`, and round any words under it. */
export function sizeAround(picture: Picture, wordsWidth: number, scale = 1): Size {
  const drawn = drawnSize(picture);
  const room = picture.kind === 'bush' || picture.kind === 'sum' ? LARGE_ROOM : USUAL_ROOM;
  // Pits hold numbers, which must stay as large as other text.
  const zoom =
    picture.kind === 'pits' ? 1 : scale * enlargementOf(picture) * scaleToFit(drawn, room);
  return {
    width: Math.ceil(Math.max(drawn.width * zoom + 2 * RIM.x, wordsWidth)),
    height: Math.ceil(drawn.height * zoom + 2 * RIM.y + (wordsWidth > 0 ? WORDS_HEIGHT : 0)),
  };
}

/** The room that a node of this size has for its picture. */
export function imageIn({ width, height }: Size, picture: Picture, worded: boolean): BoxImage {
  const words = worded ? WORDS_HEIGHT : 0;
  return {
    picture,
    width: width - 2 * RIM.x,
    height: height - 2 * RIM.y - words,
    drop: -words / 2,
  };
}

/** A picture in its node's tint, so that the whole node tells the outcome and not only its rim. */
export function drawImage({ picture, ground }: BoxImage, palette: Palette): Graphic {
  if (!ground) return drawPicture(picture, 'small', palette);
  const { width, height, shapes } = drawPicture(picture, 'small', { ...palette, raised: ground });
  const backing = rectangle(rectBetween(0, 0, width, height), { fill: ground }, 2);
  return { width, height, shapes: [backing, ...shapes] };
}

/** From the centre of a node with a picture to the middle of its words. */
export function wordsDrop({ height }: Size): number {
  return (height - WORDS_HEIGHT) / 2 - 2;
}
