import { z } from 'zod';
import { textSchema } from '../core/schemas';
import { exportChoicesSchema } from './export-choices';
import { playTermsSchema } from './graph-state';
import { anyStudySchema } from './migrations';
import { studySchema, type StudyData } from './schema';

/** A student's progress: the steps done, where each lesson was left, and the tally in practice. */
const learntSchema = z.object({
  done: z.array(textSchema).max(10_000),
  places: z.record(textSchema, z.int().min(0)),
  practice: z.object({ asked: z.int().min(0), right: z.int().min(0) }),
});
export type Learnt = z.infer<typeof learntSchema>;

export function nothingLearnt(): Learnt {
  return { done: [], places: {}, practice: { asked: 0, right: 0 } };
}

/** What comes back after a restart. */
export const keptStateSchema = z.object({
  study: studySchema,
  /** The study as it was last opened or saved, and its file's name. */
  saved: studySchema.nullable(),
  name: textSchema.nullable(),
  theme: z.enum(['system', 'light', 'dark']),
  exports: exportChoicesSchema.optional(),
  learnt: learntSchema.default(nothingLearnt),
  /** The id of the study's exercise set that was open in Learn. */
  openSet: textSchema.optional(),
});
export type KeptState = z.infer<typeof keptStateSchema>;

/** The same as a profile holds it, where its studies may be in any released format. */
export const storedStateSchema = keptStateSchema
  .extend({
    study: anyStudySchema,
    saved: anyStudySchema.nullable(),
    /** Beside a study of version 1: the terms of a game in progress, whose moves are the study's line. */
    playing: playTermsSchema.optional(),
  })
  .transform(({ playing, ...state }) => {
    const { line } = state.study;
    if (!playing || !line) return state;
    const match = { positions: line.positions, side: line.side, cursor: line.cursor };
    const study: StudyData = { ...state.study, play: playing, match };
    return { ...state, study };
  });

/**
 * Two windows share one record of progress. This adds to `stored` what one window has learnt in
 * going from `before` to `after`, and so keeps whatever the other has added meanwhile.
 */
export function mergeLearnt(stored: Learnt, before: Learnt, after: Learnt): Learnt {
  const movedPlaces = Object.entries(after.places).filter(
    ([lesson, step]) => before.places[lesson] !== step,
  );
  const tally = (count: 'asked' | 'right'): number =>
    Math.max(0, stored.practice[count] + after.practice[count] - before.practice[count]);
  return {
    done: [...new Set([...stored.done, ...after.done])],
    places: { ...stored.places, ...Object.fromEntries(movedPlaces) },
    practice: { asked: tally('asked'), right: tally('right') },
  };
}
