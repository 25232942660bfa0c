import type { Rect } from './geometry';
import type { LegendEntry } from './legend';
import type { Graphic } from './shapes';

/** A small drawing with its key, to be shown in the window or made into a figure. */
export interface Chart extends Graphic {
  title: string;
  key: LegendEntry[];
  /** The places that can be chosen in the window, in order. */
  points?: (Rect & { name: string })[];
}

/** The least of 1, 2, 5, 10, 20 and so on that reaches `span` in no more than `max` steps. */
export function roundStep(span: number, max: number): number {
  for (let power = 1; ; power *= 10) {
    const digit = [1, 2, 5].find((each) => span / (each * power) <= max);
    if (digit) return digit * power;
  }
}
