import { z } from 'zod';
import { TREE_PARTS } from '../strategic/model/source';
import { TREE_TABS } from './defaults';

const { node, source, folds, picks } = TREE_PARTS;
const file = source.options[0];

/** The Trees workspace, as a study saves it. */
export const treesState = z.object({
  source,
  /** The user's own tree, while a built-in one is shown. */
  aside: file.nullable(),
  folds,
  picks,
  chosen: node,
  tab: z.enum(TREE_TABS),
  normalForm: z.boolean(),
  answers: z.boolean(),
  direction: z.enum(['auto', 'right', 'down']),
});

export type TreesState = z.infer<typeof treesState>;
