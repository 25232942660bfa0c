import { tooLarge } from '../../core/errors';
import { formatCount } from '../../core/text';
import type { Value } from './value';

/** The work allowed for one long sum, in the units of `Algebra.work`. */
const MAX_WORK = 4_000_000;
/** The parts to come are judged by those so far only once this much work has been done. */
const MIN_JUDGED_WORK = 300_000;
/** A sum with fewer parts than this shows no trend, and only the algebra's own limits hold it. */
export const MIN_WATCHED_PARTS = 8;
/** Growth is measured over two parts at a time, since odd and even parts often differ. */
const STRIDE = 2;
/** The slowest of this many measurements is taken, so that one costly part is no trend. */
const MEASUREMENTS = 3;

/** Watches the work of adding up a long sum, and refuses it once that is heading past the limit. */
export class SumGrowth {
  /** The work that the first so many parts took, from none of them on. */
  private readonly workAfter = [0];

  /** `withMoves` says that the moves in every part are to be valued too. */
  constructor(
    private readonly parts: readonly Value[],
    private readonly withMoves: boolean,
  ) {}

  private get added(): number {
    return this.workAfter.length - 1;
  }

  /** Takes the work of adding each part in turn. */
  check(work: number): void {
    const spent = this.workAfter[this.added] + work;
    this.workAfter.push(spent);
    const { length } = this.parts;
    if (spent < MIN_JUDGED_WORK && this.added < length) return;
    const projected = spent * (length / this.added) ** this.degree();
    if (this.fits(projected, length)) return;

    let fitting = this.added;
    while (!this.fits(this.workAfter[fitting], fitting)) fitting--;
    const job = this.withMoves ? 'its value and its moves' : 'its value';
    throw tooLarge(
      `Each part makes this sum harder to add up, and with ${length} such parts ${job} would take more than ${formatCount(MAX_WORK)} units of work. Try it with ${fitting} or fewer.`,
    );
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
    const passes = this.withMoves ? Math.max(1, different / 2) : 1;
    return work * passes <= MAX_WORK;
  }
}
