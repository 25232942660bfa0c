import { z } from 'zod';
import { LIMITS } from '../../core/limits';
import { readSchema } from '../../core/schemas';

const node = z.int().min(0);
const name = z.string().max(1000);
const rules = z.record(name, z.union([z.number(), z.boolean(), z.string().max(100_000)]));

const file = z.object({ efg: z.string().max(LIMITS.treeBytes), name, read: readSchema.optional() });

/** A built-in tree or a board game to unfold, or else the text of an efg file. */
const source = z.union([
  file,
  z.object({
    game: name,
    preset: name.optional(),
    rules,
    from: z.string().max(10_000).optional(),
    symmetry: z.boolean().optional(),
    /** If the game is to be searched, and so only the top of its tree unfolded: the position at the root, or nothing for the start. */
    searchFrom: z.string().max(10_000).optional(),
  }),
]);

/** How much of a tree is drawn, and from where. */
const folds = z.object({
  root: node,
  levels: z.int().min(0).nullable(),
  opened: z.array(node).max(10_000),
  closed: z.array(node).max(10_000),
});

/** One pure strategy for each player, by its index, or null where none is picked. */
const picks = z.object({
  reduced: z.boolean(),
  indices: z
    .array(
      z
        .string()
        .regex(/^\d{1,100000}$/)
        .nullable(),
    )
    .max(5),
});

export const TREE_PARTS = { node, source, folds, picks };
export type TreeSource = z.infer<typeof source>;
export type TreeFolds = z.infer<typeof folds>;
export type Picks = z.infer<typeof picks>;
