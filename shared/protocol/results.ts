import type { ProgressUpdate } from '../core/progress';
import type { Explanation } from '../document/explanation';
import type { Picture } from '../figure/pictures/picture';
import type { Census } from '../graph/model/census';
import type { GameListing, Listing } from '../graph/model/definition';
import type {
  Comparison,
  Found,
  Inspection,
  LineReport,
  Overview,
  PlanReport,
  StrategyTable,
  Summary,
  TrapList,
  TrapReport,
  TrapTable,
} from '../graph/results';
import type { Cost } from '../graph/solver/budget';
import type { Pathways } from '../graph/views/highlights';
import type { ReviewStep } from '../graph/views/line-tables';
import type { SolvedPosition, View } from '../graph/views/view';
import type { TreeOverview, TreeResults } from '../strategic/results';
import type { Saved, StudyResults } from '../study/methods';
import type {
  Calculation,
  CutReport,
  DrawingReport,
  Equivalence,
  SumReport,
} from '../values/results';
import type { SizeGrid } from '../values/views/heat-map';

/** Every method's result. */
export interface Results extends TreeResults, StudyResults {
  trees: Listing[];
  openTree: TreeOverview;
  games: GameListing[];
  /** Null where it cannot be known beforehand. */
  cost: Cost | null;
  open: Overview;
  close: null;
  progress: ProgressUpdate | null;
  cancel: null;
  export: Saved;
  save: Saved;
  inspect: Inspection;
  find: Found;
  view: View;
  traps: TrapList;
  trap: TrapReport;
  pathways: Pathways;
  summary: Summary;
  trapTable: TrapTable;
  line: LineReport;
  review: ReviewStep[];
  reply: SolvedPosition;
  strategy: StrategyTable;
  plan: PlanReport;
  explain: Explanation[];
  exercise: { kind: 'move' | 'outcome' | 'value' | 'class'; position: string } | null;
  /** A picture of each game, by its name. */
  covers: Partial<Record<string, Picture>>;
  census: Census;
  members: SolvedPosition[];
  /** In bytes; null where it is not estimated. */
  exportSize: number | null;
  overview: Overview;
  compare: Comparison;
  sum: SumReport;
  playSum: string;
  explainPart: Explanation[];
  equivalence: Equivalence;
  sizeTable: SizeGrid;
  calculate: Calculation;
  stalk: string;
  drawing: DrawingReport;
  cuts: CutReport[][];
}
