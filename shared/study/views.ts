// Every view of every workspace. A view's tab, its name in a study and, for Games, its menu item
// and shortcut all come from its line here. The view named `example` is drawn by the file
// ExampleView.svelte in its workspace's `views` folder.

export interface ViewListing {
  label: string;
  /** What is pressed with Ctrl to show it. */
  key?: string;
  /** Whether it waits in a menu, out of a newcomer's way. */
  more?: boolean;
  /** The view whose tab it shares. A second row of tabs chooses between them. */
  under?: string;
  /** What it is called in that second row, if others are under it. */
  subLabel?: string;
}

/** Games of positions. */
export const GRAPH_VIEWS = {
  network: { label: 'Network', key: '1' },
  map: { label: 'Map', key: 'Shift+M' },
  tree: { label: 'Tree', key: '2' },
  table: { label: 'Table', key: '3' },
  strategy: { label: 'Strategy', key: '4', subLabel: 'Every reply' },
  sheet: { label: 'Cheat sheet', key: 'Shift+H', under: 'strategy' },
  proof: { label: 'Proof', key: 'Shift+Y', under: 'strategy' },
  trap: { label: 'Trap', key: '5' },
  explain: { label: 'Explain', key: '6' },
  plan: { label: 'Plan', key: '7', more: true },
  compare: { label: 'Compare', key: '8', more: true },
  sweep: { label: 'Sweep', key: '9', more: true },
} satisfies Record<string, ViewListing>;

/** Sums and values. */
export const VALUES_VIEWS = {
  workbench: { label: 'Workbench' },
  calculator: { label: 'Calculator' },
  temperature: { label: 'Temperature' },
  equivalence: { label: 'Equivalence' },
  hackenbush: { label: 'Hackenbush' },
  birthdays: { label: 'Birthdays' },
} satisfies Record<string, ViewListing>;

/** Trees with chance. These stand beside the drawing. */
export const STRATEGIC_VIEWS = {
  solve: { label: 'Solve' },
  chance: { label: 'Chance' },
  count: { label: 'Count' },
  strategies: { label: 'Strategies' },
  play: { label: 'Play' },
  edit: { label: 'Edit' },
} satisfies Record<string, ViewListing>;

export type GraphViewName = keyof typeof GRAPH_VIEWS;

export function viewNames<Name extends string>(views: Record<Name, ViewListing>): Name[] {
  return Object.keys(views) as Name[];
}

export const WORKSPACES = ['games', 'sums', 'trees'] as const;
export type WorkspaceName = (typeof WORKSPACES)[number];

/** The tabs beside a game's graph. */
export type SideTab = 'moves' | 'traps' | 'pathways' | 'summary' | 'play';
