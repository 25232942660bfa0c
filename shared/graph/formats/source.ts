import type { Format } from '../../document/format';
import type { Overview } from '../results';
import type { PositionSet } from '../solver/position-set';
import type { Solution } from '../solver/solve';
import type { Drawing } from '../drawing/drawing';
import type { ExportGraph } from './graph';

/** What a format may write from. Whatever takes work is a function, so that only what is used is made. */
export interface GraphSource {
  solution: Solution;
  overview: Overview;
  /** The rules in words, and for a part of a game, where that part starts. */
  words: string;
  /** The view to write, unless the whole graph is wanted. */
  view: Drawing | undefined;
  table: string | undefined;
  /** The positions that a condition picks out, if only those are wanted. */
  only: PositionSet | undefined;

  graph(): ExportGraph;
}

export interface GraphFormat extends Format<GraphSource> {
  /** Whether it writes `graph()` row by row, so that a sample of the rows gives the file's size. */
  sampled?(table: string | undefined): boolean;
}
