import { z } from 'zod';

/** From the first to the last, both included. */
const bandSchema = z.tuple([z.int().min(0), z.int().min(0)]);
export type Band = z.infer<typeof bandSchema>;

/** Positions of one outcome, within a band of distances and one of generations. */
export const groupSchema = z.object({
  outcome: z.enum(['win', 'loss', 'draw']),
  distances: bandSchema,
  generations: bandSchema,
});
export type Group = z.infer<typeof groupSchema>;

/** Every position, counted in a table small enough to see at once. */
export interface Census {
  columns: Pick<Group, 'outcome' | 'distances'>[];
  rows: { generations: Band; counts: number[] }[];
}

export const GROUP_PAGE = 48;
