import { textWidth } from './font';
import type { Caption, Point, Rect } from './geometry';

export const NODE_FONT = 13;
export const NOTE_FONT = 12.5;
export const NODE_HEIGHT = 21;

/** 0 if there are no items. */
export function largest<T>(items: readonly T[], measure: (item: T) => number): number {
  return items.reduce((max, item) => Math.max(max, measure(item)), 0);
}

export function noteWidth(text: string): number {
  return textWidth(text, NOTE_FONT);
}

export function tagWidth(tag: string): number {
  return Math.max(16, textWidth(tag, NOTE_FONT, true) + 7);
}

/** One width for all of a view's nodes. */
export function nodeWidth(nodes: readonly { text: string; tag?: string }[]): number {
  const widthOf = ({ text, tag }: (typeof nodes)[number]): number =>
    textWidth(text, NODE_FONT) + (tag === undefined ? 0 : tagWidth(tag) + 4);
  return Math.ceil(nodes.reduce((max, node) => Math.max(max, widthOf(node)), 14) + 13);
}

export function captionFont({ kind, scale = 1 }: Caption): number {
  return (kind === 'title' ? NODE_FONT + 1 : NOTE_FONT) * scale;
}

export function captionRect(caption: Caption): Rect {
  const size = captionFont(caption);
  return {
    x: caption.x,
    y: caption.y,
    width: textWidth(caption.text, size, caption.kind === 'title'),
    height: size,
  };
}

export function rectBetween(left: number, top: number, right: number, bottom: number): Rect {
  return {
    x: (left + right) / 2,
    y: (top + bottom) / 2,
    width: right - left,
    height: bottom - top,
  };
}

export function boundsOf(rects: readonly Rect[], margin: number): Rect {
  let left = Infinity;
  let top = Infinity;
  let right = -Infinity;
  let bottom = -Infinity;
  for (const { x, y, width, height } of rects) {
    left = Math.min(left, x - width / 2);
    right = Math.max(right, x + width / 2);
    top = Math.min(top, y - height / 2);
    bottom = Math.max(bottom, y + height / 2);
  }
  return rectBetween(left - margin, top - margin, right + margin, bottom + margin);
}

/** The part that two rectangles share, if any. */
export function overlap(a: Rect, b: Rect): Rect | null {
  const shared = rectBetween(
    Math.max(a.x - a.width / 2, b.x - b.width / 2),
    Math.max(a.y - a.height / 2, b.y - b.height / 2),
    Math.min(a.x + a.width / 2, b.x + b.width / 2),
    Math.min(a.y + a.height / 2, b.y + b.height / 2),
  );
  return shared.width > 0 && shared.height > 0 ? shared : null;
}

export function contains(rect: Rect, { x, y }: Point): boolean {
  return Math.abs(x - rect.x) <= rect.width / 2 && Math.abs(y - rect.y) <= rect.height / 2;
}

/** The scale at which a size fills a window of this width-to-height ratio and of height 1. */
export function fitScale(width: number, height: number, aspect: number): number {
  return Math.min(aspect / width, 1 / height);
}

/** How much to enlarge the captions of a view with this `fitScale`, to be read in a usual window. */
export function captionScale(fit: number): number {
  return Math.min(4, Math.max(1, 0.8 / (fit * 560)));
}

/** Row counts worth trying for a column of up to `max` nodes: each small one, then in longer steps. */
export function rowChoices(max: number): number[] {
  const choices: number[] = [];
  for (let rows = 1; rows < max; rows += Math.ceil(rows / 16)) choices.push(rows);
  return [...choices, Math.max(1, max)].reverse();
}
