import { z } from 'zod';
import { POSITION_DISPLAYS } from '../figure/node-picture';
import { MAX_SEARCHED_NODES } from '../exercise/limits';
import type { Rules } from '../core/options';
import type { Warning } from '../core/warning';
import type { TableData } from '../document/table';
import type { NodeHistory } from '../search/record';
import type { Role } from '../search/space';
import { searchSettingsSchema, type MoveOrder } from '../search/settings';
import type { Step } from '../search/trace';
import { TREE_PARTS } from './model/source';
import type { TreeSlice } from './views/tree/slice';

const { node, folds, picks } = TREE_PARTS;
const player = z.int().min(0);

/** One step of a search of the tree as it is folded. */
export const searchStepSchema = z.object({
  settings: searchSettingsSchema,
  folds,
  step: z.int().min(0),
});
export type SearchStep = z.infer<typeof searchStepSchema>;

export interface SearchStepReport extends Step {
  step: number;
  lastStep: number;
}

/** A search that is drawn down to its leaves, as an exercise's is. */
export const wholeSearchSchema = searchStepSchema.omit({ step: true });
export type WholeSearch = z.infer<typeof wholeSearchSchema>;

/** Its tree as a student is given it: with a blank at each node whose value is asked for, or with one node ringed. */
const posedSearchSchema = wholeSearchSchema.extend({
  blanks: z.array(node).max(MAX_SEARCHED_NODES),
  ringed: node.nullable(),
});
export type PosedSearch = z.infer<typeof posedSearchSchema>;

export interface SearchedNode extends NodeHistory {
  id: number;
  parent: number | null;
  name: string;
  role: Role;
  /** Whether it is an end, or is at the depth limit. */
  isLeaf: boolean;
  /** Its minimax value, even if it is cut off. */
  worth: string;
}

/** The nodes are in prefix order, as they are drawn. */
export interface SearchRecord {
  nodes: SearchedNode[];
  steps: Step[];
}

/** How many nodes a search enters and how many leaves it reads, in digits. */
export interface WorkDone {
  nodes: string;
  leaves: string;
}

export interface SearchCounts {
  minimax: WorkDone;
  /** In each order, and the least in any. Null where chance moves. */
  alphaBeta: Record<MoveOrder | 'least', WorkDone> | null;
}

/** What is marked on the drawing. */
export const overlaySchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('none') }),
  z.object({ kind: z.literal('equilibrium'), index: z.int().min(0) }),
  z.object({ kind: z.enum(['chance', 'strategies']), picks }),
  z.object({ kind: z.literal('count'), player, step: z.int().min(0) }),
  /** `ringed` is the node that an exercise asks about. If it is given, the step's own node is not lit. */
  searchStepSchema.extend({ kind: z.literal('search'), ringed: node.nullable().optional() }),
  posedSearchSchema.extend({ kind: z.literal('posed') }),
  /** Of a node that is no end, only its information set is shown. */
  z.object({ kind: z.literal('play'), node }),
]);
export type Overlay = z.infer<typeof overlaySchema>;

/** How the nodes of a board game show their positions. Without it, that is left to the game. */
export const positionsSchema = z.enum(POSITION_DISPLAYS).nullable().optional();

/** For a figure. With no folds, it is of the whole tree. A count of strategies has no need of `payoffs`. */
export const drawingSchema = z.object({
  positions: positionsSchema,
  folds: folds.optional(),
  overlay: overlaySchema.optional(),
  answers: z.boolean(),
  generations: z.number().min(1).nullable(),
  payoffs: z.boolean().optional(),
});
export type TreeDrawingRequest = z.infer<typeof drawingSchema>;

/** Counts that can pass 2^53 are text. The lists are by player. */
export interface TreeOverview {
  title: string;
  words: string;
  /** For a built-in tree or a board game: its preset and its settled options. */
  preset: string | null;
  rules: Rules;
  players: string[];
  nodes: number;
  leaves: number;
  depth: number;
  perfectRecall: boolean;
  perfectInformation: boolean;
  /** Whether each player moves once and sees nothing. */
  matrix: boolean;
  constantSum: boolean;
  hasChance: boolean;
  /** Why minimax does not apply to it, or null if it does. */
  whyNotSearchable: string | null;
  informationSets: number[];
  strategies: string[];
  reducedStrategies: string[] | null;
  /** What its file may not have meant. */
  warnings: Warning[];
}

export interface NodeReport {
  id: number;
  parent: number | null;
  name: string;
  /** The moves that lead to it, cut short if many. */
  history: string;
  /** Its own payment, and all that is paid by the time it is reached. */
  payoffs: string[];
  paid: string[];
  set: {
    id: number;
    player: number;
    name: string;
    size: number;
    moves: { name: string; chance: string; child: number }[];
    /** The sets that it could join. */
    others: { id: number; name: string }[];
  } | null;
  /** As they are written, and so may be empty. */
  title: string;
  players: string[];
}

export interface SolutionReport {
  solved: boolean;
  verdict: string;
  /** How it was solved and checked, or why it was not. */
  paragraphs: string[];
  /** What to play at each set, with a node of it. */
  table: TableData;
  nodes: number[];
  payoffs: string[];
}

export interface EquilibriaReport {
  verdict: string;
  /** What the list holds, and what it may lack. */
  extent: string;
  complete: boolean;
  /** How many were found, of which `rows` may be only the first. */
  total: number;
  rows: {
    /** By player. */
    plays: string[];
    payoffs: string[];
    pure: boolean;
    subgamePerfect: boolean;
    continuum: number | null;
  }[];
}

export interface EquilibriumReport {
  /** The play and the belief at each set, with a node of it. */
  table: TableData;
  nodes: number[];
  /** Why it is not subgame-perfect, and where that subgame begins. */
  threat: { words: string; node: number } | null;
  /** By player and strategy of the normal form: its probability, or nothing for 0. */
  mix: string[][] | null;
}

export interface DominanceReport {
  /** `by` are the strategies that beat it, alone or mixed. */
  steps: { player: number; strategy: number; by: number[]; words: string }[];
  conclusion: string;
}

/** For a game with two rows. A chance is that of a player's first strategy. */
export interface RepliesReport {
  /** By player. */
  axes: string[];
  equilibria: number[][];
  /** For two columns, by player. A corner is the other's chance and then their own, and with none every reply is best. */
  curves:
    | {
        corners: number[][] | null;
        turn: { chance: number; label: string } | null;
        words: string;
      }[]
    | null;
  /** What each column pays its player, at the chances 0 and 1, and the most that any does. */
  envelope: {
    lines: { name: string; ends: number[]; labels: string[] }[];
    corners: { chance: number; label: string; height: number; pays: string }[];
    words: string;
  };
}

/** A matrix as it is edited: each text as it is written, with the node that holds it. */
export interface MatrixGrid {
  title: string;
  strategies: { node: number; names: string[] }[];
  /** Row by row. */
  cells: { node: number; payoffs: string[] }[];
}

export interface ChanceReport {
  /** What the players are taken to do. */
  basis: string;
  /** Null while some choices are open. */
  expected: string[] | null;
  outcomes: TableData | null;
  leaves: TableData;
  nodes: number[];
  leftOut: number;
}

export interface CountReport {
  steps: number;
  rule: string;
  /** This step's sums and products. */
  lines: string[];
  full: string;
}

export interface StrategyPage {
  total: string;
  rows: { index: string; name: string }[];
}

export interface NormalFormReport {
  /** By player: the sets in the order that names follow, and the strategies. */
  orders: string[];
  strategies: { name: string; dominatedBy: string | null; strictly: boolean }[][];
  /** The last player's strategy changes fastest. */
  cells: { payoffs: string[]; best: boolean[] }[];
}

/** What a figure draws. */
export interface TreeDrawing {
  slice: TreeSlice;
  /** Whether more was asked for than a figure can hold, so that the slice has only its first generations. */
  overflows: boolean;
}

/** All that a report says of a tree. */
export interface TreeFacts {
  overview: TreeOverview;
  /** At greater length than the overview has them. */
  rules: string;
  solution: SolutionReport;
  chances: Pick<ChanceReport, 'basis' | 'expected' | 'outcomes'>;
  /** With the first few in full. Null where they are not sought, or the game has a value and no matrix. */
  equilibria: (EquilibriaReport & { first: EquilibriumReport[] }) | null;
  /** Null if it is too large to print. */
  normalForm: NormalFormReport | null;
  /** How a small matrix is worked by hand. */
  dominance: DominanceReport | null;
  replies: RepliesReport | null;
  appendix: TreeSlice;
}

export interface PlayTurn {
  node: number;
  /** What the player can see: their set, with its moves, and their card in a card game. */
  sees: string;
  moves: { name: string; child: number }[];
  cards: (string | null)[];
  /** At an end: the whole history, and the player's payoff. */
  end: { history: string; payoff: string } | null;
}

export interface TreeValue {
  /** The first player's, as a fraction, for two players with a constant sum. */
  value: string | null;
  /** Where a tree of two players is too large to solve: why. */
  tooLarge: string | null;
}
