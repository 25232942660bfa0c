import { tooLarge } from '../../core/errors';
import { memoize } from '../../core/memoize';
import { formatCount } from '../../core/text';
import type { Value } from './value';

/** The most values that an algebra keeps, at about a kilobyte each. */
export const MAX_VALUES = 2_000_000;
/** A sum is judged only once it holds this many values. */
const MIN_JUDGED_SIZE = 8000;
/** A part that multiplies a sum's size by this much has about doubled it. */
const DOUBLING = 1.9;
/** When this many parts in a row have done so, the parts to come are taken to do so too. */
const MIN_DOUBLINGS = 6;
/** Making a sum also keeps the sums on the way, and their translations. */
const KEPT_PER_VALUE = 2;

/** How many different values lie within one. */
const sizeOf = memoize((value: Value): number => {
  const within = new Set([value]);
  for (const { options } of within) {
    for (const side of options) for (const option of side) within.add(option);
  }
  return within.size;
});

/** Watches a sum being added up, and refuses it early if it is doubling its way past the limit. */
export class SumGrowth {
  private added = 0;
  private size = Infinity;
  private doublings = 0;

  constructor(
    private readonly parts: readonly Value[],
    private readonly negate: (part: Value) => Value,
  ) {}

  /** Takes the total after each part in turn. */
  check(total: Value): void {
    const { length } = this.parts;
    if (length <= MIN_DOUBLINGS + 1) return;
    const size = sizeOf(total);
    this.added++;
    this.doublings = size > DOUBLING * this.size ? this.doublings + 1 : 0;
    this.size = size;
    if (size < MIN_JUDGED_SIZE || this.doublings < MIN_DOUBLINGS) return;
    if (KEPT_PER_VALUE * size * 2 ** this.countNewParts() <= MAX_VALUES) return;
    throw tooLarge(
      `The value of this sum doubles in size with each part, and with ${length} such parts it would be built from more than ${formatCount(MAX_VALUES)} others. Try it with ${this.added} or fewer.`,
    );
  }

  /** How many of the parts to come neither repeat nor cancel one that is before them. */
  private countNewParts(): number {
    const seen = new Set<Value>();
    let count = 0;
    for (const [index, part] of this.parts.entries()) {
      if (index >= this.added && !seen.has(part)) count++;
      seen.add(part);
      seen.add(this.negate(part));
    }
    return count;
  }
}
