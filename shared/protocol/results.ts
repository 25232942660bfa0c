import type { ProgressUpdate } from '../core/progress';
import type { FormatListing } from '../document/format';
import type { GameListing } from '../graph/model/definition';
import type { TreeListing } from '../strategic/model/definition';
import type { Overview } from '../graph/results';
import type { GraphResults } from '../graph/service';
import type { Cost } from '../graph/solver/budget';
import type { TreeOverview } from '../strategic/results';
import type { TreeResults } from '../strategic/service';
import type { Saved, StudyResults } from '../study/methods';
import type { ValuesResults } from '../values/service';

/** Every method's result. */
export interface Results extends GraphResults, ValuesResults, TreeResults, StudyResults {
  catalogue: {
    games: GameListing[];
    trees: TreeListing[];
    formats: Record<'graph' | 'strategic', FormatListing[]>;
  };
  /** Null where it cannot be known beforehand. */
  cost: Cost | null;
  open: Overview;
  openTree: TreeOverview;
  close: null;
  progress: ProgressUpdate | null;
  cancel: null;
  export: Saved;
  save: Saved;
}
