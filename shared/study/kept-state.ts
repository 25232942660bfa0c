import { z } from 'zod';
import { sideSchema, textSchema } from '../core/schemas';
import { computerSchema } from '../graph/schemas';
import { studySchema } from './schema';

const side = sideSchema;
const text = textSchema;
const computer = computerSchema;
/** How a game is being played. `side` is the user's. */
const terms = z.object({
  opponent: z.enum([...computer.options, 'person']),
  side,
  hints: z.boolean(),
});
export type Terms = z.infer<typeof terms>;

/** A student's progress: the steps done, where each lesson was left, and the tally in practice. */
const learnt = z.object({
  done: z.array(text).max(10_000),
  places: z.record(text, z.int().min(0)),
  practice: z.object({ asked: z.int().min(0), right: z.int().min(0) }),
});
export type Learnt = z.infer<typeof learnt>;

/** What comes back after a restart. `saved` is the study as it was last opened or saved. */
export const keptState = z.object({
  study: studySchema,
  saved: studySchema.nullable(),
  name: text.nullable(),
  playing: terms.optional(),
  theme: z.enum(['system', 'light', 'dark']),
  learnt: learnt.optional(),
});
export type KeptState = z.infer<typeof keptState>;
