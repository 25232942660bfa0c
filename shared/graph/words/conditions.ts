import { formatCount, pluralise } from '../../core/text';
import type { TableData } from '../../document/table';
import type { Matches } from '../answers';
import type { SolvedPosition } from '../drawing/drawing';

/** A claim that holds has only been checked on these positions, so it is never called proved. */
export function matchesVerdict({ claim, count, checked }: Matches): string {
  const all = pluralise(checked, 'position');
  if (!claim) return `${count === 0 ? 'None' : formatCount(count)} of ${all}.`;
  if (count > 0) return `Fails at ${formatCount(count)} of ${all}.`;
  return checked === 1 ? 'Holds for the one position.' : `Holds for all ${all}.`;
}

/** What the positions that are picked out have in common. */
export function describeMatches(text: string, claim: boolean): string {
  return claim ? `where “${text.trim()}” fails` : `where ${text.trim()}`;
}

export function matchesTable(positions: readonly SolvedPosition[]): TableData {
  return {
    columns: ['Position', 'Outcome', 'Distance'],
    rows: positions.map(({ position, outcome, distance }) => [position, outcome, distance ?? '']),
  };
}
