import { z } from 'zod';
import { LONGEST_EXPRESSION } from './limits';

// The small schemas that requests and study files have in common.

export const textSchema = z.string().max(10_000);
/** The names of the readings that the user has chosen for one input, with a space between each two. */
export const readSchema = z.string().max(1000);
/** An expression, or a user's own rules. */
export const longTextSchema = z.string().max(LONGEST_EXPRESSION);
export const sideSchema = z.union([z.literal(0), z.literal(1)]);
export const rulesSchema = z.record(textSchema, z.union([z.number(), z.boolean(), longTextSchema]));

/** A game as a study stores it: its name, its rules in full, and its start if that is not the usual one. */
export const storedGameSchema = z.object({
  game: textSchema,
  rules: rulesSchema,
  from: textSchema.optional(),
});
export type StoredGame = z.infer<typeof storedGameSchema>;

/** A game to open. The rules override the preset. */
export const gameChoiceSchema = storedGameSchema.extend({ preset: textSchema.optional() });
export type GameChoice = z.infer<typeof gameChoiceSchema>;

/** A file's name with its ending, which can never be a path. */
export const fileNameSchema = z.string().regex(/^[^/\\\p{Cc}]{1,240}\.[a-z]+$/u);

/** A name that the page makes up, for itself or for one of its sessions. */
export const idSchema = z.string().max(64);
