import { MAX_SEARCHED_NODES } from '../exercise/limits';
import type { SearchExercise } from '../exercise/schema';
import type { WholeSearch } from './results';

/** The values of the nodes are minimax's, since alpha-beta finds only bounds for some. */
export function wholeSearch({ asks, settings, root }: SearchExercise): WholeSearch {
  return {
    settings: { ...settings, algorithm: asks === 'values' ? 'minimax' : 'alpha-beta' },
    folds: { root, levels: settings.depth ?? MAX_SEARCHED_NODES, opened: [], closed: [] },
  };
}
