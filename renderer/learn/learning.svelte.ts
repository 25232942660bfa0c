import type { Exercise } from '../../shared/exercise/schema';
import { lessonOfSet } from '../../shared/lessons/exercise-set';
import { filledIn } from '../../shared/lessons/facts';
import type { Lesson, LessonStep, Question } from '../../shared/lessons/lesson';
import { questionOf } from '../../shared/lessons/marking';
import type { ExerciseSet } from '../../shared/study/exercise-sets';
import type { Learnt } from '../../shared/study/kept-state';
import type { StudyData } from '../../shared/study/schema';
import { messageOf } from '../core/connection.svelte';
import type { Environment } from '../core/environment';
import { Study } from '../study/study.svelte';
import { Practice } from './practice';
import { SetEditor } from './set-editor.svelte';
import { goToSetting, solverOf, solveShown, studyForStep } from './stage';

export type LearnPage = 'contents' | 'practice' | Lesson;

/** What the panel says beside a step's study or an exercise's. */
export interface Prepared {
  text: string[];
  exercise?: Exercise;
  question?: Question;
  failure?: string;
}

const TOUR_OFFER = 'the offer of a tour';

function progressKey(lesson: Lesson, step: LessonStep): string {
  return `${lesson.name}: ${step.id ?? step.title}`;
}

/**
 * The Learn panel, and a student's progress. Each step and each exercise is shown in a study of its
 * own, so the user's study is never touched.
 */
export class Learning {
  /** What the panel shows, if it is open. */
  page = $state.raw<LearnPage | null>(null);
  /** The study that is shown in place of the user's. */
  study = $state.raw<Study | null>(null);
  /** Null while the next step or exercise is being prepared. */
  prepared = $state.raw<Prepared | null>(null);
  learnt: Learnt;
  readonly editor: SetEditor;
  private practice: Practice | null = null;
  /** Whether the exercise being practised has had an answer, since only the first try counts. */
  private tried = false;
  private preparing: Study | null = null;

  constructor(
    private readonly environment: Environment,
    private readonly usersStudy: () => Study,
    learnt: Learnt,
    private readonly isFirstRun: boolean,
  ) {
    this.learnt = $state.raw(learnt);
    this.editor = new SetEditor(environment, usersStudy);
  }

  /** The id of the exercise set that is open. */
  readonly openSet = $derived(typeof this.page === 'object' ? this.page?.set : undefined);

  /** Whether Learn has no study to show, and so its own page stands in the middle. */
  readonly coversStudy = $derived(this.page !== null && !this.study);

  readonly offersTour = $derived.by(
    () => this.isFirstRun && !this.learnt.done.includes(TOUR_OFFER),
  );

  /** The offer has been taken or declined, and is not made again. */
  withdrawTour(): void {
    if (this.offersTour) this.learnt = { ...this.learnt, done: [...this.learnt.done, TOUR_OFFER] };
  }

  /** Turns to an exercise set. With none, it leaves Learn. */
  showSet(set: ExerciseSet | undefined, version = 0): void {
    this.open(null);
    if (!set || set.questions.length === 0) return;
    this.environment.settings.rulesPanel = true;
    this.open(lessonOfSet(set, version));
  }

  isDone(lesson: Lesson, step: LessonStep): boolean {
    return this.learnt.done.includes(progressKey(lesson, step));
  }

  placeIn({ name, steps }: Lesson): number {
    return name in this.learnt.places ? Math.min(this.learnt.places[name], steps.length - 1) : 0;
  }

  /** Turns to a page, or with null leaves Learn. */
  open(page: LearnPage | null): void {
    this.page = page;
    if (page === 'practice') {
      this.practise(this.usersStudy().data);
    } else if (page === null || page === 'contents') {
      this.stopPreparing();
      this.study?.close();
      this.study = null;
    } else {
      void this.showStep(page);
    }
  }

  goTo(lesson: Lesson, index: number): void {
    this.learnt = { ...this.learnt, places: { ...this.learnt.places, [lesson.name]: index } };
    this.open(lesson);
  }

  /** Begins practice on the game or the tree that is open in some study. */
  practise(data: StudyData): void {
    this.practice = Practice.on(data);
    void this.nextExercise();
  }

  async nextExercise(): Promise<void> {
    const { practice } = this;
    if (!practice) return;
    this.tried = false;
    await this.prepare(practice.data, async (study) => {
      const exercise = await practice.next(study);
      if (!exercise) return { text: ['This game has nothing to ask about. Choose another.'] };
      return { text: [], exercise, question: await questionOf(exercise, solverOf(study)) };
    });
  }

  /** Takes note of an answer to the exercise that is shown. */
  mark(right: boolean): void {
    const { page } = this;
    if (page === 'practice' && !this.tried) {
      this.tried = true;
      const { practice } = this.learnt;
      this.learnt = {
        ...this.learnt,
        practice: { asked: practice.asked + 1, right: practice.right + Number(right) },
      };
    } else if (right && page !== null && typeof page === 'object') {
      this.finish(page, page.steps[this.placeIn(page)]);
    }
  }

  private finish(lesson: Lesson, step: LessonStep): void {
    if (this.isDone(lesson, step)) return;
    this.learnt = { ...this.learnt, done: [...this.learnt.done, progressKey(lesson, step)] };
  }

  private async showStep(lesson: Lesson): Promise<void> {
    const step = lesson.steps[this.placeIn(lesson)];
    const { scene: setting, exercise } = step;
    const data = studyForStep(setting, exercise !== undefined, this.environment.catalogue);
    const shown = await this.prepare(data, async (study) => {
      await goToSetting(study, setting);
      const solver = solverOf(study);
      const text = await Promise.all(step.text.map((paragraph) => filledIn(paragraph, solver)));
      if (!exercise) return { text };
      const question = await questionOf(exercise, solver);
      return { text, exercise, question: { ...question, prompt: step.prompt ?? question.prompt } };
    });
    if (shown && !exercise) this.finish(lesson, step);
  }

  /** Makes a study out of sight, and shows it once it is ready. False if it failed or was overtaken. */
  private async prepare(
    data: StudyData,
    setUp: (study: Study) => Promise<Prepared>,
  ): Promise<boolean> {
    this.stopPreparing();
    const study = new Study(this.environment, data, true);
    this.preparing = study;
    let prepared: Prepared;
    try {
      await solveShown(study, this.study ?? this.usersStudy());
      prepared = await setUp(study);
    } catch (error) {
      prepared = { text: [], failure: `This could not be shown. ${messageOf(error)}` };
    }
    if (this.preparing !== study) return false;
    this.preparing = null;
    study.exercise = prepared.exercise ?? null;
    this.study?.close();
    this.study = study;
    this.prepared = prepared;
    return prepared.failure === undefined;
  }

  private stopPreparing(): void {
    this.preparing?.close();
    this.preparing = null;
    this.prepared = null;
  }
}
