import { sideAlong } from '../analysis/movers';
import type { Side } from '../../core/players';
import { repeats, type Line } from '../analysis/lines';
import type { Solution } from '../solver/solve';
import type { Pathway } from '../drawing/highlights';
import { solvedAlong } from '../drawing/solved-position';
import type { SolvedPosition } from '../drawing/drawing';

/** A part of a list. With neither field, it is the whole. */
export interface PageRange {
  from?: number;
  limit?: number;
}

export function pageOf<T>(items: readonly T[], { from = 0, limit = Infinity }: PageRange): T[] {
  return items.slice(from, from + limit);
}

/** Where the last page of a list begins. */
export function lastPageStart({ length }: Line, limit = Infinity): number {
  return Math.max(0, length - limit);
}

/** One page of a line, each position with the mover that it has in the whole line. */
export function solvedPage(
  solution: Solution,
  line: Line,
  page: PageRange,
  first?: Side,
): SolvedPosition[] {
  const positions = pageOf(line, page);
  if (positions.length === 0) return [];
  return solvedAlong(solution, positions, sideAlong(solution, line, page.from ?? 0, first));
}

/** Null for an empty line. */
export function pathwayOf(
  solution: Solution,
  line: Line,
  page: PageRange,
  first?: Side,
): Pathway | null {
  if (line.length === 0) return null;
  const last = line.length - 1;
  const endless = repeats(line);
  return {
    moves: endless ? null : last,
    loop: endless ? last - line.indexOf(line[last]) : null,
    length: line.length,
    from: page.from ?? 0,
    positions: solvedPage(solution, line, page, first),
  };
}
