import { canonical } from '../../shared/core/canonical';
import type { Exercise } from '../../shared/exercise/schema';
import { randomSeed } from '../../shared/core/random';
import type { Warning } from '../../shared/core/warning';
import { lessonOfSet } from '../../shared/lessons/exercise-set';
import { proposeVersions } from '../../shared/lessons/versions';
import {
  exerciseSetSchema,
  studentsCopy,
  titleOf,
  type ExerciseSet,
  type ExerciseSubject,
  type SetQuestion,
} from '../../shared/study/exercise-sets';
import { STUDY_EXTENSION } from '../../shared/study/file';
import { expressionOfSubject, rewritingOf } from '../../shared/study/rewritten';
import { newStudyData } from '../../shared/study/schema';
import type { Environment } from '../core/environment';
import { stemOf } from '../core/exportable';
import { deliver } from '../core/transport';
import type { ExerciseSets } from '../study/exercise-sets.svelte';
import type { Study } from '../study/study.svelte';
import { AnswerBook } from './answer-book';

/** More versions are proposed than are needed, since some may turn out not to suit the question. */
const PROPOSED = 12;

function newSet(number: number): ExerciseSet {
  return exerciseSetSchema.parse({ id: crypto.randomUUID(), title: `Exercises ${number}` });
}

function isAmong(subject: ExerciseSubject, others: ExerciseSubject[]): boolean {
  return others.some((other) => canonical(other) === canonical(subject));
}

/** A lecturer's work on the exercise sets of the user's study. */
export class SetEditor {
  readonly answers: AnswerBook;
  chosenId = $state<string>();
  /** The version that was last chosen in each set and each question, by its id. It outlasts the dialog. */
  readonly chosenVersions = $state<Partial<Record<string, number>>>({});
  /** The ids of the questions whose versions are being drawn. */
  drawing = $state.raw<string[]>([]);
  /** The question for which “Draw again” has just found nothing new. */
  exhausted = $state.raw<SetQuestion>();
  private drawn: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly environment: Environment,
    private readonly usersStudy: () => Study,
  ) {
    this.answers = new AnswerBook(environment, usersStudy);
  }

  /** Tells if an older study held the subject's expression in another form. */
  rewritingOf(subject: ExerciseSubject): Warning[] {
    return rewritingOf(expressionOfSubject(subject), this.usersStudy().sums.state);
  }

  get sets(): ExerciseSets {
    return this.usersStudy().sets;
  }

  readonly editable = $derived.by(() => this.sets.all.filter(({ forStudents }) => !forStudents));

  /** The one that is shown. A study's first set becomes part of it only when it is first changed. */
  readonly set: ExerciseSet = $derived.by(
    () => this.editable.find(({ id }) => id === this.chosenId) ?? this.editable.at(-1) ?? newSet(1),
  );

  /** The version of a set that is tried, saved for students and listed in Learn. */
  versionOf({ id, versions }: ExerciseSet): number {
    return Math.min(this.chosenVersions[id] ?? 0, versions - 1);
  }

  begin(): void {
    const set = newSet(this.editable.length + 1);
    this.sets.put(set);
    this.chosenId = set.id;
  }

  /** `field` names what is being typed in, if anything is. */
  change(changes: Partial<ExerciseSet>, field?: string): void {
    const { id } = this.set;
    this.sets.put({ ...this.set, ...changes }, field && `${id} ${field}`);
    this.chosenId = id;
  }

  add(subject: ExerciseSubject, exercise: Exercise): void {
    const question = { id: crypto.randomUUID(), exercise, wording: '', subjects: [subject] };
    this.change({ questions: [...this.set.questions, question] });
    this.drawVersions(question);
  }

  reword(id: string, wording: string): void {
    const questions = this.set.questions.map((each) =>
      each.id === id ? { ...each, wording } : each,
    );
    this.change({ questions }, id);
  }

  move(from: number, to: number): void {
    const questions = [...this.set.questions];
    const [moved] = questions.splice(from, 1);
    questions.splice(to, 0, moved);
    this.change({ questions });
  }

  remove(id: string): void {
    this.change({ questions: this.set.questions.filter((each) => each.id !== id) });
  }

  setVersions(versions: number): void {
    this.change({ versions });
    for (const question of this.set.questions) this.drawVersions(question);
  }

  drawAgain(question: SetQuestion): void {
    // Undo comes back to here, and so to the versions that it had.
    this.change({});
    this.drawVersions(question, true);
  }

  /** Waits for the versions that are being drawn. */
  async settled(): Promise<void> {
    await this.drawn;
  }

  openExport(first: 'sheet' | 'key' | 'page'): void {
    const { sets, set } = this;
    const only = this.answers.exportables(titleOf(set), set.versions, async () => {
      await this.settled();
      const drawn = sets.find(set.id) ?? set;
      return Array.from({ length: set.versions }, (_, version) => lessonOfSet(drawn, version));
    });
    this.environment.settings.openExport({ only, first, back: 'exercises' });
  }

  /** Saves one version as a study that holds nothing else. */
  async saveForStudents(version: number): Promise<void> {
    const { host, notices } = this.environment;
    const { sets, set } = this;
    await this.settled();
    const copy = studentsCopy(sets.find(set.id) ?? set, version);
    const result = await host.call('saveStudy', {
      study: newStudyData({ sets: [copy] }),
      name: `${stemOf(copy.title, 'exercises')}-for-students.${STUDY_EXTENSION}`,
      handle: null,
    });
    if (result) notices.saved(deliver(result.saved, result.name));
  }

  /** Draws those that a question lacks, or else all afresh. */
  private drawVersions({ id }: SetQuestion, afresh = false): void {
    const { sets } = this;
    const setId = this.set.id;
    this.drawing = [...this.drawing, id];
    this.drawn = this.drawn
      .then(async () => {
        const set = sets.find(setId);
        const question = set?.questions.find((each) => each.id === id);
        if (!set || !question) return;
        const kept = afresh ? question.subjects.slice(0, 1) : question.subjects;
        if (kept.length >= set.versions) return;
        const subjects = await this.withMore(kept, question, set.versions);
        const inUse = question.subjects.slice(0, set.versions);
        if (afresh && subjects.every((subject) => isAmong(subject, inUse)))
          this.exhausted = question;
        else sets.giveVersions(setId, id, subjects);
      })
      .catch((error: unknown) => this.environment.notices.fail(error))
      .finally(() => (this.drawing = this.drawing.slice(1)));
  }

  /** A version that the question has had until now is taken again only if there are too few new ones. */
  private async withMore(
    kept: ExerciseSubject[],
    { exercise, subjects: earlier }: SetQuestion,
    wanted: number,
  ): Promise<ExerciseSubject[]> {
    const [original] = kept;
    const request = { exercise, count: PROPOSED, seed: randomSeed() };
    const proposed = await this.answers.consult(original, (solver) =>
      proposeVersions(original, request, solver),
    );
    const subjects = [...kept];
    const given: (string | null)[] = [];
    for (const subject of kept) given.push(await this.answers.answerTo(exercise, subject));
    // One whose answer could be copied from a neighbour is taken only if there is no other.
    const spares: ExerciseSubject[] = [];
    for (const subject of proposed) {
      if (subjects.length === wanted) break;
      if (isAmong(subject, earlier.slice(0, wanted))) continue;
      const answer = await this.answers.answerTo(exercise, subject);
      if (answer === null) continue;
      (given.includes(answer) ? spares : subjects).push(subject);
      given.push(answer);
    }
    const dropped = earlier.slice(kept.length, wanted);
    return [...subjects, ...spares, ...dropped].slice(0, wanted);
  }
}
