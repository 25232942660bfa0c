import type { Quality } from './analysis/ranking';
import type { WinRegions } from './analysis/regions';
import type { GameListing } from './model/definition';
import type { Outcome } from './model/game';
import type { Rules } from './model/options';
import type { Picture } from './model/picture';
import type { Progress } from './model/pulse';
import type { Pathways } from './view/highlights';
import type { Spot, View } from './view/types';
import type { SideNames } from './view/verdict';

export type { GameListing, Picture, Progress, Quality, Rules };
export type { OptionField, OptionValue } from './model/options';

/** A solved game in brief. */
export interface Overview {
  game: string;
  title: string;
  preset: string | null;
  rules: Rules;
  /** The rules in words. */
  words: string;
  /** The start, if it is not the game's usual one. */
  from: string | null;
  start: Spot;
  sides: SideNames;
  /** Whether positions say whose turn it is, so that there is no other graph to tell A from B. */
  seated: boolean;
  verdict: string;
  cyclic: boolean;
  positions: number;
  moves: number;
  wins: number;
  losses: number;
  draws: number;
}

export interface MoveReport {
  to: Spot;
  label: string;
  action: string;
  gestures: string[][];
  /** With best play from then on, for the side that makes the move. */
  result: Outcome;
  quality: Quality;
}

export interface Inspection {
  spot: Spot;
  picture: Picture;
  generation: number;
  certain: boolean;
  trapDepth: number | null;
  /** Best first. */
  moves: MoveReport[];
}

export type Found =
  /** A shortest line from the start. */
  | { line: Spot[] }
  /** A legal position that the start never reaches. */
  | { unreached: string; reason: string };

export interface TrapRow {
  spot: Spot;
  depth: number;
  trapMoves: number;
  escapes: number;
}

export interface TrapList {
  total: number;
  /** Deepest first. */
  rows: TrapRow[];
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
  generations: number;
  traps: number;
  drawnTraps: number;
  /** Null where the game is too large to solve again with A told from B. */
  regions: WinRegions | null;
}

/** Where a file went: a path, an address to download it from, or nowhere if the user declined. */
export type Saved = { path: string } | { download: string } | null;

/** Every method's result. */
export interface Results {
  games: GameListing[];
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
}
