// What a view's folder gives to the list in index.ts.
import type { Figure } from '../../document/figure';
import type { Look } from '../../document/look';
import type * as Results from '../results';
import type { Direction } from './tree/layout';

interface Strategies {
  reduced: boolean;
}

/** The questions that figures are made from. The window asks its worker, and the command line asks the service. */
export interface Ask {
  (about: 'treeDrawing', params: Results.TreeDrawingRequest): Promise<Results.TreeDrawing>;
  (about: 'treeSolution', params: Record<string, never>): Promise<Results.SolutionReport>;
  (about: 'treeCount', params: { player: number; step: number }): Promise<Results.CountReport>;
  (about: 'treeSearchStep', params: Results.SearchStep): Promise<Results.SearchStepReport>;
  (about: 'treeNormalForm', params: Strategies): Promise<Results.NormalFormReport>;
  (about: 'treeDominance', params: Strategies): Promise<Results.DominanceReport>;
  (about: 'treeReplies', params: Strategies): Promise<Results.RepliesReport>;
}

/** A game that figures are wanted of, and how it is shown. */
export interface TreeFigureSubject extends Strategies {
  overview: Results.TreeOverview;
  ask: Ask;
  direction: Direction;
  /** An equilibrium to mark. */
  marked?: Pick<Results.EquilibriumReport, 'mix'> & { index: number };
  /** In the window: how the tree is folded and marked, and how many dominated strategies are removed. */
  screen?: Pick<Results.TreeDrawingRequest, 'folds' | 'overlay'> & { removals: number };
}

export interface ViewFigure {
  id: string;
  /** As the export dialog lists it. */
  label: string;
  /** What follows the game's title in a file's name. */
  suffix?: string;
  /** Whether it has a frame for each step. */
  steps?: boolean;
  /** Whether those frames are made for a talk, and so are slides unless another place is asked for. */
  slides?: boolean;
  /** Whether it is the same in every look. */
  fixed?: boolean;
  draw: (look: Look) => Promise<Figure[]>;
}

export type TreeFigureFlag = 'positions' | 'answers' | 'generations' | 'equilibrium' | 'search';

export interface TreeViewDefinition {
  /** What can be asked of its figures. Only a view with `answers` can hide them, and so be exported in an exercise. */
  flags: readonly TreeFigureFlag[];
  /** The command line draws the first, or with `--steps` the first that has steps. */
  figures(subject: TreeFigureSubject): ViewFigure[];
}
