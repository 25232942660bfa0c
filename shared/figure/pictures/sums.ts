import { abridge } from '../../core/text';
import { textWidth } from '../font';
import type { Rect } from '../geometry';
import { rectBetween } from '../metrics';
import type { Palette } from '../palette';
import { group, rectangle, type Shape } from '../shapes';
import {
  backing,
  frameOf,
  pictureText,
  type DrawnPicture,
  type PicturePart,
  type PictureScale,
} from './drawing';
import { partOfSum, type Marked, type Picture, type SumPicture, type TextPicture } from './picture';

const GAP = 0.06;

export function drawText(
  { text }: TextPicture,
  scale: PictureScale,
  palette: Palette,
): DrawnPicture {
  const frame = frameOf(scale);
  const shown = abridge(text, scale === 'small' ? 10 : 30);
  const size = Math.min(
    frame.height * (scale === 'small' ? 0.5 : 0.3),
    frame.width / textWidth(shown, 1.1),
  );
  const words = pictureText(frame.width / 2, frame.height / 2, size, palette.ink, shown);
  const shapes = scale === 'small' ? [backing(frame, palette), words] : [words];
  return { ...frame, shapes, parts: [], description: `The game ${text}` };
}

/** The games of a sum, with each of its marked moves handed to the game that it is played in. */
export function markedParts({ parts, lastMove, before, nextMove }: Marked<SumPicture>): Picture[] {
  const earlier =
    before?.kind === 'sum' && before.parts.length === parts.length ? before.parts : [];
  return parts.map((part, index) => {
    const prefix = partOfSum(index, '');
    const within = (gesture?: string[]): string[] | undefined =>
      gesture?.at(0)?.startsWith(prefix) ? gesture.map((id) => id.slice(prefix.length)) : undefined;
    const played = within(lastMove);
    return {
      ...part,
      lastMove: played,
      before: played && earlier.at(index),
      nextMove: within(nextMove),
    };
  });
}

/** Each part on a tile of its own, in reading order. */
export function drawSum(
  drawings: DrawnPicture[],
  scale: PictureScale,
  palette: Palette,
): DrawnPicture {
  const frame = frameOf(scale);
  const across = Math.ceil(Math.sqrt(drawings.length));
  const down = Math.ceil(drawings.length / across);
  const width = frame.width / across;
  const height = frame.height / down;
  const parts: PicturePart[] = [];
  const shapes: Shape[] = [];
  drawings.forEach((drawing, index) => {
    const zoom = Math.min(width / drawing.width, height / drawing.height) * (1 - 2 * GAP);
    const left = (index % across) * width;
    const top = Math.floor(index / across) * height;
    const x = left + (width - drawing.width * zoom) / 2;
    const y = top + (height - drawing.height * zoom) / 2;
    const tile = rectBetween(left + 1, top + 1, left + width - 1, top + height - 1);
    shapes.push(rectangle(tile, { stroke: palette.drawLine }, 4));
    shapes.push(group(drawing.shapes, { x, y, scale: zoom }));
    const placed = (rect: Rect): Rect => ({
      x: x + rect.x * zoom,
      y: y + rect.y * zoom,
      width: rect.width * zoom,
      height: rect.height * zoom,
    });
    for (const part of drawing.parts) {
      parts.push({
        id: partOfSum(index, part.id),
        name: `Part ${index + 1}: ${part.name}`,
        ...placed(part),
        takes: part.takes?.map(placed),
      });
    }
  });
  return {
    ...frame,
    shapes,
    parts,
    description: drawings.map((each) => each.description).join('; '),
  };
}
