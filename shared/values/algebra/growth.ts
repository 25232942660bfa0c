import { tooLarge } from '../../core/errors';
import { LONGEST_EXPRESSION } from '../../core/limits';
import { formatCount } from '../../core/text';
import { tooLongToWrite } from './print';
import { writtenSize, type Value } from './value';

/** The work allowed for one long sum, in the units of `workOf`. */
const MAX_WORK = 4_000_000;
/** The work to come is judged by the work so far only once this much has been done. */
export const MIN_JUDGED_WORK = 300_000;
/** A sum with fewer parts than this shows no trend, and is watched only within each addition. */
export const MIN_WATCHED_PARTS = 8;
/** Growth is measured over two parts at a time, since odd and even parts often differ. */
const STRIDE = 2;
/** The slowest of this many measurements is taken, so that one costly part is no trend. */
const MEASUREMENTS = 3;

/** Making a new value takes about as long as this many steps. */
const WORK_PER_VALUE = 5;
/** A total with this many positions to write is so far past the limit that small parts will not bring it back. */
const HOPELESS_SIZE = 10 * LONGEST_EXPRESSION;

/** What is wanted of a sum: its value alone, the moves in every part too, or its whole text. */
export type SumPurpose = 'value' | 'moves' | 'text';

/** What an algebra has done so far. */
export interface Usage {
  steps: number;
  values: number;
  /** The pairs of values that it has added by going through their options. */
  additions: number;
}

/** A measure of time and memory, which is the same on every machine. */
export function workOf({ steps, values }: Usage): number {
  return steps + WORK_PER_VALUE * values;
}

/** Watches the work of adding up a long sum, and refuses it once that is heading past the limit. */
export class SumGrowth {
  /** The work that the first so many parts took, from none of them on. */
  private readonly workAfter = [0];

  constructor(
    private readonly parts: readonly Value[],
    private readonly purpose: SumPurpose,
  ) {}

  private get added(): number {
    return this.workAfter.length - 1;
  }

  /** Takes the work of adding each part in turn, and the total that it makes. */
  check(work: number, total: Value): void {
    const spent = this.workAfter[this.added] + work;
    this.workAfter.push(spent);
    const { length } = this.parts;
    if (spent < MIN_JUDGED_WORK && this.added < length) return;
    if (this.purpose === 'text' && this.cannotBeWritten(total)) throw tooLongToWrite();
    const projected = spent * (length / this.added) ** this.degree();
    if (this.fits(projected, length)) return;

    let fitting = this.added;
    while (!this.fits(this.workAfter[fitting], fitting)) fitting--;
    const job = this.purpose === 'moves' ? 'its value and its moves' : 'its value';
    throw tooLarge(
      `Each part makes this sum harder to add up, and with ${length} such parts ${job} would take more than ${formatCount(MAX_WORK)} units of work. Try it with ${fitting} or fewer.`,
    );
  }

  /** Copies of a part may cancel one another, and one large part may cancel many small ones. */
  private cannotBeWritten(total: Value): boolean {
    const { parts } = this;
    if (new Set(parts).size < parts.length) return false;
    if (parts.some((part) => writtenSize(part) > LONGEST_EXPRESSION)) return false;
    return writtenSize(total) > HOPELESS_SIZE;
  }

  /** The power of the number of parts that the work has lately grown as. It is 0 until that is known. */
  private degree(): number {
    const degrees = Array.from({ length: MEASUREMENTS }, (_, back) => {
      const later = this.added - back;
      const earlier = later - STRIDE;
      if (earlier < 1 || this.workAfter[earlier] === 0) return 0;
      return Math.log(this.workAfter[later] / this.workAfter[earlier]) / Math.log(later / earlier);
    });
    return Math.min(...degrees);
  }

  /** Whether the first `count` parts are within the limit, if adding them up takes this much work. */
  private fits(work: number, count: number): boolean {
    // A part's moves need the sum of all the others, which is about half of the work again.
    const different = new Set(this.parts.slice(0, count)).size;
    const passes = this.purpose === 'moves' ? Math.max(1, different / 2) : 1;
    return work * passes <= MAX_WORK;
  }
}
