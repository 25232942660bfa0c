// A board for sowing. A's holes run to the right along the bottom, and B's back along the top.
import { playerLetter, SIDES, type Side } from '../../core/players';
import { pluralise } from '../../core/text';
import type { Point, Rect, Size } from '../geometry';
import { rectBetween } from '../metrics';
import type { Palette } from '../palette';
import { circle, rectangle, type Shape } from '../shapes';
import {
  frameOf,
  pictureText,
  type DrawnPicture,
  type PicturePart,
  type PictureScale,
} from './drawing';
import { cellPart, type PitsPicture } from './picture';

const COLOURS = [
  { panel: 'firstPanel', soft: 'firstSoft', line: 'firstLine', strong: 'firstStrong' },
  { panel: 'secondPanel', soft: 'secondSoft', line: 'secondLine', strong: 'secondStrong' },
] as const;

/** From the middle of one pit to the next, at most. */
const MAX_PITCH = 46;
/** A node grows with its board, so that the counts keep their size. */
const NODE_PITCH = 19.5;
const FONT = 13;
/** The size of the holes' numbers, which stand above and below the board. A board to play on is enlarged. */
const NUMBER_FONTS = { small: 0, large: 12, board: 7.5 };
/** A hole that is fewer letters wide than this has its number alone. */
const MIN_WORDED = 3;
/** On a board to play on, the foot of a hole is left free for its move's mark, and the board is taller for it. */
const MARK_ROOM = 22;
const SEED_RADIUS = 4;
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

interface Layout extends Size {
  gutter: number;
  hole: (side: Side, index: number) => Rect;
  store: (side: Side) => Rect;
}

function layoutOf(holes: number, scale: PictureScale): Layout {
  const frame = frameOf(scale);
  const isSmall = scale === 'small';
  const rim = isSmall ? 0 : 4;
  const gap = isSmall ? 1.5 : 5;
  const pitch = isSmall ? NODE_PITCH : Math.min(MAX_PITCH, (frame.width - 2 * rim) / (holes + 2));
  const width = (holes + 2) * pitch + 2 * rim;
  const height = isSmall
    ? 2 * NODE_PITCH
    : frame.height + (scale === 'board' ? 1.5 * MARK_ROOM : 0);
  const gutter = 1.2 * NUMBER_FONTS[scale];
  const row = height / 2 - rim - gutter;
  const columnAt = (column: number): number => rim + (column + 0.5) * pitch;
  return {
    width,
    height,
    gutter,
    hole: (side, index) => ({
      x: columnAt(side === 0 ? index + 1 : holes - index),
      y: height / 2 + (side === 0 ? row : -row) / 2,
      width: pitch - gap,
      height: row - gap,
    }),
    store: (side) => ({
      x: columnAt(side === 0 ? holes + 1 : 0),
      y: height / 2,
      width: pitch - gap,
      height: 2 * row - gap,
    }),
  };
}

/** Seeds lie as in a sunflower, so that one more leaves the others where they are until room runs out. */
function seedShapes(count: number, centre: Point, room: Size, palette: Palette): Shape[] {
  const reach = Math.min(room.width, room.height) / 2;
  const spread = 1.45;
  const radius = Math.min(SEED_RADIUS, reach / (1 + spread * Math.sqrt(count)));
  const paint = { fill: palette.piece, stroke: palette.handLine, strokeWidth: radius / 6 };
  return Array.from({ length: count }, (_, seed) => {
    const away = count === 1 ? 0 : spread * radius * Math.sqrt(seed + 0.6);
    const angle = seed * GOLDEN_ANGLE;
    const at = { x: centre.x + away * Math.cos(angle), y: centre.y + away * Math.sin(angle) };
    return circle(at, radius, paint);
  });
}

function describePits({ holes, stores }: PitsPicture): string {
  const sides = SIDES.map(
    (side) =>
      `${playerLetter(side)} has holes of ${holes[side].join(', ')} and a store of ${stores[side]}`,
  );
  return sides.join('; ');
}

/** The holes that can be sown are filled with their side's colour. A node has only the counts. */
export function drawPits(
  picture: PitsPicture,
  scale: PictureScale,
  palette: Palette,
): DrawnPicture {
  const { holes, stores, mover } = picture;
  const layout = layoutOf(holes[0].length, scale);
  const { width, height, gutter } = layout;
  const isSmall = scale === 'small';
  // A board is enlarged, so its counts can be smaller beside its seeds.
  const font = scale === 'board' ? 9 : FONT;

  function pitShapes(pit: Rect, seeds: number, side: Side, isLive: boolean): Shape[] {
    const { panel, soft, line, strong } = COLOURS[side];
    const paint = {
      fill: palette[isLive ? soft : panel],
      stroke: palette[isLive ? strong : line],
      strokeWidth: isLive ? 1.2 : 0.8,
    };
    const bowl = rectangle(pit, paint, (isSmall ? 0.3 : 0.4) * pit.width);
    const ink = seeds === 0 ? palette.muted : palette.ink;
    const count = String(seeds);
    if (isSmall) return [bowl, pictureText(pit.x, pit.y, font, ink, count)];
    const foot = scale === 'board' ? MARK_ROOM : 2;
    const head = 1.7 * font;
    const room = { width: pit.width - 5, height: pit.height - head - foot };
    return [
      bowl,
      pictureText(pit.x, pit.y - pit.height / 2 + 0.95 * font, font, ink, count),
      ...seedShapes(seeds, { x: pit.x, y: pit.y + (head - foot) / 2 }, room, palette),
    ];
  }

  const wood = { fill: palette.cake, stroke: palette.branch, strokeWidth: 0.8 };
  const board = rectangle(
    rectBetween(0.5, gutter + 0.5, width - 0.5, height - gutter - 0.5),
    wood,
    20,
  );
  const shapes: Shape[] = isSmall ? [] : [board];
  const parts: PicturePart[] = [];
  for (const side of SIDES) {
    const player = playerLetter(side);
    const store = layout.store(side);
    shapes.push(...pitShapes(store, stores[side], side, false));
    const foot = store.y + store.height / 2 - font;
    if (!isSmall)
      shapes.push(pictureText(store.x, foot, font, palette[COLOURS[side].strong], player));
    for (const [index, seeds] of holes[side].entries()) {
      const hole = layout.hole(side, index);
      shapes.push(...pitShapes(hole, seeds, side, side === mover && seeds > 0));
      if (gutter > 0) {
        const y = side === 0 ? height - gutter / 2 : gutter / 2;
        const size = NUMBER_FONTS[scale];
        const word = hole.width < MIN_WORDED * size ? '' : 'hole ';
        shapes.push(pictureText(hole.x, y, size, palette.muted, `${word}${index + 1}`));
      }
      const name = `${player}’s hole ${index + 1}, with ${pluralise(seeds, 'seed')}`;
      parts.push({ ...hole, radius: 0.4 * hole.width, id: cellPart(side, index), name });
    }
  }
  return { width, height, shapes, parts, description: describePits(picture) };
}
