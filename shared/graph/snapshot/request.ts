import { z } from 'zod';
import { LIMITS } from '../../core/limits';
import { sideSchema, textSchema } from '../../core/schemas';
import { positionRefSchema, walkedLineSchema } from '../schemas';

export const snapshotRequestSchema = z.object({
  /** Where the page begins, if not at the start. */
  under: positionRefSchema.optional(),
  /** How many moves from there it reaches, if not to the end. */
  depth: z.int().min(1).optional(),
  /** One with no side is for either mover. */
  notes: z.array(
    z.object({
      position: textSchema,
      side: sideSchema.optional(),
      line: walkedLineSchema.optional(),
      text: z.string().max(LIMITS.noteLength),
      bookmarked: z.boolean(),
    }),
  ),
});
export type SnapshotRequest = z.infer<typeof snapshotRequestSchema>;
