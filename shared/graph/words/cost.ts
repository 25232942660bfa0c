import type { Cost } from '../solver/budget';
import { formatBound, formatBytes, formatEstimate } from '../../core/text';

/** A solve that may take longer than this says what to expect. */
export const TELL_SECONDS = 2;
const MINUTES_FROM = 120;

function durationWords(seconds: number): { amount: string; unit: string } {
  return seconds < MINUTES_FROM
    ? { amount: formatEstimate(Math.max(1, seconds)), unit: 'seconds' }
    : { amount: formatEstimate(seconds / 60), unit: 'minutes' };
}

export function costWords({ positions, bytes, seconds }: Cost): string {
  const [quick, slow] = seconds.map(durationWords);
  const from = quick.unit === slow.unit ? quick.amount : `${quick.amount} ${quick.unit}`;
  const time = `${from} to ${slow.amount} ${slow.unit}`;
  return `Up to ${formatBound(positions)} positions: expect ${time}, and about ${formatBytes(bytes)} of memory.`;
}
