import type { Exercise } from '../exercise/schema';
import { refOf } from '../graph/drawing/drawing';
import type { ExerciseSubject } from '../study/exercise-sets';
import { shown, type Oracle } from './lesson';

/** Other subjects on which an exercise is about as hard as on this one, which the solver has open. */
export async function proposeVersions(
  subject: ExerciseSubject,
  request: { exercise: Exercise; count: number; seed: number },
  solver: Oracle,
): Promise<ExerciseSubject[]> {
  if ('game' in subject) {
    const at = refOf(shown(solver.game).solved);
    const positions = await solver.ask('positionVersions', { ...request, at });
    return positions.map((position) => ({ ...subject, at: position }));
  }
  if ('sum' in subject) {
    const sums = await solver.ask('sumVersions', { ...request, ...shown(solver.sum) });
    return sums.map((sum) => ({ ...subject, sum }));
  }
  const trees = await solver.ask('treeVersions', request);
  return trees.map((efg) => ({ tree: { name: shown(solver.tree).title, efg } }));
}
