import { formatCount, pluralise } from '../../core/text';
import type { TableData } from '../../document/table';
import type { Matches } from '../answers';
import type { SolvedPosition } from '../drawing/drawing';
import { ifScored } from './verdict';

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
    columns: ['Position', 'Outcome', 'Distance', ...ifScored(positions.at(0), 'Margin')],
    rows: positions.map((solved) => [
      solved.position,
      solved.outcome,
      solved.distance ?? '',
      ...ifScored(solved, solved.margin ?? 0),
    ]),
  };
}
