import type { ProgressUpdate } from '../../core/progress';

/** A step begins with a few small layers, which say nothing of its pace. */
const LEAST = { seconds: 0.5, share: 0.1 };
/** A countdown catches up with a new estimate over about this share of the time that is left. */
const EASING = 0.2;
/** It stands still rather than rise, until it is too short by this factor and these seconds. */
const TOO_SHORT = { factor: 1.5, seconds: 2 };

interface Sample {
  seconds: number;
  done: number;
}

/**
 * How long a step needs for the rest. Its pace changes as its layers grow and shrink, so that of its
 * later half is taken, unless it has seemed to stall for all that time.
 */
function secondsForRest(samples: Sample[], total: number): number {
  const latest = samples[samples.length - 1];
  const paceSince = ({ seconds, done }: Sample): number =>
    seconds < latest.seconds ? (latest.done - done) / (latest.seconds - seconds) : 0;
  const pace = paceSince(samples[samples.length >> 1]) || paceSince(samples[0]);
  return (total - latest.done) / pace;
}

/** In seconds that are left. */
interface Countdown {
  /** The estimates so far, smoothed. */
  expected: number;
  shown: number;
}

/** A countdown when some more seconds have passed, and there is a new estimate. */
function countDown(before: Countdown, passed: number, estimate: number): Countdown {
  const byClock = Math.max(0, before.expected - passed);
  const weight = passed > 0 ? passed / (passed + EASING * Math.min(byClock, estimate)) : 0;
  const expected = byClock + weight * (estimate - byClock);
  const isTooShort = expected > TOO_SHORT.factor * before.shown + TOO_SHORT.seconds;
  return { expected, shown: isTooShort ? expected : Math.min(before.shown, expected) };
}

/**
 * Counts down the step of a solve that is under way. It says nothing of later steps, since working
 * back may take a tenth as long as the search did, or three times as long.
 */
export class Pace {
  private phase = '';
  private samples: Sample[] = [];
  private left: Countdown | null = null;

  /** Notes the progress at a time, and gives the seconds that are left in its step. Null while it cannot tell. */
  secondsLeft({ phase, done, total }: ProgressUpdate, seconds: number): number | null {
    const previous = this.samples.at(-1);
    if (!previous || phase !== this.phase) {
      this.phase = phase;
      this.samples = [{ seconds, done }];
      this.left = null;
      return null;
    }
    const { samples, left } = this;
    samples.push({ seconds, done: Math.max(done, previous.done) });
    if (total === null || seconds - samples[0].seconds < LEAST.seconds) return null;
    if (left === null && done - samples[0].done <= LEAST.share * total) return null;
    const estimate = secondsForRest(samples, total);
    const countdown = left ?? { expected: estimate, shown: Infinity };
    this.left = countDown(countdown, left ? seconds - previous.seconds : 0, estimate);
    return this.left.shown;
  }
}
