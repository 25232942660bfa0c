// Apart from the schema, so that the page can use them without loading a validator.
import { DEFAULT_HIGHLIGHTS, DEFAULT_MARKED_TRAPS } from '../graph/views/highlights';
import type { Setup, Sums } from './schema';
import type { TreesState } from './trees-state';

export const STUDY_FORMAT = 'plyscope-study';
export const STUDY_VERSION = 1;
export const STUDY_EXTENSION = 'plyscope';

/** Of every kind of file that can be opened. */
export const OPENED_EXTENSIONS = [
  STUDY_EXTENSION,
  'efg',
  'js',
  'mjs',
  'graphml',
  'xml',
  'csv',
  'tsv',
  'txt',
];

export const VIEW_NAMES = [
  'network',
  'tree',
  'table',
  'strategy',
  'trap',
  'explain',
  'plan',
  'compare',
  'sweep',
] as const;
export type ViewName = (typeof VIEW_NAMES)[number];

export type SideTab = 'moves' | 'traps' | 'pathways' | 'summary' | 'play';

export const SUM_TABS = [
  'workbench',
  'calculator',
  'equivalence',
  'hackenbush',
  'birthdays',
] as const;

export const TREE_TABS = ['solve', 'chance', 'count', 'strategies', 'play', 'edit'] as const;

export const WORKSPACES = ['games', 'sums', 'trees'] as const;
export type Workspace = (typeof WORKSPACES)[number];

export const DEFAULT_SETUP: Setup = {
  name: 'network',
  seated: false,
  highlights: DEFAULT_HIGHLIGHTS,
  colourBy: 'winner',
  markedTraps: DEFAULT_MARKED_TRAPS,
  layout: 'right',
  strategySide: 0,
  strategyAsTable: false,
  lure: { victim: 0, sight: 4, horizon: 20 },
  plan: { preferences: [], side: 0, mutual: false },
  compareWith: null,
  compareGame: null,
  sweep: {
    rows: { option: 'fingers', from: 2, to: 12 },
    columns: { option: 'hands', from: 1, to: 3 },
  },
  terms: null,
  heatMap: null,
  census: false,
};

export const DEFAULT_SUMS: Sums = {
  tab: 'workbench',
  line: ['nim(3,5) + chomp(2,3) + kayles(6)'],
  cursor: 0,
  first: 0,
  computer: null,
  equivalence: ['bricks(3)', 'bricks(6)'],
  kept: [],
  drawing: '',
};

export const DEFAULT_TREES: TreesState = {
  source: { game: 'poker', rules: {} },
  aside: null,
  folds: { root: 0, levels: null, opened: [], closed: [] },
  picks: { reduced: true, indices: [] },
  chosen: 0,
  tab: 'solve',
  normalForm: false,
  answers: true,
  direction: 'auto',
};
