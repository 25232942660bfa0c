import type { PathwayKind } from './analysis/pathways';
import type { Picture } from '../figure/pictures/picture';
import type { Proof } from './answers';
import type {
  MoveReport,
  Overview,
  PlayedStep,
  StrategyTable,
  Summary,
  TrapsWithMoves,
} from './results';
import type { Features, Pathway } from './drawing/highlights';
import type { ReviewStep } from './words/line-tables';
import type { Drawing, PositionRef } from './drawing/drawing';

/** Where a note stands. One with no side is for either mover. */
export type NotePlace = Pick<PositionRef, 'position'> & Partial<Pick<PositionRef, 'side'>>;

/** All that a report says of a game. */
export interface ReportFacts {
  /** How the game is played, whatever its options. */
  about: string;
  overview: Overview;
  summary: Summary;
  features: Features;
  /** The start, and the best of its moves. */
  picture: Picture;
  moves: MoveReport[];
  moveCount: number;
  /** The drawings that it may open with, the best first. */
  openings: { heading: string; view: Drawing }[];
  pathways: {
    name: PathwayKind;
    pathway: Pathway | null;
    steps: ReviewStep[];
    /** Its boards, if the game has one and the line is short enough for a strip. */
    played: PlayedStep[] | null;
  }[];
  /** In the order of the notes: the board of each, where there is one. */
  noteBoards: (Picture | null)[];
  traps: TrapsWithMoves;
  trapView: Drawing | null;
  strategy: StrategyTable;
  proof: Proof;
  /** The whole tree or network. Null if both are too large. */
  appendix: Drawing | null;
}
