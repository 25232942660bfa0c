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

/** `small` goes inside a node, and carries no text that would be too tiny there. A `board` is for playing on. */
export type PictureScale = 'small' | 'large' | 'board';

export interface Outline extends Rect {
  radius?: number;
  /** For what is a line and no box: its course. */
  steps?: PathStep[];
}

/** A piece of a picture that can be chosen, to play a move. */
export interface PicturePart extends Outline {
  id: string;
  name: string;
  /** All that choosing it takes, if that is more than itself. */
  takes?: Rect[];
}

export interface DrawnPicture extends Graphic {
  parts: PicturePart[];
  /** The picture in words. */
  description: string;
  /** Whether its parts would be too small to see, so that none is drawn. */
  isTooLarge?: boolean;
  /** Where the last move took something away. */
  ghosts?: Outline[];
  /** What the last move changed, where the parts of its gesture have moved or gone. */
  changed?: Outline[];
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

/** The most room that a picture takes. It is cropped to its board, which is the same in every position. */
export function frameOf(scale: PictureScale): Size {
  return scale === 'small' ? { width: 110, height: 48 } : { width: 280, height: 132 };
}
