import type { Lesson, Step } from '../../shared/lessons/lesson';
import type { Learnt } from '../../shared/study/kept-state';

const NOTHING_LEARNT: Learnt = { done: [], places: {}, practice: { asked: 0, right: 0 } };

/** The Learn panel, and a student's progress, which is kept between runs. */
class Learning {
  /** What the panel shows, if it is open: its contents, practice, or a lesson. */
  page = $state.raw<'contents' | 'practice' | Lesson | null>(null);
  /** Whether an exercise is waiting, so that nothing may give away who wins. */
  quiz = $state(false);
  /** The title of the explanation that a step is about. */
  section = $state<string | null>(null);
  learnt = $state(structuredClone(NOTHING_LEARNT));

  isDone(lesson: Lesson, step: Step): boolean {
    return this.learnt.done.includes(`${lesson.name}: ${step.title}`);
  }

  finish(lesson: Lesson, step: Step): void {
    if (!this.isDone(lesson, step)) this.learnt.done.push(`${lesson.name}: ${step.title}`);
  }

  placeIn({ name, steps }: Lesson): number {
    return name in this.learnt.places ? Math.min(this.learnt.places[name], steps.length - 1) : 0;
  }
}

export const learning = new Learning();
