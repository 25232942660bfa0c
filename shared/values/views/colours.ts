import { legendEntry, type LegendEntry } from '../../figure/legend';
import { RAMP } from '../../figure/palette';
import { regionStyle, type NodeStyle, type Tone } from '../../figure/styles';
import type { OutcomeClass } from '../algebra/value';

function rampStyle(step: number): NodeStyle {
  const ink = step < RAMP.length / 2 ? 'ink' : 'onStrong';
  return { shape: 'hill', fill: RAMP[step], stroke: step < 2 ? 'winLine' : RAMP[step], ink };
}

/** 0 stands apart. The other values share the steps of the ramp, in runs of equal length. */
export function valueBands(max: number): {
  style: (value: number) => NodeStyle;
  key: LegendEntry[];
} {
  const run = Math.max(1, Math.ceil(max / RAMP.length));
  const count = Math.ceil(max / run);
  const style = (value: number): NodeStyle =>
    value === 0
      ? regionStyle('loss', false)
      : rampStyle(
          Math.round((Math.floor((value - 1) / run) * (RAMP.length - 1)) / Math.max(2, count - 1)),
        );
  const bands = Array.from({ length: count }, (_, band) => {
    const from = band * run + 1;
    const to = Math.min(max, (band + 1) * run);
    return legendEntry(style(from), from === to ? String(from) : `${from}–${to}`);
  });
  return { style, key: [legendEntry(style(0), '0'), ...bands] };
}

/** L and R are wins for a player. N and P depend on who is to move. */
export const CLASS_TONES: Record<OutcomeClass, Tone> = {
  L: 'first',
  R: 'second',
  N: 'win',
  P: 'loss',
};

export const CLASS_KEY = [
  legendEntry(regionStyle('win', false), 'N: the next player wins'),
  legendEntry(regionStyle('loss', false), 'P: the previous player wins'),
];
