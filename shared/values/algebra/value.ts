import { memoize } from '../../core/memoize';
import { numberBirthday, type Dyadic } from './dyadic';

/** A number, so many ups (downs if negative) and a nimber, added up. Its options are never stored. */
export interface Compact {
  number: Dyadic;
  ups: number;
  star: number;
}

/** Results about a pair of values are kept on the newer one, so that they are freed when a temporary value is. */
export interface Known {
  atMost?: Map<number, boolean>;
  /** By the older value's id. */
  sums?: Map<number, Value>;
  negative?: Value;
}

/** A short game in canonical form. An `Algebra` makes each once, so equal values are one object. */
export interface Value {
  id: number;
  compact: Compact | null;
  /** Left's and Right's. Empty for a compact value. */
  options: readonly [readonly Value[], readonly Value[]];
  /** The numbers at which play stops when Left starts, and when Right does. */
  stops: readonly [Dyadic, Dyadic];
  /** How deep a recursion over it goes. */
  depth: number;
  /** No nimber within it is larger. */
  widest: number;
  /** For its algebra alone to read and write. */
  known: Known;
}

/** Who wins: Left or Right whoever starts, the previous player or the next. */
export type OutcomeClass = 'L' | 'R' | 'P' | 'N';

/** How one game stands to another. */
export type Relation = 'greater' | 'less' | 'equal' | 'confused';

export function isNumber({ compact }: Value): boolean {
  return compact !== null && compact.ups === 0 && compact.star === 0;
}

/** The size of the Nim heap that a value equals, if it equals one. */
export function nimberOf({ compact }: Value): number | null {
  return compact?.ups === 0 && compact.number.numerator === 0n ? compact.star : null;
}

function compactBirthday({ number, ups, star }: Compact): bigint {
  const count = Math.abs(ups);
  // Each up's option has one up fewer and its star flipped, down to ↑* or to a bare nimber.
  const last = count % 2 ? star ^ 1 : star;
  return numberBirthday(number) + BigInt(count + (count > 0 ? Math.max(1, last) : last));
}

export const birthday: (value: Value) => bigint = memoize((value: Value) => {
  if (value.compact) return compactBirthday(value.compact);
  let day = 0n;
  for (const options of value.options) {
    for (const option of options) {
      const after = birthday(option) + 1n;
      if (after > day) day = after;
    }
  }
  return day;
});

/** How many positions a value has when it is written out, where a shared one comes up each time. */
export const writtenSize: (value: Value) => number = memoize((value: Value) => {
  let size = 1;
  for (const options of value.options) for (const option of options) size += writtenSize(option);
  return size;
});

/** A value and all that play can reach from it, as far as the compact ones. */
export function followersOf(value: Value): Set<Value> {
  const followers = new Set([value]);
  for (const follower of followers)
    for (const options of follower.options) for (const option of options) followers.add(option);
  return followers;
}

/** The least whole number that is not among these. */
export function mex(values: Iterable<number>): number {
  const seen = new Set(values);
  let min = 0;
  while (seen.has(min)) min++;
  return min;
}
