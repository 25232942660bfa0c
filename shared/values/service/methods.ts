import { z } from 'zod';
import { versionsRequestSchema } from '../../exercise/schema';
import { longTextSchema, sideSchema, storedGameSchema, textSchema } from '../../core/schemas';
import { termsSchema } from '../../document/blocks';

const expression = longTextSchema;
const count = z.int().min(0);

const ownGames = z.object({
  /** What `own(…)`, `own2(…)` and so on stand for, by those names. */
  games: z
    .record(
      z
        .string()
        .max(64)
        .regex(/^own\d*$/),
      storedGameSchema,
    )
    .optional(),
});

/** Questions about values. Each brings all that it needs, so no game has to be open. */
export const VALUES_QUERIES = {
  sum: ownGames.extend({
    expression,
    /** The expression that the game in progress started from. */
    began: expression.optional(),
  }),
  playSum: ownGames.extend({ expression, side: sideSchema, part: count, index: count }),
  explainPart: ownGames.extend({ expression, terms: termsSchema }),
  equivalence: ownGames.extend({ expressions: z.tuple([expression, expression]) }),
  compareTyped: ownGames.extend({ typed: expression, expression }),
  calculate: ownGames.extend({ expression }),
  evaluate: ownGames.extend({ expression }),
  temperature: ownGames.extend({ expression }),
  cooling: ownGames.extend({ expression, notch: count.max(1000) }),
  sumVersions: ownGames.extend({ expression, side: sideSchema, ...versionsRequestSchema.shape }),
  stalk: z.object({ expression }),
  drawing: z.object({ picture: expression }),
  cuts: z.object({ picture: expression }),
  sizeTable: z.object({ game: textSchema, largest: z.int() }),
};

export type ValuesQuery = keyof typeof VALUES_QUERIES;
export type ValuesParams<M extends ValuesQuery> = z.infer<(typeof VALUES_QUERIES)[M]>;
