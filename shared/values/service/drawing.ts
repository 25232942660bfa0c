import { badInput, unlessMisread } from '../../core/errors';
import { SIDES } from '../../core/players';
import { abridge } from '../../core/text';
import { hackenbushSummand, readStanding } from '../../games/hackenbush/summand';
import type { Algebra } from '../algebra/algebra';
import { showValue } from '../algebra/print';
import { bestMove, partMoves } from '../model/moves';
import type { Summand } from '../model/summand';
import type { CutReport, DrawingReport } from '../results';
import { valueReport } from './sums';

function readDrawing(picture: string, algebra: Algebra): Summand {
  const refuse = (cause: string): never => {
    throw badInput(`The picture cannot be read: ${cause}.`);
  };
  return unlessMisread(() => hackenbushSummand(readStanding(picture), algebra), refuse);
}

/** A drawing's value, which for a large one comes far sooner than its cuts'. */
export function drawingReport(picture: string, algebra: Algebra): DrawingReport {
  const whole = readDrawing(picture, algebra);
  const pieces = (whole.pieces?.() ?? []).map((piece) => {
    const shown = piece.picture();
    return {
      edges: shown.kind === 'bush' ? shown.standing : [],
      value: valueReport(piece.value(), algebra),
    };
  });
  return {
    value: valueReport(whole.value(), algebra),
    pieces,
    explanations: whole.explain?.(null) ?? [],
  };
}

/** Left's cuts and Right's. */
export function cutReports(picture: string, algebra: Algebra): CutReport[][] {
  const whole = readDrawing(picture, algebra);
  return SIDES.map((side) => {
    const { moves } = partMoves([whole], 0, side, algebra);
    const best = bestMove(moves, side, algebra);
    return moves.map((move) => ({
      part: move.gestures[0][0],
      leaves: abridge(showValue(move.total)),
      wins: move.wins,
      best: move === best,
    }));
  });
}
