import type { BoardGameData } from '../board/schema';
import type { OptionField, Rules } from '../core/options';
import type { Outcome, Side, SideNames } from '../core/players';
import type { Warning } from '../core/warning';
import type { MergedMove } from '../figure/pictures/move';
import type { Picture } from '../figure/pictures/picture';
import type { Heat } from '../values/results';
import type { PlanResult } from './analysis/plan';
import type { Quality } from './analysis/ranking';
import type { WinRegions } from './analysis/regions';
import type { Family } from './model/family';
import type { Features, Pathway } from './drawing/highlights';
import type { JudgedMove } from './words/line-tables';
import type { SymmetryCounts } from './words/symmetry';
import type { Grid, PositionTexts, SolvedPosition } from './drawing/drawing';

/** The part of an overview that depends on where play starts. */
export interface StartFindings {
  start: SolvedPosition;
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
  /** The limit that the start's value passes, if it has one that could not be worked out. */
  valueRefusal?: string;
  positions: number;
  moves: number;
  wins: number;
  losses: number;
  draws: number;
  /** In a game that uses symmetry. */
  symmetry?: SymmetryCounts;
}

/** A solved game in brief. */
export interface Overview extends StartFindings {
  /** Its rules as a board game's data, if they can be given so. */
  board?: BoardGameData;
  game: string;
  title: string;
  preset: string | null;
  rules: Rules;
  /** The rules in words. */
  words: string;
  reading: string;
  /** The start, if it is not the game's usual one. */
  from: string | null;
  /** What its file may not have meant. */
  warnings: Warning[];
  /** For a user's own game, whose options are known only once it is loaded. */
  options?: OptionField[];
  /** For a user's rules whose position is one or two numbers. */
  family?: Family;
}

/** One of the real moves that symmetry has merged, with the board as it leaves it. */
export interface RealMove extends MergedMove {
  leaves: PositionTexts;
  picture?: Picture;
}

export interface MoveReport extends JudgedMove {
  /** In a game that uses symmetry. The move has the words and the gestures of the first. */
  ways?: RealMove[];
  gestures: string[][];
  labels?: string[];
  quality: Quality;
  /** Of the position that it leads to, where the text of that says little. */
  picture?: Picture;
}

export interface MovePage {
  /** Best first. */
  moves: MoveReport[];
  /** How many the position has in all. */
  moveCount: number;
}

/** The move that led to a position, as it was played. */
export interface LastMove {
  label: string;
  player: string;
  gesture?: string[];
  playedOn: Picture;
  /** The one by which that picture is turned. */
  symmetry?: number;
}

/** A position on a line, with its picture and its texts turned as it was played. */
export interface PlayedStep extends PositionTexts {
  picture: Picture;
  /** As the graph holds it. */
  solved: SolvedPosition;
  over: boolean;
  /** The one that led to it. */
  move?: Pick<LastMove, 'label' | 'player' | 'gesture'>;
}

export interface Inspection extends MovePage {
  solved: SolvedPosition;
  /** The limit that its value passes, if it has one that could not be worked out. */
  valueRefusal?: string;
  /** Where it has a value between Left and Right. */
  heat?: Heat;
  /** With its parts where the line has left them. The moves' gestures are on this. */
  picture: Picture;
  lastMove?: LastMove;
  /** In a game that uses symmetry: the one by which the line has turned the board, and its texts when so turned. */
  symmetry?: number;
  asPlayed?: PositionTexts;
  /** For adding it to a sum, if it can be. */
  expression: string | null;
  generation: number;
  certain: boolean;
  trapDepth: number | null;
}

/** The last page of a line from the start. */
export interface Way {
  line: SolvedPosition[];
  /** How many positions come before the page. */
  before: number;
  /** In a game that uses symmetry: how to play its moves, so as to arrive at the position as it was typed. */
  parts?: string[][];
  /** And the text of its first position as the board is turned there, if that may not be the usual way. */
  firstText?: string;
}

export type Found =
  | Way
  /** A legal position that the start never reaches. */
  | { unreached: string; reason: string };

export interface TrapRow {
  solved: SolvedPosition;
  depth: number;
}

export interface TrapList {
  total: number;
  /** Deepest first. */
  rows: TrapRow[];
}

export interface TrapsWithMoves extends TrapList {
  /** Each with its slowest trap move and its best escape. */
  rows: (TrapRow & { trapMove: string; escape: string })[];
  /** Whether a trap that is not listed is as deep as one that is. */
  splitsTie: boolean;
}

export interface TrapTable extends TrapList {
  /** What the lure chances are for: in a large game, less than was asked. */
  horizon: number;
  /** Deepest first. */
  rows: (TrapRow & { fall: number; lure: number })[];
}

/** How many of a table's traps have their lure chances. */
export interface Weighed {
  done: number;
  total: number;
}

export interface LineReport {
  pathway: Pathway | null;
  /** How many lines tie; null where they are not counted. */
  ties: string | null;
  /** True where counting stopped there, so that at least that many tie. */
  tiesCapped?: boolean;
  /** False where a longer line may exist. */
  exact: boolean;
}

export interface StrategyTable {
  side: Side;
  rows: { solved: SolvedPosition; move: MoveReport }[];
  complete: boolean;
}

export interface PlanReport extends Omit<PlanResult, 'line'> {
  /** The line's first page, and how many positions the whole line has. */
  positions: SolvedPosition[];
  length: number;
}

/** What lies under a position, solved as a game of its own. */
export interface Subgame {
  overview: Overview;
  features: Features;
}

export interface DrawnExercise {
  kind: 'move' | 'outcome' | 'value' | 'class';
  position: string;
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
  changes: [SolvedPosition, SolvedPosition][];
}

export interface TrapReport {
  solved: SolvedPosition;
  depth: number;
  /** The first page of each, and how many there are in all. */
  trapMoves: SolvedPosition[];
  trapMoveCount: number;
  escapes: SolvedPosition[];
  escapeCount: number;
  /** Its last page, and how many positions come before that. */
  setUp: SolvedPosition[];
  before: number;
  /** Its first page, and how many positions come after that. */
  punishment: SolvedPosition[];
  after: number;
}

export interface Summary {
  ends: number;
  /** From generation 1, and from distance 0. */
  byGeneration: Record<Outcome, number>[];
  byDistance: Record<Outcome, number>[];
  /** More than 1 where neighbouring bins were merged to keep within a limit. */
  generationsPerBin: number;
  distancesPerBin: number;
  /** Null with cycles, or in a game too large to count. */
  tree: { nodes: string; plays: string } | null;
  /** The most positions that all reach each other. Null without cycles, or in a game too large. */
  component: number | null;
  traps: number;
  drawnTraps: number;
  /** Null where the game is too large to solve again with A told from B. */
  regions: WinRegions | null;
}
