import { PlyscopeError } from '../core/errors';
import {
  questionIn,
  titleOfVersion,
  type ExerciseSet,
  type ExerciseSubject,
  type SetQuestion,
} from '../study/exercise-sets';
import type { Lesson, LessonStep } from './lesson';

export function stepOf(
  { id, exercise, wording }: SetQuestion,
  subject: ExerciseSubject,
): LessonStep {
  // Explain has nothing that it may show in an exercise, so it shows the position, large.
  const scene = 'game' in subject ? { ...subject, view: { name: 'explain' as const } } : subject;
  return { id, title: '', text: [], scene, exercise, prompt: wording.trim() || undefined };
}

/** One version of an exercise set as a lesson, so that it is shown, marked and printed as ours are. */
export function lessonOfSet(set: ExerciseSet, version = 0): Lesson {
  return {
    name: `set ${set.id}`,
    set: set.id,
    title: titleOfVersion(set, version),
    about: set.instructions.trim(),
    steps: set.questions.map((each, index) => {
      const question = questionIn(each, version);
      return { ...stepOf(question, question.subjects[0]), title: `Question ${index + 1}` };
    }),
  };
}

export function exercisesOf({ steps }: Lesson): LessonStep[] {
  return steps.filter(({ exercise }) => exercise);
}

/** Throws a failure again, with the number of its question. */
export function blamingQuestion(index: number): (error: unknown) => never {
  return (error) => {
    const reason = error instanceof Error ? error.message : String(error);
    const message = `Question ${index + 1} cannot be worked out. ${reason}`;
    if (error instanceof PlyscopeError) throw new PlyscopeError(error.code, message);
    throw new Error(message, { cause: error });
  };
}
