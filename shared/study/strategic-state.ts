import { z } from 'zod';
import { searchSettingsSchema, type SearchSettings } from '../search/settings';
import { LONGEST_PASTE } from '../strategic/model/edits';
import { randomTreeSchema } from '../strategic/model/sketch';
import { TREE_PARTS, type TreeFolds } from '../strategic/model/source';
import { MATRIX_VIEWS, SEARCH_TABS, STRATEGIC_VIEWS } from './views';
import { viewNames } from '../core/view-listing';

const { node, source, folds, picks } = TREE_PARTS;
const [, gameSource] = source.options;

/** A tree of the user's own, by its id; or a built-in tree, or a board game to unfold. */
const savedSourceSchema = z.union([z.object({ own: z.int() }), gameSource]);
export type GameSource = z.infer<typeof gameSource>;

/** The fields of the tree editor. Each makes the edit of its name, which leaves every node with its number. */
export const TYPED_FIELDS = [
  'nameMove',
  'chances',
  'nameSet',
  'payoffs',
  'value',
  'nameNode',
  'nameTree',
  'namePlayer',
] as const;

/** Text in a field of the tree editor that the tree has not taken: it is being typed, or was refused. */
const draftSchema = z.object({
  node,
  field: z.enum(TYPED_FIELDS),
  /** Which move or player the field is for, or else 0. */
  place: z.int().min(0),
  text: z.string().max(2000),
});
export type Draft = z.infer<typeof draftSchema>;

/** Games against the tree's solution. */
const treeMatchSchema = z.object({
  /** The user's seat. */
  player: z.int().min(0).default(0),
  /** Where the game stands, if one has been started, and whether it has ended there and been scored. */
  node: node.nullable().default(null),
  over: z.boolean().default(false),
  /** How many games have ended, and the user's payoffs in them, summed as a fraction. */
  games: z.int().min(0).default(0),
  total: z
    .string()
    .regex(/^-?\d+(?:\/[1-9]\d*)?$/, 'it is not a fraction')
    .default('0'),
});
export type SavedTreeMatch = z.infer<typeof treeMatchSchema>;

export function foldsFrom(root: number): TreeFolds {
  return { root, levels: null, opened: [], closed: [] };
}

/** The tab that a search opens on. If a depth limit holds, that must be in sight. */
export function tabFor({ algorithm, depth }: SearchSettings): 'method' | 'depth' {
  return depth === null || algorithm === 'mcts' ? 'method' : 'depth';
}

/** What the Payoffs workspace saves. A key added here is saved and restored. */
export const strategicStateSchema = z.object({
  source: savedSourceSchema.prefault({ game: 'poker', rules: {} }),
  folds: folds.prefault(foldsFrom(0)),
  picks: picks.prefault({ reduced: true, indices: [] }),
  chosen: node.default(0),
  /** The player whose strategies are counted and listed. */
  player: z.int().min(0).default(0),
  tab: z.enum(viewNames(STRATEGIC_VIEWS)).default('solve'),
  normalForm: z.boolean().default(false),
  /** Whether a search is shown in place of the tree or the normal form, and which, and its step. */
  searching: z.boolean().default(false),
  search: searchSettingsSchema.prefault({}),
  searchStep: z.int().min(0).default(0),
  searchTab: z.enum(viewNames(SEARCH_TABS)).default('method'),
  /** What is shown with the normal form, and how many dominated strategies have been removed. */
  matrixView: z.enum(viewNames(MATRIX_VIEWS)).default('payoffs'),
  removals: z.int().min(0).default(0),
  /** The equilibrium that is marked, if one has been chosen. */
  equilibrium: z.int().min(0).nullable().default(null),
  /** A matrix as text, until the tree has taken it. */
  pasted: z.string().max(LONGEST_PASTE).default(''),
  /** A tree for a search, as it was last typed, and the settings of a random one. */
  typedTree: z.string().max(LONGEST_PASTE).default(''),
  randomTree: randomTreeSchema.prefault({}),
  answers: z.boolean().default(true),
  direction: z.enum(['auto', 'right', 'down']).default('auto'),
  match: treeMatchSchema.prefault({}),
  drafts: z.array(draftSchema).max(10_000).prefault([]),
});
export type StrategicState = z.infer<typeof strategicStateSchema>;
