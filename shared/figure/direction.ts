export const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/u;

/** Plyscope writes a move with this. It points to the right whatever is on either side of it. */
export const MOVE_ARROW = '→';

/**
 * Whether a line as a whole reads from the right: it begins in Hebrew or Arabic, and is at least
 * half so. An English sentence that only begins with such a name does not.
 */
export function readsFromRight(text: string): boolean {
  if (!RIGHT_TO_LEFT.test(text) || text.includes(MOVE_ARROW)) return false;
  const fromRight = (text.match(/\p{L}/gu) ?? []).map((letter) => RIGHT_TO_LEFT.test(letter));
  return fromRight.at(0) === true && 2 * fromRight.filter(Boolean).length >= fromRight.length;
}
