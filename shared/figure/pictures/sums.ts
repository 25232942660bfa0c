import { abridge } from '../../core/text';
import { textWidth } from '../font';
import { element, roundCoordinate } from '../markup';
import type { Palette } from '../palette';
import { frameOf, pictureText, type Drawing, type Part, type PictureScale } from './drawing';
import { partOfSum, type TextPicture } from './picture';

const GAP = 0.06;

export function drawText({ text }: TextPicture, scale: PictureScale, palette: Palette): Drawing {
  const frame = frameOf(scale);
  const shown = abridge(text, scale === 'small' ? 10 : 30);
  const size = Math.min(
    frame.height * (scale === 'small' ? 0.5 : 0.3),
    frame.width / textWidth(shown, 1.1),
  );
  const backing =
    scale === 'small' ? element('rect', { ...frame, rx: 4, fill: palette.paper }) : '';
  const markup =
    backing +
    pictureText(frame.width / 2, frame.height / 2 + size * 0.36, size, palette.ink, shown);
  return { ...frame, markup, parts: [], description: `The game ${text}` };
}

/** Each part on a tile of its own, in reading order. */
export function drawSum(drawings: Drawing[], scale: PictureScale, palette: Palette): Drawing {
  const frame = frameOf(scale);
  const across = Math.ceil(Math.sqrt(drawings.length));
  const down = Math.ceil(drawings.length / across);
  const width = frame.width / across;
  const height = frame.height / down;
  const parts: Part[] = [];
  let markup = '';
  drawings.forEach((drawing, index) => {
    const zoom = Math.min(width / drawing.width, height / drawing.height) * (1 - 2 * GAP);
    const left = (index % across) * width;
    const top = Math.floor(index / across) * height;
    const x = left + (width - drawing.width * zoom) / 2;
    const y = top + (height - drawing.height * zoom) / 2;
    const tile = { x: left + 1, y: top + 1, width: width - 2, height: height - 2, rx: 4 };
    markup += element('rect', { ...tile, fill: 'none', stroke: palette.drawLine });
    const transform = `translate(${roundCoordinate(x)} ${roundCoordinate(y)}) scale(${roundCoordinate(zoom)})`;
    markup += element('g', { transform }, drawing.markup);
    for (const part of drawing.parts) {
      parts.push({
        id: partOfSum(index, part.id),
        name: `Part ${index + 1}: ${part.name}`,
        x: x + part.x * zoom,
        y: y + part.y * zoom,
        width: part.width * zoom,
        height: part.height * zoom,
      });
    }
  });
  return {
    ...frame,
    markup,
    parts,
    description: drawings.map((each) => each.description).join('; '),
  };
}
