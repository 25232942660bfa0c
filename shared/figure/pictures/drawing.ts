import type { Point, Rect, Size } from '../geometry';
import { rectBetween } from '../metrics';
import type { Palette } from '../palette';
import {
  label,
  rectangle,
  segment,
  type Graphic,
  type Label,
  type Paint,
  type PathStep,
  type Shape,
} from '../shapes';

/**
 * `small` goes inside a node, and carries no text that would be too tiny there. Like `large`, it
 * has the mover first. On a `board`, which is for playing, everyone keeps their place.
 */
export type PictureScale = 'small' | 'large' | 'board';

/** A piece of a picture that can be chosen, to play a move. */
export interface PicturePart extends Rect {
  id: string;
  name: string;
  /** All that choosing it takes, if that is more than itself. */
  takes?: Rect[];
  /** For a part that is a line and no box: its course. */
  steps?: PathStep[];
}

export interface DrawnPicture extends Graphic {
  parts: PicturePart[];
  /** The picture in words. */
  description: string;
}

export function pictureText(
  x: number,
  y: number,
  size: number,
  colour: string,
  content: string,
): Label {
  return label(x, y, content, { size, colour, bold: true });
}

/** A plain ground for a picture inside a coloured node. */
export function backing({ width, height }: Size, palette: Palette): Shape {
  return rectangle(rectBetween(0, 0, width, height), { fill: palette.paper }, 4);
}

export function cross({ x, y }: Point, arm: number, pen: Paint): Shape[] {
  return [
    segment(x - arm, y - arm, x + arm, y + arm, pen),
    segment(x + arm, y - arm, x - arm, y + arm, pen),
  ];
}

/** Every position of a game is drawn in one frame, so that nothing jumps from move to move. */
export function frameOf(scale: PictureScale): Size {
  return scale === 'small' ? { width: 110, height: 48 } : { width: 280, height: 132 };
}
