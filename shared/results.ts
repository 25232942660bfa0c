import type { Cost } from './analysis/budget';
import type { PlanResult } from './analysis/plan';
import type { Quality } from './analysis/ranking';
import type { WinRegions } from './analysis/regions';
import type { Study } from './formats/study';
import type { Census } from './model/census';
import type { GameListing, Listing } from './model/definition';
import type { Explanation } from './model/explanation';
import type { Outcome, Side } from './model/game';
import type { Rules } from './model/options';
import type { Picture } from './model/picture';
import type { Progress } from './model/pulse';
import type { KeptState } from './formats/kept-state';
import type { GameChoice } from './protocol';
import type { Calculation, CutReport, DrawingReport, Equivalence, SumReport } from './sum-results';
import type { TreeOverview, TreeResults } from './tree-protocol';
import type { SizeGrid } from './view/heat-map';
import type { Pathway, Pathways } from './view/highlights';
import type { JudgedMove, ReviewStep } from './view/line-tables';
import type { Grid, Spot, View } from './view/types';
import type { SideNames } from './view/verdict';

export type { GameListing, Listing, Picture, Progress, Quality, Rules };
export type { OptionField, OptionValue } from './model/options';

/** A solved game in brief. */
export interface Overview {
  game: string;
  title: string;
  preset: string | null;
  rules: Rules;
  /** The rules in words. */
  words: string;
  reading: string;
  /** The start, if it is not the game's usual one. */
  from: string | null;
  start: Spot;
  sides: SideNames;
  /** Whom outcomes are reported for: “the mover”, or one seat. */
  whose: string;
  /** Whether positions say whose turn it is, so that there is no other graph to tell A from B. */
  seated: boolean;
  /** Whether that other graph is small enough to solve. */
  seatable: boolean;
  verdict: string;
  cyclic: boolean;
  impartial: boolean;
  partizan: boolean;
  /** Why positions have no values, if they have none. */
  noValues: string | null;
  positions: number;
  moves: number;
  wins: number;
  losses: number;
  draws: number;
}

export interface MoveReport extends JudgedMove {
  gestures: string[][];
  quality: Quality;
}

export interface Inspection {
  spot: Spot;
  picture: Picture;
  /** For adding it to a sum, if it can be. */
  expression: string | null;
  generation: number;
  certain: boolean;
  trapDepth: number | null;
  /** Best first. */
  moves: MoveReport[];
}

export type Found =
  /** A line from the start. */
  | { line: Spot[] }
  /** A legal position that the start never reaches. */
  | { unreached: string; reason: string };

export interface TrapRow {
  spot: Spot;
  depth: number;
}

export interface TrapList {
  total: number;
  /** Deepest first. */
  rows: TrapRow[];
}

export interface TrapTable {
  total: number;
  /** What the lure chances are for: in a large game, less than was asked. */
  horizon: number;
  /** Deepest first. */
  rows: (TrapRow & { fall: number; lure: number })[];
}

export interface LineReport {
  pathway: Pathway | null;
  /** How many lines tie; null where they are not counted. */
  ties: string | null;
  /** False where a longer line may exist. */
  exact: boolean;
}

export interface StrategyTable {
  side: Side;
  rows: { spot: Spot; move: MoveReport }[];
  complete: boolean;
}

export interface PlanReport extends Omit<PlanResult, 'line'> {
  spots: Spot[];
}

export interface ComparedGame {
  overview: Overview;
  /** Null where the game has no table, or too large a one. */
  grid: Grid | null;
  /** The grid's positions whose outcome differs in the other game. */
  marked: string[];
}

export interface Comparison {
  games: [ComparedGame, ComparedGame];
  matched: number;
  changed: number;
  alone: [number, number];
  /** The first of the pairs whose outcome changes. */
  changes: [Spot, Spot][];
}

export interface OpenedStudy {
  study: Study;
  name: string;
  /** Null where it cannot be saved in place. */
  handle: string | null;
}

export interface Restored {
  state: KeptState | null;
  handle: string | null;
  /** Whether a file is waiting to be opened. */
  offered: boolean;
  warning: string | null;
}

export interface TrapReport {
  spot: Spot;
  depth: number;
  trapMoves: Spot[];
  escapes: Spot[];
  setUp: Spot[];
  punishment: Spot[];
}

export interface Summary {
  ends: number;
  /** From generation 1, and from distance 0. */
  byGeneration: Record<Outcome, number>[];
  byDistance: Record<Outcome, number>[];
  /** Null with cycles, or in a game too large to count. */
  tree: { nodes: string; plays: string } | null;
  /** The most positions that all reach each other. Null without cycles, or in a game too large. */
  core: number | null;
  traps: number;
  drawnTraps: number;
  /** Null where the game is too large to solve again with A told from B. */
  regions: WinRegions | null;
}

/** Where a file went: a path, an address to download it from, or nowhere if the user declined. */
export type Saved = { path: string } | { download: string } | null;

/** Every method's result. */
export interface Results extends TreeResults {
  trees: Listing[];
  openTree: TreeOverview;
  games: GameListing[];
  /** Null where it cannot be known beforehand. */
  cost: Cost | null;
  open: Overview;
  close: null;
  progress: Progress | null;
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
  reply: Spot;
  strategy: StrategyTable;
  plan: PlanReport;
  explain: Explanation[];
  exercise: { kind: 'move' | 'outcome' | 'value' | 'class'; position: string } | null;
  /** A picture of each game, by its name. */
  covers: Partial<Record<string, Picture>>;
  census: Census;
  members: Spot[];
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
  restore: Restored;
  /** Where another window's unsaved notes were put aside, if this one displaced any. */
  keep: string | null;
  /** A Gambit file, rules or a graph is opened into the study that is there. */
  openStudy: OpenedStudy | (({ efg: string } | { choice: GameChoice }) & { name: string }) | null;
  saveStudy: { saved: Saved; name: string; handle: string | null } | null;
}
