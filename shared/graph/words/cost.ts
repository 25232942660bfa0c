import type { Cost } from '../solver/budget';
import { Pace } from '../solver/pace';
import type { ProgressUpdate } from '../../core/progress';
import { formatBound, formatBytes, formatEstimate } from '../../core/text';

/** A solve that may take longer than this says what to expect. */
export const TELL_SECONDS = 2;
const MINUTES_FROM = 120;

function durationWords(seconds: number): { amount: string; unit: string } {
  return seconds < MINUTES_FROM
    ? { amount: formatEstimate(Math.max(1, seconds)), unit: 'seconds' }
    : { amount: formatEstimate(seconds / 60), unit: 'minutes' };
}

function paceWords(secondsLeft: number): string {
  const { amount, unit } = durationWords(Math.ceil(secondsLeft));
  return `At this pace, up to ${amount} more ${amount === '1' ? 'second' : unit}.`;
}

/**
 * What to say of a solve's time at each report of its progress: `atFirst` until its own pace is known,
 * and nothing in the steps that follow it.
 */
export function outlookByPace(
  { seconds }: Cost,
  atFirst: string | null = null,
): (progress: ProgressUpdate) => string | null {
  const pace = new Pace(seconds[1]);
  let otherwise = atFirst;
  return (progress) => {
    const left = pace.secondsLeft(progress, Date.now() / 1000);
    if (left === null) return otherwise;
    otherwise = null;
    return paceWords(left);
  };
}

export function costWords({ positions, bytes, seconds }: Cost): string {
  const [quick, slow] = seconds.map(durationWords);
  const from = quick.unit === slow.unit ? quick.amount : `${quick.amount} ${quick.unit}`;
  const time = `${from} to ${slow.amount} ${slow.unit}`;
  return `Up to ${formatBound(positions)} positions: expect ${time}, and about ${formatBytes(bytes)} of memory.`;
}
