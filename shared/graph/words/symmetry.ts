import { formatCount, pluralise } from '../../core/text';

// How many positions stand behind those of a game that uses symmetry.

/** What symmetry has made of a whole game. */
export interface SymmetryCounts {
  symmetries: number;
  /** How many positions its own stand for, all together. */
  standsFor: number;
}

export function standsForWords(standsFor: number): string {
  return standsFor === 1
    ? 'Stands for itself alone'
    : `Stands for ${formatCount(standsFor)} positions, by symmetry`;
}

export function symmetryWords({ symmetries, standsFor }: SymmetryCounts): string {
  if (symmetries === 1) return 'No symmetry keeps these rules, so no positions are merged.';
  return `By ${formatCount(symmetries)} symmetries, they stand for ${pluralise(standsFor, 'position')}.`;
}

/** For the positions on a cheat sheet or in a proof. Nothing where each stands only for itself. */
export function listedWords(listed: readonly { standsFor?: number }[]): string | false {
  const total = listed.reduce((sum, { standsFor = 1 }) => sum + standsFor, 0);
  if (total === listed.length) return false;
  const these =
    listed.length === 1
      ? 'the one listed stands'
      : `the ${formatCount(listed.length)} listed stand`;
  return `By symmetry, ${these} for ${formatCount(total)} positions: turn or reflect the board to match.`;
}

/** To follow a count of positions. Nothing unless symmetry was asked for. */
export function symmetryClause(counts: SymmetryCounts | undefined): string {
  if (!counts) return '';
  return counts.symmetries === 1 ? ', and the game has no symmetry' : ', with symmetry';
}
