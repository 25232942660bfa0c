import { otherSide, type Side } from '../../../../shared/core/players';

/** Who moves after `step` moves, where two sides take turns. */
export function moverAt(first: Side, step: number): Side {
  return step % 2 === 0 ? first : otherSide(first);
}
