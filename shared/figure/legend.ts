import type { LineKind, NodeStyle } from './styles';

/** The sample that stands beside a legend's words. */
export type Swatch = { node: NodeStyle } | { line: LineKind };

export interface LegendEntry {
  swatch: Swatch | null;
  text: string;
  /** More about it, for the window to show under the pointer. */
  tip?: string;
}

export function legendEntry(node: NodeStyle, text: string): LegendEntry {
  return { swatch: { node }, text };
}

export interface LegendSection {
  title: string;
  entries: LegendEntry[];
}
