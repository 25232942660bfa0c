import { canonical } from '../../shared/core/canonical';
import type { Exercise } from '../../shared/exercise/schema';
import { capitalise } from '../../shared/core/text';
import { filledIn } from '../../shared/lessons/facts';
import { kindsFor } from '../../shared/lessons/kinds';
import {
  isSearchForm,
  shown,
  type Lesson,
  type Oracle,
  type LessonStep,
  type StepSetting,
} from '../../shared/lessons/lesson';
import { describeAnswer, questionOf } from '../../shared/lessons/marking';
import { answerKey, problemSheet, type QuestionPaper } from '../../shared/lessons/problem-sheet';
import { workOut } from '../../shared/lessons/worked';
import { versionName } from '../../shared/study/exercise-sets';
import { messageOf } from '../core/connection.svelte';
import type { Environment } from '../core/environment';
import { stemOf, type Exportable } from '../core/exportable';
import type { Study } from '../study/study.svelte';
import { consult } from './stage';

const MAX_REMEMBERED = 500;

export type WorkedStep = QuestionPaper['questions'][number];

/** Works out exercises one after another, out of sight, and remembers their answers. */
export class AnswerBook {
  private readonly known = new Map<string, Promise<WorkedStep>>();
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly environment: Environment,
    private readonly usersStudy: () => Study,
  ) {}

  consult<T>(setting: StepSetting, ask: (solver: Oracle) => Promise<T>): Promise<T> {
    const result = this.queue.then(() =>
      consult(this.environment, setting, this.usersStudy(), ask),
    );
    this.queue = result.catch(() => undefined);
    return result;
  }

  /** With the usual prompt, whatever the step's own is. */
  worked({ scene, exercise, text }: LessonStep): Promise<WorkedStep> {
    const key = canonical({ scene, exercise, text });
    const known = this.known.get(key);
    if (known) return known;
    const worked = this.consult(scene, async (solver) => ({
      ...(await workOut(shown(exercise), solver)),
      text: await Promise.all(text.map((paragraph) => filledIn(paragraph, solver))),
    }));
    if (this.known.size >= MAX_REMEMBERED) this.known.clear();
    this.known.set(key, worked);
    // A failure may have been a cancellation, so it is not remembered.
    worked.catch(() => this.known.delete(key));
    return worked;
  }

  /** Null if the exercise cannot be set there. */
  answerTo(exercise: Exercise, setting: StepSetting): Promise<string | null> {
    async function answer(solver: Oracle): Promise<string | null> {
      const search = exercise.kind === 'search' ? exercise : undefined;
      const isOffered = (await kindsFor(solver, search)).some(
        (kind) => kind.whyNot === null && canonical(kind.exercise) === canonical(exercise),
      );
      if (!isOffered) return null;
      const question = await questionOf(exercise, solver);
      // The same leaves may be cut off, whatever they are worth.
      if (isSearchForm(question.form)) return question.answer;
      // Two positions may be won by the same move, which leads to different places.
      return describeAnswer(question).replace(/, leaving [^;]*/g, '');
    }
    return this.consult(setting, answer).catch(() => null);
  }

  /** The problem sheet and the key, for the export dialog. `versions` waits for any that are being drawn. */
  exportables(title: string, count: number, versions: () => Promise<Lesson[]>): Exportable[] {
    const names = Array.from({ length: count }, (_, version) => `version ${versionName(version)}`);
    const sections = count > 1 ? names.map((name) => [name, capitalise(name)]) : [];
    const papers = async (ticked: string[]): Promise<QuestionPaper[]> => {
      if (count > 1 && ticked.length === 0) throw new Error('Tick at least one version.');
      const wanted = (await versions()).flatMap((lesson, version) => {
        if (count === 1) return this.paperOf(title, lesson);
        return ticked.includes(names[version]) ? this.paperOf(title, lesson, names[version]) : [];
      });
      return Promise.all(wanted);
    };
    const stem = stemOf(title, 'exercises');
    return [
      { id: 'sheet', label: 'The problem sheet', stem, write: problemSheet },
      { id: 'key', label: 'The key', stem: `${stem}-key`, write: answerKey },
    ].map(({ write, ...listing }) => ({
      ...listing,
      report: {
        sections: Object.fromEntries(sections) as Record<string, string>,
        article: async (ticked) => write(await papers(ticked)),
      },
    }));
  }

  private async paperOf(
    title: string,
    { about, steps }: Lesson,
    version?: string,
  ): Promise<QuestionPaper> {
    const exercises = steps.filter(({ exercise }) => exercise);
    const questions = exercises.map(async (step, index) => {
      try {
        const worked = await this.worked(step);
        return { ...worked, prompt: step.prompt ?? worked.prompt };
      } catch (error) {
        const message = `Question ${index + 1} cannot be worked out. ${messageOf(error)}`;
        throw new Error(message, { cause: error });
      }
    });
    return { title, version, instructions: about, questions: await Promise.all(questions) };
  }
}
