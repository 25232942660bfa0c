import type { Exercise } from '../../shared/exercise/schema';
import { kindsFor } from '../../shared/lessons/kinds';
import { shown } from '../../shared/lessons/lesson';
import type { Result } from '../../shared/protocol';

import { newStudyData, type StudyData } from '../../shared/study/schema';
import type { Study } from '../study/study.svelte';
import type { Explorer } from '../workspaces/graph/state/explorer.svelte';
import { choosePosition, solverOf } from './stage';

const MAX_REMEMBERED = 200;

/** A run of exercises on one game or tree. */
export class Practice {
  private round = -1;
  private seen: string[] = [];

  /** `data` is the study that each exercise is set in. */
  private constructor(readonly data: StudyData) {}

  /** On a copy of the game or the tree that a study has open. */
  static on({ workspace, game, rules, from, trees, own }: StudyData): Practice {
    if (workspace === 'trees')
      return new Practice(newStudyData({ workspace, trees: { source: trees.source }, own }));
    return new Practice(newStudyData({ game, rules, from, view: { name: 'board' } }));
  }

  /** Sets the next exercise in a solved study. Null if its game has nothing to ask about. */
  async next(study: Study): Promise<Exercise | null> {
    this.round++;
    return study.workspace === 'trees'
      ? this.fromTree(study)
      : this.fromGame(shown(study.games.explorer));
  }

  private async fromTree(study: Study): Promise<Exercise | null> {
    study.trees.state.normalForm = shown(study.trees.overview).matrix;
    const kinds = await kindsFor(solverOf(study));
    const all = kinds.filter(({ whyNot }) => whyNot === null).map(({ exercise }) => exercise);
    return all.length > 0 ? all[this.round % all.length] : null;
  }

  private async fromGame(explorer: Explorer): Promise<Exercise | null> {
    const draw = (): Promise<Result<'exercise'>> =>
      explorer.session.call('exercise', {
        round: this.round,
        luck: Math.random(),
        seen: this.seen,
      });
    let drawn = await draw();
    if (!drawn) {
      // A small game runs out, and then its positions come round again.
      this.seen = [];
      drawn = await draw();
    }
    if (!drawn) return null;
    this.seen = [...this.seen, drawn.position].slice(-MAX_REMEMBERED);
    await choosePosition(explorer, drawn.position);
    return { kind: drawn.kind };
  }
}
