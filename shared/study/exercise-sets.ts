import { z } from 'zod';
import { fingerprint } from '../core/canonical';
import { exerciseSchema } from '../exercise/schema';
import {
  idSchema,
  longTextSchema,
  sideSchema,
  storedGameSchema,
  textSchema,
  type StoredGame,
} from '../core/schemas';
import { TREE_PARTS } from '../strategic/model/source';
import { valuesStateSchema } from './values-state';

export const MAX_VERSIONS = 6;
export const MAX_QUESTIONS = 60;
export const MAX_SETS = 100;
export const MAX_TITLE_LENGTH = 200;
export const MAX_WORDING_LENGTH = 4000;

/** What a question is about. It is a copy, so later edits to a tree or to rules do not change it. */
const subjectSchema = z.union([
  /** `at` is a position, with who is to move. */
  z.object({ game: storedGameSchema, at: textSchema }),
  /** `side` is to move, and `games` are the user's own that the sum names. */
  z.object({ sum: longTextSchema, side: sideSchema, games: valuesStateSchema.shape.games }),
  z.object({ tree: TREE_PARTS.source }),
]);
export type ExerciseSubject = z.infer<typeof subjectSchema>;

const questionSchema = z.object({
  id: idSchema,
  exercise: exerciseSchema,
  /** The lecturer's own words. If it is empty, the usual ones are used. */
  wording: z.string().max(MAX_WORDING_LENGTH).default(''),
  /** The lecturer's own, and then those that were drawn for the other versions. */
  subjects: z.array(subjectSchema).min(1).max(MAX_VERSIONS),
});
export type SetQuestion = z.infer<typeof questionSchema>;

/** It holds no answers. The solver supplies them whenever they are needed. */
export const exerciseSetSchema = z.object({
  id: idSchema,
  title: z.string().max(MAX_TITLE_LENGTH),
  instructions: z.string().max(MAX_WORDING_LENGTH).default(''),
  versions: z.int().min(1).max(MAX_VERSIONS).default(1),
  questions: z.array(questionSchema).max(MAX_QUESTIONS).prefault([]),
  /** Whether the study opens at this set, in Learn. */
  opensFirst: z.boolean().default(true),
  /** A copy for students has no editor and no key. */
  forStudents: z.boolean().default(false),
});
export type ExerciseSet = z.infer<typeof exerciseSetSchema>;

export function versionName(version: number): string {
  return String.fromCharCode('A'.charCodeAt(0) + version);
}

export function titleOf({ title }: ExerciseSet): string {
  return title.trim() || 'Exercises';
}

/** Where too few could be drawn, they come round again. */
function subjectIn({ subjects }: SetQuestion, version: number): ExerciseSubject {
  return subjects[version % subjects.length];
}

/**
 * One version of a question, as a question of its own. A student's progress is kept under its id.
 * The lecturer's own subject never changes, so it keeps the question's id. A drawn one may be drawn
 * again, so its id follows from what it is.
 */
export function questionIn(question: SetQuestion, version: number): SetQuestion {
  const subject = subjectIn(question, version);
  const isDrawn = subject !== question.subjects[0];
  const id = isDrawn ? fingerprint([question.id, subject]) : question.id;
  return { ...question, id, subjects: [subject] };
}

export function titleOfVersion(set: ExerciseSet, version: number): string {
  if (set.versions === 1) return titleOf(set);
  return `${titleOf(set).slice(0, MAX_TITLE_LENGTH - 20)}, version ${versionName(version)}`;
}

/** One version of a set, as students are given it. */
export function studentsCopy(set: ExerciseSet, version: number): ExerciseSet {
  return {
    ...set,
    id: `${set.id} ${versionName(version)}`,
    title: titleOfVersion(set, version),
    versions: 1,
    questions: set.questions.map((each) => questionIn(each, version)),
    opensFirst: true,
    forStudents: true,
  };
}

export function gamesInSet({ questions }: ExerciseSet): StoredGame[] {
  return questions
    .flatMap(({ subjects }) => subjects)
    .flatMap((subject) => {
      if ('game' in subject) return [subject.game];
      if ('sum' in subject) return Object.values(subject.games);
      return 'game' in subject.tree ? [subject.tree] : [];
    });
}
