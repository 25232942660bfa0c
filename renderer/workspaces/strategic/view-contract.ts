import type { Component } from 'svelte';
import type { SolutionReport, TreeOverview } from '../../../shared/strategic/results';

export interface TreeViewProps {
  overview: TreeOverview;
  /** Undefined while the tree is being solved. */
  solution: SolutionReport | undefined;
}

/** What a file in `views` exports. */
export interface StrategicView {
  default: Component<TreeViewProps>;
  /** Whether it has nothing to do with the players' strategies, and so suits an exercise or a tree of chance alone. */
  neutral?: boolean;
}
