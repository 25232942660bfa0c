import { POSITION_DISPLAYS } from '../figure/node-picture';
import { z } from 'zod';
import { LIMITS } from '../core/limits';
import { sideSchema, textSchema } from '../core/schemas';
import { COLOUR_BY } from './drawing/drawing';

// What the window asks of a game of positions, in the form that a study also saves it.

/** For each move of a line, the parts of the picture that the user chose to play it. There may be none. */
export const playedPartsSchema = z.array(z.array(textSchema));

export const lineSchema = z.array(textSchema).max(100_000);

/** Positions, each a move after the last. `side` moves at the first. */
export const walkedLineSchema = z.object({
  positions: lineSchema.min(1),
  side: sideSchema,
  parts: playedPartsSchema.optional(),
});
export type WalkedLine = z.infer<typeof walkedLineSchema>;

/** What a drawing's nodes hold. */
export const contentSchema = z.object({
  positions: z.enum(POSITION_DISPLAYS).nullable().optional(),
  values: z.boolean().optional(),
});
export type WantedContent = z.infer<typeof contentSchema>;

export const arrangementSchema = z.enum(['right', 'down', 'sheet']);
export const colourBySchema = z.enum(COLOUR_BY);
export const computerSchema = z.enum(['perfect', 'sighted', 'setter']);
export const sightSchema = z.int().min(1).max(LIMITS.sight);

export const lureModelSchema = z.object({
  victim: sideSchema,
  sight: sightSchema,
  horizon: z.int().min(1).max(LIMITS.horizon),
});

export const planSchema = z.object({
  preferences: z.array(textSchema).max(50),
  side: sideSchema,
  mutual: z.boolean(),
});

export const conditionSchema = z.object({
  text: z.string().max(LIMITS.conditionLength),
  /** Whether it is a claim, which picks out the positions where it fails. Null leaves that to its wording. */
  claim: z.boolean().nullable(),
});
export type Condition = z.infer<typeof conditionSchema>;

/** What a player does at a position that is not on their cheat sheet: look ahead, or follow a plan. */
export const habitSchema = z.union([
  z.object({ sight: sightSchema }),
  planSchema.pick({ preferences: true }),
]);
export type HabitRule = z.infer<typeof habitSchema>;

const nodeIds = z.array(z.string()).max(10_000);

/** How much of a game's tree is unfolded. */
export const unfoldingSchema = z.object({
  /** How many generations to unfold throughout; null for a few. */
  generations: z.int().min(1).nullable(),
  /** Nodes, by id, that are unfolded or folded whatever their generation. */
  opened: nodeIds,
  closed: nodeIds,
  /** Lines from the root that are unfolded to their ends, through repeats too. */
  reveal: z.array(lineSchema).max(LIMITS.revealed),
  /** Whether a position met before on another branch is cut off; null for only in a cyclic game. */
  cutRepeats: z.boolean().nullable(),
});

export const positionRefSchema = z.object({ position: textSchema, side: sideSchema });

/** A window's width over its height. */
export const aspectSchema = z.number().min(0.1).max(10);
