import { bestMove, partMoves } from '../analysis/sum';
import { bushSummand, readStanding } from '../games/hackenbush/summand';
import { badInput } from '../model/errors';
import { SIDES } from '../model/game';
import type { Summand } from '../model/summand';
import type { Algebra } from '../model/values/algebra';
import { showValue } from '../model/values/print';
import { abridged } from '../model/words';
import type { CutReport, DrawingReport } from '../sum-results';
import { valueReport } from './sums';

function drawn(picture: string, algebra: Algebra): Summand {
  const bush = readStanding(picture);
  if (typeof bush === 'string') throw badInput(`The picture cannot be read: ${bush}.`);
  return bushSummand(bush, algebra);
}

/** A drawing's value, which for a large one comes far sooner than its cuts'. */
export function drawingReport(picture: string, algebra: Algebra): DrawingReport {
  const whole = drawn(picture, algebra);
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
  const whole = drawn(picture, algebra);
  return SIDES.map((side) => {
    const { moves } = partMoves([whole], 0, side, algebra);
    const best = bestMove(moves, side, algebra);
    return moves.map((move) => ({
      part: move.gestures[0][0],
      leaves: abridged(showValue(move.total)),
      wins: move.wins,
      best: move === best,
    }));
  });
}
