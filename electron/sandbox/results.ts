// Checks what rules give as they run, where it is good JSON but cannot be what was meant.
import { abridge } from '../../shared/core/text';

/** Such as “a number”. */
function kindOf(position: unknown): string {
  if (position === null) return 'null';
  if (Array.isArray(position)) return 'a list';
  if (typeof position === 'object') return 'an object';
  if (typeof position === 'boolean') return 'true or false';
  return typeof position === 'string' ? 'a text' : 'a number';
}

/** By the kind of the start: what a move comes out as when the moves are put in too many lists, or too few. */
const SLIPS: Partial<Record<string, string>> = {
  'a number': 'a list',
  'an object': 'a list',
  'a list': 'a number',
};

function isNumeral(value: unknown): boolean {
  return typeof value === 'number' || (typeof value === 'string' && /^-?[\d.]+$/.test(value));
}

/** Positions may be of several kinds, other than those that a slip gives. */
export function isLikeStart(position: unknown, start: unknown): boolean {
  const kind = kindOf(position);
  if (kind === kindOf(start)) return true;
  // 3 and "3" would be two positions that look alike.
  if ([position, start].every(isNumeral)) return false;
  return position !== null && typeof position !== 'boolean' && kind !== SLIPS[kindOf(start)];
}

function cureFor(move: unknown, start: unknown): string {
  if (move === null || move === false)
    return 'Leave out a move that cannot be made, as with filter.';
  if (!Array.isArray(move)) return 'Return a list of positions, each in the form of the start.';
  return typeof start === 'number'
    ? 'If that is several heaps, add: export const splits = true;'
    : 'If that is several moves, put each into the list by itself, as with flatMap.';
}

/** What is wrong with a move to a position that is not like the start. */
export function strangeMove(move: unknown, start: unknown): string {
  const given = abridge(JSON.stringify(move));
  return `gave the move ${given}, but a position is ${kindOf(start)}, as the start is. ${cureFor(move, start)}`;
}
