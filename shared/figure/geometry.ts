export interface Point {
  x: number;
  y: number;
}

/** `x` and `y` are its centre. */
export interface Rect extends Point {
  width: number;
  height: number;
}

export interface Caption extends Point {
  text: string;
  kind: 'title' | 'note';
  /** Larger than 1 in a view that is first seen from afar. */
  scale?: number;
}

/** Names the column or row whose centre is `at`. */
export interface Heading {
  at: number;
  text: string;
  /** For when the view is zoomed out. */
  short?: string;
  note?: string;
}

/** Headings along the top or the left, which stay in sight while the view is panned. */
export interface HeadingBand {
  start: number;
  size: number;
  items: Heading[];
}

/** The extent of a drawing, with its headings along the top and the left if it has any. */
export interface Frame {
  columnHeadings?: HeadingBand;
  rowHeadings?: HeadingBand;
  bounds: Rect;
}

export interface Size {
  width: number;
  height: number;
}

export function leftOf({ x, width }: Rect): number {
  return x - width / 2;
}

export function rightOf({ x, width }: Rect): number {
  return x + width / 2;
}

export function topOf({ y, height }: Rect): number {
  return y - height / 2;
}

export function bottomOf({ y, height }: Rect): number {
  return y + height / 2;
}

/** Rounding errors are smaller than this. */
const TOLERANCE = 0.01;

export function encloses(outer: Rect, inner: Rect): boolean {
  const across = Math.abs(inner.x - outer.x) + (inner.width - outer.width) / 2;
  const down = Math.abs(inner.y - outer.y) + (inner.height - outer.height) / 2;
  return across < TOLERANCE && down < TOLERANCE;
}
