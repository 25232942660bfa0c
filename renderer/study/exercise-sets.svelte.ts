import type { ExerciseSet, SetQuestion } from '../../shared/study/exercise-sets';
import { History } from '../core/history.svelte';

const MAX_HISTORY = 200;

/** A study's exercise sets. Every change to them can be undone. */
export class ExerciseSets {
  readonly history: History<ExerciseSet[]>;
  /** The field that was last typed in. A run of keystrokes in one field is undone as one. */
  private typedIn: string | undefined;

  constructor(saved: ExerciseSet[]) {
    this.history = new History(saved, { limit: MAX_HISTORY });
  }

  get all(): ExerciseSet[] {
    return this.history.present;
  }

  /** The one that the study opens at. */
  get first(): ExerciseSet | undefined {
    return this.all.find(({ opensFirst, questions }) => opensFirst && questions.length > 0);
  }

  find(id: string | undefined): ExerciseSet | undefined {
    return this.all.find((set) => set.id === id);
  }

  /** Adds a set, or puts a changed one in its place. `field` names what is being typed in, if anything is. */
  put(changed: ExerciseSet, field?: string): void {
    const sets = this.find(changed.id) ? this.replacing(changed) : [...this.all, changed];
    if (field !== undefined && field === this.typedIn && !this.history.canRedo)
      this.history.amend(sets);
    else this.history.push(sets);
    this.typedIn = field;
  }

  remove(id: string): void {
    this.history.push(this.all.filter((set) => set.id !== id));
    this.typedIn = undefined;
  }

  /** Gives a question its versions, as part of the change that called for them. It may have gone meanwhile. */
  giveVersions(id: string, questionId: string, subjects: SetQuestion['subjects']): void {
    const set = this.find(id);
    if (!set) return;
    const questions = set.questions.map((each) =>
      each.id === questionId ? { ...each, subjects } : each,
    );
    this.history.amend(this.replacing({ ...set, questions }));
  }

  private replacing(changed: ExerciseSet): ExerciseSet[] {
    return this.all.map((set) => (set.id === changed.id ? changed : set));
  }
}
