import type { Cost } from '../solver/budget';
import { Pace } from '../solver/pace';
import { SEARCH_PHASE } from '../solver/phases';
import type { ProgressUpdate } from '../../core/progress';
import { formatBound, formatBytes, formatEstimate, pluralise } from '../../core/text';

/** A solve that may take longer than this says what to expect. */
export const TELL_SECONDS = 2;
const MINUTES_FROM = 120;

function durationWords(seconds: number): { amount: string; unit: string } {
  return seconds < MINUTES_FROM
    ? { amount: formatEstimate(Math.max(1, seconds)), unit: 'seconds' }
    : { amount: formatEstimate(seconds / 60), unit: 'minutes' };
}

/** Rounded so as to claim no more than is known, and to change at a pace that can be read. */
function paceWords(phase: string, secondsLeft: number): string {
  const unit = secondsLeft < 15 ? 1 : 5;
  const time =
    secondsLeft < MINUTES_FROM
      ? pluralise(Math.max(1, unit * Math.round(secondsLeft / unit)), 'second')
      : pluralise(Math.round(secondsLeft / 60), 'minute');
  return `About ${time} left${phase === SEARCH_PHASE ? ', before working back' : ' in this step'}.`;
}

/** What to say of a solve's time at each report of its progress: `atFirst` until its own pace is known. */
export function outlookByPace(
  atFirst: string | null = null,
): (progress: ProgressUpdate) => string | null {
  const pace = new Pace();
  let otherwise = atFirst;
  return (progress) => {
    const left = pace.secondsLeft(progress, Date.now() / 1000);
    if (left === null) return otherwise;
    otherwise = null;
    return paceWords(progress.phase, left);
  };
}

export function costWords({ positions, bytes, seconds }: Cost): string {
  const [quick, slow] = seconds.map(durationWords);
  const from = quick.unit === slow.unit ? quick.amount : `${quick.amount} ${quick.unit}`;
  const time = `${from} to ${slow.amount} ${slow.unit}`;
  return `Up to ${formatBound(positions)} positions: expect ${time}, and about ${formatBytes(bytes)} of memory.`;
}
