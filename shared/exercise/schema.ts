import { z } from 'zod';
import { searchSettingsSchema } from '../search/settings';

const player = z.int().min(0);

/** A kind of question about a position, a sum, a tree or a matrix. The solver knows its answer. */
export const exerciseSchema = z.discriminatedUnion('kind', [
  /** A plain move is judged with no word of values, for before they have been taught. */
  z.object({ kind: z.literal('move'), plain: z.boolean().optional() }),
  /** At a trap: any move that does not lose. */
  z.object({ kind: z.literal('escape') }),
  z.object({ kind: z.enum(['outcome', 'value', 'class', 'birthday', 'temperature']) }),
  z.object({ kind: z.literal('strategies'), player, reduced: z.boolean() }),
  /** A pure equilibrium of the normal form. */
  z.object({ kind: z.literal('equilibrium') }),
  /** A dominated strategy, or a player's chance in the mixed equilibrium. */
  z.object({ kind: z.enum(['dominated', 'mix']), player }),
  /** In a tree: whether one of its equilibria is subgame-perfect. */
  z.object({ kind: z.literal('credible'), index: z.int().min(0) }),
  /** On a search from the node `root`: every node's value, the leaves that are cut off, or α and β at `node`. */
  z.object({
    kind: z.literal('search'),
    asks: z.enum(['values', 'cuts', 'window']),
    settings: searchSettingsSchema.prefault({}),
    root: z.int().min(0).default(0),
    node: z.int().min(0).optional(),
  }),
]);
export type Exercise = z.infer<typeof exerciseSchema>;
export type SearchExercise = Extract<Exercise, { kind: 'search' }>;

/** Whether a tree's normal form may be seen while this exercise waits. It would show a count of strategies. */
export function showsNormalForm({ kind }: Exercise): boolean {
  return kind === 'equilibrium' || kind === 'dominated' || kind === 'mix';
}

/** Asks a service for other subjects on which an exercise is about as hard. */
export const versionsRequestSchema = z.object({
  exercise: exerciseSchema,
  count: z.int().min(1).max(20),
  seed: z.int().min(1),
});

/** Whether two measures of difficulty are within a share of each other, or within 2 if they are small. */
export function isAlike(measure: number, other: number, share = 1 / 4): boolean {
  return Math.abs(measure - other) <= Math.max(2, share * measure);
}
