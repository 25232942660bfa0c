import type { Outcome } from '../../core/players';

/** From the first to the last, both included. */
export type Band = [number, number];

/** Positions of one outcome, within a band of distances and one of generations. */
export interface Group {
  outcome: Outcome;
  distances: Band;
  generations: Band;
}

/** Every position, counted in a table small enough to see at once. */
export interface Census {
  columns: Pick<Group, 'outcome' | 'distances'>[];
  rows: { generations: Band; counts: number[] }[];
}

export const GROUP_PAGE = 48;
