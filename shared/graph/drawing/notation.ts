import { memoize } from '../../core/memoize';
import type { Drawing } from './drawing';

/** The ways to write a position, shortest first: `11|11`, `(1,1) (1,1)` and `A(1,1) B(1,1)`. */
const NOTATIONS = ['label', 'position', 'named'] as const;
export type Notation = (typeof NOTATIONS)[number];

/** The way that a drawing writes its positions. */
export const notationOf = memoize(({ form, nodes }: Drawing): Notation => {
  // A table's cells hold outcomes, and its headings spell the positions out.
  if (form === 'table') return 'position';
  const shared = NOTATIONS.find((notation) => nodes.every((node) => node.text === node[notation]));
  // Otherwise some are cut short, or have the player's letter before the short form.
  return shared ?? 'label';
});

/** A short form that had to be cut would not tell one position from another, so it gives way. */
export function writePosition(position: Record<Notation, string>, notation: Notation): string {
  const text = position[notation];
  return notation === 'label' && text.includes('…') ? position.position : text;
}
