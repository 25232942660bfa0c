// Pieces in hand and scores, on either side of a board.
import { SIDES, type Side } from '../../../core/players';
import type { Point, Size } from '../../geometry';
import type { Palette } from '../../palette';
import { circle, type Shape } from '../../shapes';
import { frameOf, pictureText, type PictureScale } from '../drawing';
import type { BoardLayout, Tally } from './layout';
import { drawCounter, inkOf, PIECE_DRAWERS } from './pieces';

const PIPS_IN_COLUMN = 5;
/** A count that can be larger is written as a number. */
const MAX_PIPS = 10;
/** By scale: the size of such a number. */
const FONTS = { small: 19, large: 20, board: 16 };

function pipSize(scale: PictureScale): number {
  return scale === 'small' ? frameOf(scale).height / PIPS_IN_COLUMN : 17;
}

/** A score is a number too, except inside a node, where pips are easier to read. */
function isWritten({ of, most }: Tally, scale: PictureScale): boolean {
  return most > MAX_PIPS || (of === 'score' && scale !== 'small');
}

/** The room that it takes on each side of the board. */
export function tallyWidth(tally: Tally, scale: PictureScale): number {
  if (isWritten(tally, scale)) return 0.7 * FONTS[scale] * (String(tally.most).length + 0.6);
  return pipSize(scale) * (Math.ceil(tally.most / PIPS_IN_COLUMN) + 0.2);
}

/** A place for each pip that there can be, in columns about a centre. */
function pipPlaces({ x, y }: Point, most: number, pip: number): Point[] {
  const columns = Math.ceil(most / PIPS_IN_COLUMN);
  const rows = Math.ceil(most / columns);
  return Array.from({ length: most }, (_, index) => ({
    x: x + pip * (Math.floor(index / rows) - (columns - 1) / 2),
    y: y + pip * ((rows - 1) / 2 - (index % rows)),
  }));
}

function drawTally(
  tally: Tally,
  side: Side,
  centre: Point,
  { pieces }: BoardLayout,
  scale: PictureScale,
  palette: Palette,
): Shape[] {
  const count = tally.counts[side];
  const ink = inkOf(side, palette);
  const pip = pipSize(scale);
  const drawPip = tally.of === 'hand' ? PIECE_DRAWERS[pieces] : drawCounter;
  if (isWritten(tally, scale)) {
    const font = FONTS[scale];
    const above = { x: centre.x, y: centre.y - 0.6 * font };
    const number = pictureText(centre.x, centre.y + 0.4 * font, font, ink, String(count));
    return [...drawPip(above, 0.7 * font, side, ink), number];
  }
  return pipPlaces(centre, tally.most, pip).flatMap((place, index) =>
    index < count
      ? drawPip(place, pip, side, ink)
      : [circle(place, 0.08 * pip, { fill: palette.branch })],
  );
}

/** They stand against the left and right edges of a picture of this size. */
export function drawTallies(
  tallies: readonly Tally[],
  layout: BoardLayout,
  size: Size,
  scale: PictureScale,
  palette: Palette,
): Shape[] {
  const shapes: Shape[] = [];
  let inset = 0;
  for (const tally of tallies) {
    const width = tallyWidth(tally, scale);
    for (const side of SIDES) {
      const x = side === 0 ? inset + width / 2 : size.width - inset - width / 2;
      shapes.push(...drawTally(tally, side, { x, y: size.height / 2 }, layout, scale, palette));
    }
    inset += width;
  }
  return shapes;
}
