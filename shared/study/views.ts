// Every view of every workspace. A view's tab, its name in a study and, for Games, its menu item
// and shortcut all come from its line here. The view named `example` is drawn by the file
// ExampleView.svelte in its workspace's `views` folder.

export interface ViewListing {
  label: string;
  /** What is pressed with Ctrl to show it. */
  key?: string;
  /** What a person is doing who turns to it, where a workspace has views enough to group. */
  activity?: Activity;
  /** What it shows, for a tooltip and for the command palette. */
  about: string;
}

export const ACTIVITIES = { see: 'See', why: 'Why?', whatIf: 'What if?' };
export type Activity = keyof typeof ACTIVITIES;

/** Games of positions. */
export const GRAPH_VIEWS = {
  network: {
    label: 'Network',
    key: '1',
    activity: 'see',
    about: 'Every position once, with its moves',
  },
  map: {
    label: 'Map',
    key: 'Shift+M',
    activity: 'see',
    about: 'The drawn core or the win regions, with a few traps',
  },
  tree: { label: 'Tree', key: '2', activity: 'see', about: 'Every line of play, unfolded' },
  table: {
    label: 'Table',
    key: '3',
    activity: 'see',
    about: 'The outcomes in a grid, a heat map or an overview',
  },
  strategy: {
    label: 'Strategy',
    key: '4',
    activity: 'why',
    about: 'One move for each reply of the opponent',
  },
  proof: {
    label: 'Proof',
    key: 'Shift+Y',
    activity: 'why',
    about: 'Why the chosen position is won, lost or drawn',
  },
  sheet: {
    label: 'Cheat sheet',
    key: 'Shift+H',
    activity: 'why',
    about: 'The fewest positions to remember, and a drill',
  },
  trap: {
    label: 'One trap',
    key: '5',
    activity: 'why',
    about: 'The set-up, the decision and the punishment',
  },
  explain: { label: 'Explain', key: '6', activity: 'why', about: 'The theory of this game' },
  plan: {
    label: 'Plan',
    key: '7',
    activity: 'whatIf',
    about: 'Test a rule of thumb against every reply',
  },
  compare: {
    label: 'Compare',
    key: '8',
    activity: 'whatIf',
    about: 'What changes under other rules',
  },
  sweep: {
    label: 'Sweep',
    key: '9',
    activity: 'whatIf',
    about: 'Who wins as the options vary',
  },
} satisfies Record<string, ViewListing>;

/** Sums and values. */
export const VALUES_VIEWS = {
  workbench: { label: 'Workbench', about: 'Add games together, and play the sum' },
  calculator: { label: 'Calculator', about: 'The value of any expression' },
  temperature: { label: 'Temperature', about: 'Thermographs, and where to play' },
  equivalence: { label: 'Equivalence', about: 'Whether two games are equal' },
  hackenbush: { label: 'Hackenbush', about: 'Draw a picture, and see its value' },
  birthdays: { label: 'Birthdays', about: 'The numbers, day by day' },
} satisfies Record<string, ViewListing>;

/** Trees with chance. These stand beside the drawing. */
export const STRATEGIC_VIEWS = {
  solve: { label: 'Solve', about: 'The solution and the Nash equilibria' },
  chance: { label: 'Chance', about: 'The probability of each end' },
  count: { label: 'Count', about: 'How many strategies each player has' },
  strategies: { label: 'Strategies', about: 'Pick strategies, and see what they pay' },
  play: { label: 'Play', about: 'Play against the solution' },
  edit: { label: 'Edit', about: 'Change the tree or the matrix' },
} satisfies Record<string, ViewListing>;

export type GraphViewName = keyof typeof GRAPH_VIEWS;

export function viewNames<Name extends string>(views: Record<Name, ViewListing>): Name[] {
  return Object.keys(views) as Name[];
}

export const WORKSPACES = ['games', 'sums', 'trees'] as const;
export type WorkspaceName = (typeof WORKSPACES)[number];

/** The tabs beside a game's graph. */
export const SIDE_TABS = {
  moves: { label: 'Moves', about: 'The chosen position’s moves, best first' },
  traps: { label: 'Trap list', about: 'Every trap, with its depth' },
  pathways: { label: 'Pathways', about: 'The shortest and the longest games' },
  summary: { label: 'Summary', about: 'The game in numbers and charts' },
  play: { label: 'Play', about: 'Play against the computer or a friend' },
} satisfies Record<string, ViewListing>;
export type SideTab = keyof typeof SIDE_TABS;

/** The ways to read a normal form. */
export const MATRIX_VIEWS = {
  payoffs: { label: 'Equilibria', about: 'The matrix, with its best replies underlined' },
  dominance: { label: 'Dominance', about: 'Remove dominated strategies, one by one' },
  replies: { label: 'Best replies', about: 'Each player’s best reply to a mix' },
} satisfies Record<string, ViewListing>;
