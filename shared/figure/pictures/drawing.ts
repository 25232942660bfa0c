import { FONT_FAMILY } from '../font';
import type { Rect, Size } from '../geometry';
import { element, escapeXml } from '../markup';

/**
 * `small` goes inside a node, and carries no text that would be too tiny there. Like `large`, it
 * has the mover first. On a `board`, which is for playing, everyone keeps their place.
 */
export type PictureScale = 'small' | 'large' | 'board';

/** A piece of a picture that can be chosen, to play a move. */
export interface Part extends Rect {
  id: string;
  name: string;
  /** All that choosing it takes, if that is more than itself. */
  takes?: Rect;
  /** For a part that is a line and no box: its SVG path. */
  path?: string;
}

export interface Drawing extends Size {
  /** SVG content. */
  markup: string;
  parts: Part[];
  /** The picture in words. */
  description: string;
}

export function pictureText(
  x: number,
  y: number,
  size: number,
  fill: string,
  content: string,
): string {
  const font = { 'font-family': FONT_FAMILY, 'font-size': size, 'font-weight': 600 };
  return element('text', { x, y, fill, 'text-anchor': 'middle', ...font }, escapeXml(content));
}

/** Every position of a game is drawn in one frame, so that nothing jumps from move to move. */
export function frameOf(scale: PictureScale): Size {
  return scale === 'small' ? { width: 110, height: 48 } : { width: 280, height: 132 };
}
