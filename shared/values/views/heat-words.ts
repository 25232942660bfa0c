import { abridge } from '../../core/text';
import { joinSentences } from '../../document/figure';
import { typeset } from '../algebra/print';
import type { Heat } from '../results';

/** For a line of its own. A number's stops and mean are only itself. */
export function heatWords({ temperature, mean, leftStop, rightStop, atomicWeight }: Heat): string {
  const shown = (text: string): string => abridge(typeset(text), 30);
  if (temperature.startsWith('-')) return `It is a number, with temperature ${shown(temperature)}.`;
  const stops =
    leftStop === rightStop
      ? `Both stops are ${shown(leftStop)}.`
      : `Left’s stop is ${shown(leftStop)}, and Right’s ${shown(rightStop)}.`;
  return joinSentences(
    `Temperature ${shown(temperature)}, mean ${shown(mean)}.`,
    stops,
    atomicWeight !== null && `It is all small, with atomic weight ${shown(atomicWeight)}.`,
  );
}
