import type { LineKind, NodeStyle } from './styles';

export type Swatch = { node: NodeStyle } | { line: LineKind };

export interface LegendEntry {
  swatch: Swatch | null;
  text: string;
}
