import { piecesOf } from '../article';
import type { Block } from '../blocks';
import { PLACES, POINTS_PER_UNIT } from '../places';

/** In points. Blocks are measured as in a PDF, and another program may need so much more for them. */
const DOUBT = 30;

function heightOf(blocks: readonly Block[]): number {
  const pieces = blocks.flatMap((block) => piecesOf(block, PLACES.text.width / POINTS_PER_UNIT));
  return POINTS_PER_UNIT * pieces.reduce((sum, { height, gap = 0 }) => sum + height + gap, 0);
}

function kindOf(block: Block | undefined): string | undefined {
  return typeof block === 'string' ? 'paragraph' : block?.kind;
}

/**
 * Whether the block at `index` is the only paragraph between a heading and its table or figure.
 * A page that ended after it would leave the heading with nothing to show. `room` is the height
 * of a page's text, in points.
 */
export function isLeadIn(blocks: readonly Block[], index: number, room: number): boolean {
  const [before, own, after] = [-1, 0, 1].map((step) => kindOf(blocks[index + step]));
  if (before !== 'section' && before !== 'subsection') return false;
  if (own !== 'paragraph' && own !== 'referring') return false;
  // A table may be cut, but a figure must find room on the same page.
  if (after === 'figure') return heightOf(blocks.slice(index - 1, index + 2)) + DOUBT <= room;
  return after === 'table';
}
