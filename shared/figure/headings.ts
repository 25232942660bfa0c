import { textWidth } from './font';
import type { Frame, Heading, HeadingBand, Rect } from './geometry';
import { boundsOf, NODE_FONT, rectBetween, noteWidth, largest } from './metrics';

export const HEADING_LINE = 16;
const GAP = 8;

export function headingWidth({ text, note = '' }: Heading): number {
  return Math.max(textWidth(text, NODE_FONT, true), noteWidth(note));
}

/** Puts a band of headings above the body, or to its left, or both. */
export function withHeadings(body: readonly Rect[], columns: Heading[], rows: Heading[]): Frame {
  const ends = columns.map((heading) => ({
    x: heading.at,
    y: body[0].y,
    width: headingWidth(heading) + 2 * GAP,
    height: 0,
  }));
  const { x, y, width, height } = boundsOf([...body, ...ends], GAP);
  const left = x - width / 2;
  const top = y - height / 2;
  const lines = columns.some(({ note }) => note) ? 2 : 1;
  const tall = columns.length > 0 ? lines * HEADING_LINE + GAP : 0;
  const wide = largest(rows, (heading) => headingWidth(heading) + 2 * GAP);
  const band = (items: Heading[], end: number, size: number): HeadingBand | undefined =>
    items.length > 0 ? { start: end - size, size, items } : undefined;
  return {
    columnHeadings: band(columns, top, tall),
    rowHeadings: band(rows, left, wide),
    bounds: rectBetween(left - wide, top - tall, left + width, top + height + GAP),
  };
}
