// The workspaces, and the views that are only listed. The view named `example` is shown by the file
// ExampleView.svelte in its workspace's `views` folder.
import type { ViewListing } from '../core/view-listing';

/** Sums and values. */
export const VALUES_VIEWS = {
  workbench: { label: 'Workbench', about: 'Add games together, and play the sum' },
  calculator: {
    label: 'Calculator',
    about: 'The value of any expression: a number, a nimber or more',
  },
  temperature: { label: 'Temperature', about: 'Thermographs, and where to play' },
  equivalence: { label: 'Equivalence', about: 'Whether two games are equal' },
  hackenbush: { label: 'Hackenbush', about: 'Draw a picture, and see its value' },
  birthdays: { label: 'Birthdays', about: 'The numbers, day by day' },
} satisfies Record<string, ViewListing>;

/** Trees with chance. These stand beside the drawing. */
export const STRATEGIC_VIEWS = {
  solve: {
    label: 'Solve',
    about: 'The Nash equilibria, backward induction, or the value of a zero-sum game',
  },
  chance: { label: 'Chance', about: 'The probability of each end' },
  count: { label: 'Count', about: 'How many strategies each player has' },
  strategies: { label: 'Strategies', about: 'Pick strategies, and see what they pay' },
  play: { label: 'Play', about: 'Play against the solution' },
  edit: { label: 'Edit', about: 'Change the tree or the matrix' },
} satisfies Record<string, ViewListing>;

export const WORKSPACES = ['games', 'sums', 'trees'] as const;
export type WorkspaceName = (typeof WORKSPACES)[number];

/** The tabs beside a game's graph. */
export const SIDE_TABS = {
  moves: { label: 'Moves', about: 'The chosen position’s moves, best first', neutral: true },
  traps: { label: 'Trap list', about: 'Every trap, with its depth' },
  pathways: { label: 'Pathways', about: 'The shortest and the longest games' },
  summary: { label: 'Summary', about: 'The game in numbers and charts' },
  play: {
    label: 'Play',
    about: 'Play against the computer or a friend',
    hosts: ['hintsOff'],
  },
} satisfies Record<string, ViewListing>;
export type SideTab = keyof typeof SIDE_TABS;

/** The ways to read a normal form. */
export const MATRIX_VIEWS = {
  payoffs: { label: 'Equilibria', about: 'The matrix, with its best replies underlined' },
  dominance: {
    label: 'Dominance',
    about: 'Remove dominated strategies one by one, and find a dominant one',
  },
  replies: { label: 'Best replies', about: 'Each player’s best reply to a mix' },
} satisfies Record<string, ViewListing>;

/** The tabs beside a search. */
export const SEARCH_TABS = {
  method: {
    label: 'Algorithm',
    about: 'Watch a search of the tree, step by step, with its order of moves and its counts',
  },
  depth: {
    label: 'Depth limit',
    about: 'Search only so far, with an evaluation, and see where that is fooled',
  },
  input: {
    label: 'New tree',
    about: 'Paste a tree to search, type its leaves, or draw one at random',
  },
} satisfies Record<string, ViewListing>;

/** The searches, by the names that people look for. */
export const SEARCH_METHODS = {
  minimax: { label: 'Minimax', about: 'Watch a search that reads every leaf, step by step' },
  'alpha-beta': {
    label: 'Alpha-beta pruning',
    about: 'Watch a search cut off the moves that cannot matter, with α and β at each node',
  },
  expectimax: { label: 'Expectimax', about: 'Watch a search that averages where chance moves' },
  mcts: {
    label: 'Monte Carlo tree search',
    about: 'Watch MCTS (UCT) select, expand, play on at random and back up, round by round',
  },
} satisfies Record<string, ViewListing>;
export type SearchMethod = keyof typeof SEARCH_METHODS;
