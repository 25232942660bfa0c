import type { ProgressUpdate } from '../../core/progress';
import { SEARCH_PHASE, WORK_BACK_PHASE } from './phases';

/** Working back takes up to about this many times as long as the search did. */
const WORK_BACK_RATIO = 3;
/** A search begins with a few small generations, which say nothing of its pace. */
const LEAST_SECONDS = 0.5;

interface Sample {
  seconds: number;
  done: number;
}

/**
 * How long a phase needs for the rest. It speeds up as its layers grow, and may seem to stall within
 * one, so its pace is the better of two: since it began, and over the later half.
 */
function secondsForRest(samples: Sample[], total: number): number {
  const latest = samples[samples.length - 1];
  const paceSince = ({ seconds, done }: Sample): number =>
    seconds < latest.seconds ? (latest.done - done) / (latest.seconds - seconds) : 0;
  const pace = Math.max(paceSince(samples[0]), paceSince(samples[samples.length >> 1]));
  return pace > 0 ? (total - latest.done) / pace : Infinity;
}

/** Refines a solve's forecast from its progress. The totals are only bounds, so what it gives is an upper end. */
export class Pace {
  private readonly search: Sample[] = [];
  private readonly workBack: Sample[] = [];

  /** `slowest` is the upper end of the first forecast, in seconds. */
  constructor(private readonly slowest: number) {}

  /** Notes the progress at a time, and gives the seconds that may be left. Null while it cannot tell. */
  secondsLeft({ phase, done, total }: ProgressUpdate, seconds: number): number | null {
    if (total === null || (phase !== SEARCH_PHASE && phase !== WORK_BACK_PHASE)) return null;
    const isSearch = phase === SEARCH_PHASE;
    const samples = isSearch ? this.search : this.workBack;
    samples.push({ seconds, done });
    const began = (this.search.at(0) ?? samples[0]).seconds;
    const spent = seconds - began;
    if (spent < LEAST_SECONDS) return null;

    const rest = secondsForRest(samples, total);
    const searching = isSearch ? spent + rest : samples[0].seconds - began;
    const bySearch = (1 + WORK_BACK_RATIO) * searching - spent;
    // Draws are never settled, so the rest of working back may be far less than it seems.
    const bounds = [bySearch, this.slowest - spent, ...(isSearch ? [] : [rest])];
    // A bound that has been passed was wrong.
    const least = Math.min(...bounds.filter((bound) => bound > 0));
    return least < Infinity ? least : null;
  }
}
