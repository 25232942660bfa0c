import { formatList, pluralise } from '../../../../shared/core/text';
import type { TableData } from '../../../../shared/document/table';
import type { TrapTable } from '../../../../shared/graph/results';
import type { TrapFilter } from '../../../../shared/study/graph-state';

export type RatedTrap = TrapTable['rows'][number];
export type Measure = TrapFilter['sort'];

export function filterTraps(
  rows: RatedTrap[],
  { least, outcome, sort, rising }: TrapFilter,
): RatedTrap[] {
  const reaches = (chance: number, percent: number): boolean => chance * 100 + 1e-9 >= percent;
  return rows
    .filter(
      ({ depth, fall, lure }) =>
        depth >= least.depth && reaches(fall, least.fall) && reaches(lure, least.lure),
    )
    .filter(({ solved }) => outcome === 'any' || (solved.winner === null) === (outcome === 'drawn'))
    .sort((a, b) => (a[sort] - b[sort]) * (rising ? 1 : -1));
}

/** Those whose text has what was typed, whatever its punctuation. `found` is the position that it reads as, if any. */
export function searchTraps(
  rows: RatedTrap[],
  typed: string,
  found: string | undefined,
): RatedTrap[] {
  const bare = (text: string): string => text.toLowerCase().replace(/[\s(),|[\]"]/g, '');
  return rows.filter(
    ({ solved }) => solved.position === found || bare(solved.position).includes(bare(typed)),
  );
}

/** The filter in words. Empty if it lets every trap through. */
export function describeFilter({ least, outcome }: TrapFilter): string {
  const parts = [
    outcome !== 'any' && `${outcome} positions`,
    least.depth > 0 && `depth ${least.depth} or more`,
    least.fall > 0 && `fall chance ${least.fall}% or more`,
    least.lure > 0 && `lure chance ${least.lure}% or more`,
  ];
  return formatList(parts.filter((part) => part !== false));
}

export function trapsAsTable(
  rows: RatedTrap[],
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
      `Fall chance (seeing ${pluralise(sight, 'move')} ahead)`,
      `Lure chance (within ${pluralise(horizon, 'move')}, against ${victim})`,
    ],
    rows: rows.map(({ solved, depth, fall, lure }) => [
      solved.position,
      solved.winner === null ? 'drawn' : 'won',
      depth,
      figure(fall),
      figure(lure),
    ]),
  };
}
