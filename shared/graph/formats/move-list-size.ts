import { tooLarge } from '../../core/errors';
import { formatCount } from '../../core/text';
import { OWN_LIMITS } from '../model/move-graph';
import type { MoveTable } from './move-table';

// Refuses a list of moves that is past the limit without parsing it, which would take many seconds.

/** A name that no other spelling stands for: a whole number with no leading zero, or a word. */
const PLAIN_NAME = /(?:[1-9]\d{0,14}|[A-Za-z]\w*)(?=[,;\t\n])/y;

const HASH_BITS = 28;

/** The FNV-1a hash of part of a text. */
function hashOf(text: string, start: number, end: number): number {
  let hash = 0x811c9dc5;
  for (let at = start; at < end; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return hash >>> (32 - HASH_BITS);
}

/**
 * Counts the different plain names in the first column, as far as the first quote. Two names with
 * one hash count once, so the count is never too high, and a list that fits is never refused.
 */
export function checkListSize({ text, delimiter, header, columns }: MoveTable, name: string): void {
  const firstIsPosition = columns.from === 0 || columns.to === 0;
  if (!firstIsPosition || text.length < 4 * OWN_LIMITS.positions) return;
  const firstQuote = text.indexOf('"');
  const end = firstQuote < 0 ? text.length : firstQuote;
  const seen = new Uint8Array(2 ** HASH_BITS / 8);
  let names = 0;

  let start = 0;
  for (let line = 1; start < end; line++) {
    PLAIN_NAME.lastIndex = start;
    const isMove =
      line > (header?.line ?? 0) &&
      PLAIN_NAME.test(text) &&
      text[PLAIN_NAME.lastIndex] === delimiter;
    if (isMove) {
      const hash = hashOf(text, start, PLAIN_NAME.lastIndex);
      const bit = 1 << (hash & 7);
      if ((seen[hash >> 3] & bit) === 0) names++;
      seen[hash >> 3] |= bit;
    }
    // One of the names may be that of a repeated header.
    if (names > OWN_LIMITS.positions + 1) {
      throw tooLarge(
        `The game has more than ${formatCount(OWN_LIMITS.positions)} positions, which is the limit. That is at or before ${name}, line ${formatCount(line)}.`,
      );
    }
    start = text.indexOf('\n', start) + 1 || end;
  }
}
