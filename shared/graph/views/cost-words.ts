import type { Cost } from '../solver/budget';
import { formatBytes, formatEstimate } from '../../core/text';

const MINUTES_FROM = 120;

export function costWords({ positions, bytes, seconds }: Cost): string {
  const inSeconds = seconds[1] < MINUTES_FROM;
  const unit = inSeconds ? 1 : 60;
  const name = inSeconds ? 'seconds' : 'minutes';
  const [quick, slow] = seconds.map((each) => formatEstimate(Math.max(1, each / unit)));
  const time = quick === slow ? `about ${slow} ${name}` : `${quick} to ${slow} ${name}`;
  return `Up to ${formatEstimate(positions)} positions: expect ${time}, and at most ${formatBytes(bytes)} of memory.`;
}
