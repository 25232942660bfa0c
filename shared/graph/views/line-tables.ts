import type { Outcome, Side, SideNames } from '../../core/players';
import type { TableData } from '../../document/table';
import { moveVerdict } from './verdict';
import type { SolvedPosition } from './view';

export interface JudgedMove {
  to: SolvedPosition;
  label: string;
  action: string;
  /** With best play from then on, for the side that makes the move. */
  result: Outcome;
}

export interface ReviewStep {
  spot: SolvedPosition;
  state: string;
  /** The step at which the same player first faced this position, if earlier. */
  repeats: number | null;
  /** The move that was made from here, and the best there was. Null at the end of the line. */
  move: JudgedMove | null;
  best: JudgedMove | null;
}

/** The written notation: a row for each generation. */
export function notationOf(steps: ReviewStep[], wholePosition: boolean): TableData {
  return {
    columns: ['Generation', 'Player', 'State', 'Action'],
    rows: steps.map(({ spot, state, move }, step) => [
      step + 1,
      spot.player,
      wholePosition ? spot.position : state,
      move?.action ?? '',
    ]),
  };
}

export function courseOf(steps: ReviewStep[], sides: SideNames): TableData {
  return {
    columns: ['Move', 'Position', 'Winner', 'Moves left'],
    rows: steps.map(({ spot }, step) => [
      step,
      spot.named,
      spot.winner === null ? 'draw' : sides[spot.winner],
      spot.distance ?? '',
    ]),
  };
}

export interface Mistake {
  /** The number of the move, which is the step that it leads to. */
  step: number;
  side: Side;
  text: string;
}

/** The moves that worsened their maker's outcome, each with the better move. */
export function mistakesIn(steps: ReviewStep[]): Mistake[] {
  const judged = ({ label, result, to }: JudgedMove): string =>
    `“${label}”, which ${moveVerdict(result, to.distance)}`;
  return steps.flatMap(({ spot, move, best }, step) => {
    if (!move || !best || move.result === best.result) return [];
    const fault =
      move.result === 'draw'
        ? 'let the win slip'
        : best.result === 'win'
          ? 'threw away a win'
          : 'fell into a trap';
    return {
      step: step + 1,
      side: spot.side,
      text: `${spot.player} ${fault} with ${judged(move)}. Better was ${judged(best)}.`,
    };
  });
}
