import type { Component } from 'svelte';
import type { WorkspaceName } from '../../shared/study/views';
import GamesPane from '../workspaces/graph/GamesPane.svelte';
import GamesSidebar from '../workspaces/graph/GamesSidebar.svelte';
import TreeRules from '../workspaces/strategic/TreeRules.svelte';
import PayoffsPane from '../workspaces/strategic/PayoffsPane.svelte';
import SumsPane from '../workspaces/values/SumsPane.svelte';
import SumsSidebar from '../workspaces/values/SumsSidebar.svelte';

/** Each workspace's two parts: what fills the window, and what stands in the left panel. */
export const WORKSPACE_PARTS: Record<WorkspaceName, { Pane: Component; Sidebar: Component }> = {
  games: { Pane: GamesPane, Sidebar: GamesSidebar },
  sums: { Pane: SumsPane, Sidebar: SumsSidebar },
  trees: { Pane: PayoffsPane, Sidebar: TreeRules },
};
