import type { MoveName } from '../../figure/pictures/move';
import type { Outcome, Side, SideNames } from '../../core/players';
import type { TableData } from '../../document/table';
import { formatPoints, ifScored, moveVerdictInFull } from './verdict';
import type { PositionTexts, SolvedPosition } from '../drawing/drawing';

export interface JudgedMove extends MoveName {
  to: SolvedPosition;
  action: string;
  /** With best play from then on, for the side that makes the move. */
  result: Outcome;
}

export interface ReviewStep {
  solved: SolvedPosition;
  /** In a game that uses symmetry: its texts, with the board turned as the line has left it. */
  asPlayed?: PositionTexts;
  state: string;
  /** The move that was made from here, and the best there was. Null at the end of the line. */
  move: JudgedMove | null;
  best: JudgedMove | null;
}

/** The written notation: a row for each generation. */
export function notationOf(steps: ReviewStep[], wholePosition: boolean): TableData {
  return {
    columns: ['Generation', 'Player', 'State', 'Action'],
    rows: steps.map(({ solved: here, asPlayed, state, move }, step) => [
      step + 1,
      here.player,
      wholePosition ? (asPlayed ?? here).position : state,
      move?.action ?? '',
    ]),
  };
}

export function courseOf(steps: ReviewStep[], sides: SideNames): TableData {
  return {
    columns: ['Move', 'Position', 'Winner', ...ifScored(steps.at(0)?.solved, 'By'), 'Moves left'],
    rows: steps.map(({ solved: here, asPlayed }, step) => [
      step,
      (asPlayed ?? here).named,
      here.winner === null ? 'draw' : sides[here.winner],
      ...ifScored(here, Math.abs(here.margin ?? 0)),
      here.distance ?? '',
    ]),
  };
}

export interface Mistake {
  /** The number of the move, which is the step that it leads to. */
  step: number;
  side: Side;
  /** Whether it cost only points, and left the outcome as it was. */
  keepsOutcome: boolean;
  text: string;
}

function describeMove({ label, result, to }: JudgedMove): string {
  return `“${label}”, which ${moveVerdictInFull(result, to)}`;
}

/** How much worse a move's margin is than the best move's, where both have the same outcome. */
function pointsLost(move: JudgedMove, best: JudgedMove): number {
  return Math.abs(Math.abs(move.to.margin ?? 0) - Math.abs(best.to.margin ?? 0));
}

function describeFault(move: JudgedMove, best: JudgedMove): string {
  if (move.result === best.result) {
    const points = pointsLost(move, best);
    return `gave away ${formatPoints(points)} ${points === 1 ? 'point' : 'points'}`;
  }
  if (move.result === 'draw') return 'let the win slip';
  return best.result === 'win' ? 'threw away a win' : 'fell into a trap';
}

/** The moves that worsened their maker's outcome or margin, each with the better move. */
export function mistakesIn(steps: ReviewStep[]): Mistake[] {
  return steps.flatMap(({ solved: here, move, best }, step) => {
    if (!move || !best) return [];
    const keepsOutcome = move.result === best.result;
    if (keepsOutcome && pointsLost(move, best) === 0) return [];
    const fault = describeFault(move, best);
    return {
      step: step + 1,
      side: here.side,
      keepsOutcome,
      text: `${here.player} ${fault} with ${describeMove(move)}. Better was ${describeMove(best)}.`,
    };
  });
}
