import { canonical } from '../../shared/core/canonical';
import type { Exercise } from '../../shared/exercise/schema';
import { capitalise } from '../../shared/core/text';
import { blamingQuestion, exercisesOf } from '../../shared/lessons/exercise-set';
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
import { record, setPageOf, type Recorded } from '../../shared/lessons/set-page';
import { workOut } from '../../shared/lessons/worked';
import { versionName } from '../../shared/study/exercise-sets';
import type { Environment } from '../core/environment';
import { stemOf, type DataExport, type Exportable } from '../core/exportable';
import type { Study } from '../study/study.svelte';
import { Backstage } from './backstage';
import { setPageExport } from './set-page';

const MAX_REMEMBERED = 500;

export type WorkedStep = QuestionPaper['questions'][number] & { recorded?: Recorded };

/** Works out exercises one after another, out of sight, and remembers their answers. */
export class AnswerBook {
  private readonly known = new Map<string, Promise<WorkedStep>>();
  private readonly backstage: Backstage;

  constructor(
    private readonly environment: Environment,
    usersStudy: () => Study,
  ) {
    this.backstage = new Backstage(environment, usersStudy);
  }

  consult<T>(setting: StepSetting, ask: (solver: Oracle) => Promise<T>): Promise<T> {
    return this.backstage.consult(setting, ask);
  }

  /** With the usual prompt, whatever the step's own is. */
  worked(step: LessonStep): Promise<WorkedStep> {
    const { scene, exercise, text } = step;
    const key = canonical({ scene, exercise, text });
    const known = this.known.get(key);
    if (known) return known;
    const worked = this.consult(scene, async (solver) => ({
      ...(await workOut(shown(exercise), solver)),
      text: await Promise.all(text.map((paragraph) => filledIn(paragraph, solver))),
      // Starting a solver takes far longer than asking it, so a page's needs are met now.
      recorded: await record(step, solver).catch(() => undefined),
    }));
    if (this.known.size >= MAX_REMEMBERED) this.known.clear();
    this.known.set(key, worked);
    // A failure may have been a cancellation, so it is not remembered.
    worked.catch(() => this.known.delete(key));
    return worked;
  }

  /** A step that could not be recorded is tried again, now that its failure matters. */
  private async recorded(step: LessonStep): Promise<Recorded> {
    const { recorded } = await this.worked(step);
    return recorded ?? this.consult(step.scene, (solver) => record(step, solver));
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

  /** The problem sheet, the key and the web page, for the export dialog. `versions` waits for any that are being drawn. */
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
    const printed = [
      { id: 'sheet', label: 'The problem sheet', stem, write: problemSheet },
      { id: 'key', label: 'The key', stem: `${stem}-key`, write: answerKey },
    ].map(({ write, ...listing }) => ({
      ...listing,
      report: {
        sections: Object.fromEntries(sections) as Record<string, string>,
        article: async (ticked: string[]) => write(await papers(ticked)),
      },
    }));
    const page = (wanted: number[]): DataExport =>
      setPageExport(this.environment.host, async () =>
        setPageOf(title, await versions(), wanted, (step) => this.recorded(step)),
      );
    const singles = (count > 1 ? names : []).map((name, version) => ({
      id: `page of ${name}`,
      label: `The web page, with only ${name}`,
      stem: `${stem}-${versionName(version).toLowerCase()}`,
      data: page([version]),
    }));
    const whole = { id: 'page', label: 'The web page', stem, data: page([...names.keys()]) };
    return [...printed, whole, ...singles];
  }

  private async paperOf(title: string, lesson: Lesson, version?: string): Promise<QuestionPaper> {
    const questions = exercisesOf(lesson).map(async (step, index) => {
      const worked = await this.worked(step).catch(blamingQuestion(index));
      return { ...worked, prompt: step.prompt ?? worked.prompt };
    });
    return { title, version, instructions: lesson.about, questions: await Promise.all(questions) };
  }
}
