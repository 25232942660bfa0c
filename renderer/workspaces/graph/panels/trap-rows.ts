import type { TableData } from '../../../../shared/document/table';
import type { TrapTable } from '../../../../shared/graph/results';
import type { TrapFilter } from '../../../../shared/study/graph-state';

export type TrapRow = TrapTable['rows'][number];
export type Measure = TrapFilter['sort'];

export function filterTraps(
  rows: TrapRow[],
  { least, outcome, sort, rising }: TrapFilter,
): TrapRow[] {
  const reaches = (chance: number, percent: number): boolean => chance * 100 + 1e-9 >= percent;
  return rows
    .filter(
      ({ depth, fall, lure }) =>
        depth >= least.depth && reaches(fall, least.fall) && reaches(lure, least.lure),
    )
    .filter(({ spot }) => outcome === 'any' || (spot.winner === null) === (outcome === 'drawn'))
    .sort((a, b) => (a[sort] - b[sort]) * (rising ? 1 : -1));
}

export function trapsAsTable(
  rows: TrapRow[],
  sight: number,
  horizon: number,
  victim: string,
): TableData {
  const figure = (chance: number): number => Number(chance.toFixed(4));
  return {
    columns: [
      'Position',
      'Outcome',
      'Depth',
      `Fall chance (k = ${sight})`,
      `Lure chance (h = ${horizon}, against ${victim})`,
    ],
    rows: rows.map(({ spot, depth, fall, lure }) => [
      spot.position,
      spot.winner === null ? 'drawn' : 'won',
      depth,
      figure(fall),
      figure(lure),
    ]),
  };
}
