import { z } from 'zod';
import { LIMITS } from '../core/limits';
import { longTextSchema, sideSchema, storedGameSchema } from '../core/schemas';
import { MAX_DAYS_DRAWN } from '../figure/birthday-tree';
import { MAX_EDGES } from '../figure/pictures/hackenbush-graph';
import { VALUES_VIEWS } from './views';
import { viewNames } from '../core/view-listing';

/** Later numbers have too many digits for their boxes. */
export const LAST_BIRTHDAY = 10;

/** Play on the Hackenbush drawing. */
const hackenbushPlaySchema = z.object({
  first: sideSchema.default(0),
  computer: sideSchema.nullable().default(null),
  /** The edges that have been cut, in order, of which the first `cursor` have not been taken back. */
  game: z
    .object({ cuts: z.array(z.int().min(0)).max(MAX_EDGES), cursor: z.int().min(0) })
    .nullable()
    .default(null),
});

/** What the Sums workspace saves. A key added here is saved and restored. */
export const valuesStateSchema = z
  .object({
    tab: z.enum(viewNames(VALUES_VIEWS)).default('workbench'),
    /** The expression after each move, and the index of the one shown. */
    line: z
      .array(longTextSchema)
      .min(1)
      .max(LIMITS.sumMoves)
      .prefault(['nim(3,5) + chomp(2,3) + kayles(6)']),
    cursor: z.int().min(0).default(0),
    first: sideSchema.default(0),
    computer: sideSchema.nullable().default(null),
    equivalence: z.tuple([longTextSchema, longTextSchema]).prefault(['bricks(3)', 'bricks(6)']),
    /** Whether a thermograph is being cooled or built up, and where its slider stands. */
    thermograph: z.enum(['cool', 'build']).default('cool'),
    notch: z.int().min(0).default(0),
    /** The starred sums. */
    kept: z.array(longTextSchema).max(LIMITS.keptSums).prefault([]),
    /** The expressions, anywhere in the study, that were rewritten to keep the meaning of an older format. */
    rewritten: z.array(z.object({ was: longTextSchema, now: longTextSchema })).prefault([]),
    /** The games that `own(…)`, `own2(…)` and so on stand for. A name never changes its meaning. */
    games: z.record(z.string().regex(/^own\d*$/), storedGameSchema).prefault({}),
    /** The Hackenbush picture as text, and what is written on its edges. */
    drawing: longTextSchema.default(''),
    edgeLabels: z.enum(['cuts', 'numbers', 'nothing']).default('cuts'),
    hackenbush: hackenbushPlaySchema.prefault({}),
    /** How far the birthday tree has grown, and the number chosen in it: numerator / 2^exponent. */
    day: z
      .int()
      .min(0)
      .max(LAST_BIRTHDAY)
      .default(MAX_DAYS_DRAWN - 1),
    number: z
      .object({
        numerator: z
          .int()
          .min(-(2 ** LAST_BIRTHDAY))
          .max(2 ** LAST_BIRTHDAY),
        exponent: z.int().min(0).max(LAST_BIRTHDAY),
      })
      .prefault({ numerator: 0, exponent: 0 }),
  })
  .refine(({ line, cursor }) => cursor < line.length, {
    path: ['cursor'],
    error: 'it is past the end of the line',
  });
export type ValuesState = z.infer<typeof valuesStateSchema>;
