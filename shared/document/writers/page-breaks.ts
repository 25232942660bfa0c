// What the formats share whose pages another program breaks.
import { piecesOf, TEXT_WIDTH } from '../article';
import type { Block } from '../blocks';
import { captionOf } from '../outline';
import { PLACES, POINTS_PER_UNIT, type PaperSize } from '../places';

/** In points, above and below the text. The tallest figure must have room for a heading and a caption. */
export const MARGINS: Record<PaperSize, number> = { a4: 50, letter: 42 };

/** In points. Blocks are measured as in a PDF, and another program may need so much more for them. */
const DOUBT = 10;

function kindOf(block: Block | undefined): string | undefined {
  return typeof block === 'string' ? undefined : block?.kind;
}

function heightOf(blocks: readonly Block[]): number {
  const pieces = blocks.flatMap((block) => piecesOf(block, TEXT_WIDTH));
  return POINTS_PER_UNIT * pieces.reduce((sum, { height, gap = 0 }) => sum + height + gap, 0);
}

/** Whether the block at `index` leads up to a table or a figure, and should stay with it. */
export function isLeadIn(blocks: readonly Block[], index: number, paper: PaperSize): boolean {
  const next = captionOf(blocks.at(index + 1) ?? '');
  if (kindOf(blocks[index]) !== 'referring' || !next) return false;
  if (next.of === 'Table') return true;
  // A table may be cut, but a figure must fit on one page with these words and their headings.
  let first = index;
  while (['section', 'subsection'].includes(kindOf(blocks[first - 1]) ?? '')) first--;
  const room = PLACES[paper].height - 2 * MARGINS[paper];
  return heightOf(blocks.slice(first, index + 2)) + DOUBT <= room;
}
