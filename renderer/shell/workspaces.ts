import type { Component } from 'svelte';
import type { WorkspaceName } from '../../shared/study/views';
import GamesPane from '../workspaces/graph/GamesPane.svelte';
import GamesSidebar from '../workspaces/graph/GamesSidebar.svelte';
import { laterParts } from './later.svelte';

/** What fills the window, and what stands in the left panel. Each is undefined until it has loaded. */
interface WorkspaceParts {
  Pane: Component | undefined;
  Sidebar: Component | undefined;
}

export const WORKSPACE_PARTS: Record<WorkspaceName, () => WorkspaceParts> = {
  games: () => ({ Pane: GamesPane, Sidebar: GamesSidebar }),
  sums: () => ({ Pane: laterParts()?.SumsPane, Sidebar: laterParts()?.SumsSidebar }),
  trees: () => ({ Pane: laterParts()?.PayoffsPane, Sidebar: laterParts()?.TreeRules }),
};
