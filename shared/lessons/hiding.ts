import type { Exercise } from '../core/exercise';

/** Whether a tree's normal form may be seen while this exercise waits. It would show a count of strategies. */
export function showsNormalForm({ kind }: Exercise): boolean {
  return kind === 'equilibrium' || kind === 'dominated' || kind === 'mix';
}
