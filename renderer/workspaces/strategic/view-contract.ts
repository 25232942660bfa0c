import type { Component } from 'svelte';
import type {
  NormalFormReport,
  SolutionReport,
  TreeOverview,
} from '../../../shared/strategic/results';

export interface TreeViewProps {
  overview: TreeOverview;
  /** Undefined while the tree is being solved. */
  solution: SolutionReport | undefined;
  /** Whether solving it was cancelled. */
  stopped: boolean;
}

/** Of each way to read a normal form. */
export interface MatrixViewProps {
  overview: TreeOverview;
  form: NormalFormReport;
  answers: boolean;
}

/** What a file in `views` exports. */
export interface StrategicView {
  default: Component<TreeViewProps>;
  /** Whether it has nothing to do with the players' strategies, and so suits a tree of chance alone. */
  neutral?: boolean;
}
