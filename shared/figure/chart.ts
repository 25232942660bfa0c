import type { LegendEntry } from './legend';

export interface Chart {
  title: string;
  width: number;
  height: number;
  /** SVG content. */
  markup: string;
  key: LegendEntry[];
}

/** The least of 1, 2, 5, 10, 20 and so on that reaches `span` in no more than `most` steps. */
export function roundStep(span: number, most: number): number {
  for (let power = 1; ; power *= 10) {
    const digit = [1, 2, 5].find((each) => span / (each * power) <= most);
    if (digit) return digit * power;
  }
}
