// Gathers all that the page of an exercise set is given, for the window and the command line alike.
import { fingerprint } from '../core/canonical';
import { versionName } from '../study/exercise-sets';
import { filledIn } from './facts';
import { exercisesOf, blamingQuestion } from './exercise-set';
import { shown, type Lesson, type LessonStep, type Oracle } from './lesson';
import type { PageQuestion, SetPage } from './snapshot';
import { takeSnapshot } from './take-snapshot';

/** The folder of renderer/players that shows the page. */
export const SET_PLAYER = 'exercises';

/** The part of a page's question that takes a solver. */
export type Recorded = Pick<PageQuestion, 'text' | 'snapshot'>;

export async function record({ text, exercise }: LessonStep, solver: Oracle): Promise<Recorded> {
  return {
    text: await Promise.all(text.map((paragraph) => filledIn(paragraph, solver))),
    snapshot: await takeSnapshot(shown(exercise), solver),
  };
}

/**
 * `lessons` are all the versions of a set, and the page has those that are `wanted`. Every version
 * of one question is recorded before the next question, since they are often of one game.
 */
export async function setPageOf(
  setTitle: string,
  lessons: Lesson[],
  wanted: number[],
  recordStep: (step: LessonStep) => Promise<Recorded>,
): Promise<SetPage> {
  const first = lessons[wanted[0]];
  const versions = wanted.map((version) => ({
    name: versionName(version),
    steps: exercisesOf(lessons[version]),
    questions: [] as PageQuestion[],
  }));
  for (const index of exercisesOf(first).keys()) {
    for (const { steps, questions } of versions) {
      const step = steps[index];
      const { id, scene, exercise, prompt } = step;
      questions.push({
        id: fingerprint({ id, scene, exercise }),
        // The questions of a set are known only by their numbers.
        title: first.set === undefined ? step.title : '',
        prompt,
        ...(await recordStep(step).catch(blamingQuestion(index))),
      });
    }
  }
  return {
    name: first.name,
    title: wanted.length === 1 ? first.title : setTitle,
    instructions: first.about,
    versions: versions.map(({ name, questions }) => ({ name, questions })),
  };
}
