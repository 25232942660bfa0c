import type { Side } from '../../core/players';
import { finitePlay, hasCycle } from '../analysis/finite';
import { firstLine, shortestFromStart } from '../analysis/lines';
import { qualityOf, rankedMoves } from '../analysis/ranking';
import { solutionWithMover } from '../analysis/regions';
import { soundLineTo, trapIndex } from '../analysis/traps';
import { sideAfter } from '../model/game';
import { numberWithMover } from '../model/with-mover';
import type { Found, Inspection, MoveReport } from '../results';
import { isReached } from '../solver/explore';
import { resultOfMove, type Solution } from '../solver/solve';
import { solvedAlong, solvedAt } from '../views/solved-position';
import type { PositionRef, SolvedPosition } from '../views/view';
import { canSolveWithMover, positionOf } from './open';

const MAX_SOUGHT = 100_000;

/** A position's moves, best first. */
export function movesAt(solution: Solution, position: number, side: Side): MoveReport[] {
  const { game } = solution;
  const places = new Map(rankedMoves(solution, position).map((to, place) => [to, place]));
  return game
    .moves(position, side)
    .sort((a, b) => (places.get(a.to) ?? 0) - (places.get(b.to) ?? 0))
    .map((move) => ({
      label: move.label,
      action: move.action,
      gestures: move.gestures,
      to: solvedAt(solution, move.to, sideAfter(game, side, move.to)),
      result: resultOfMove(solution, position, move.to),
      quality: qualityOf(solution, position, move.to),
    }));
}

export function inspect(solution: Solution, { position: text, side }: PositionRef): Inspection {
  const position = positionOf(solution, text);
  return {
    spot: solvedAt(solution, position, side),
    picture: solution.game.picture(position, side),
    expression: hasCycle(solution) ? null : (solution.game.expression?.(position) ?? null),
    generation: solution.generation[position],
    certain: finitePlay(solution).isCertain(position),
    trapDepth: trapIndex(solution).depth(position),
    moves: movesAt(solution, position, side),
  };
}

/** A way there with no mistake, if there is one and the game is small enough to look for it. */
function lineTo(solution: Solution, position: number): SolvedPosition[] {
  const small = solution.order.length <= MAX_SOUGHT;
  const sound = small ? soundLineTo(solution, position) : [];
  return solvedAlong(
    solution,
    sound.length > 0 ? sound : firstLine(shortestFromStart(solution, [position])),
  );
}

/** Reads a position, and finds the way to it. A mover named in the text outranks `side`. */
export function find(solution: Solution, text: string, side?: Side): Found {
  const { game } = solution;
  const { position, mover = side } = game.parse(text);
  const unreached = game.format(position, mover);
  if (!isReached(solution, position)) {
    const reason = `${unreached} is a legal position, but no play from the start reaches it.`;
    return { unreached, reason };
  }
  const line = lineTo(solution, position);
  if (mover === undefined || mover === line[line.length - 1].side) return { line };
  if (!canSolveWithMover(solution)) return { line: [solvedAt(solution, position, mover)] };
  const seated = solutionWithMover(solution);
  const target = numberWithMover(position, mover);
  if (isReached(seated, target)) return { line: lineTo(seated, target) };
  const other = solvedAt(solution, position).named;
  const reason = `No play from the start reaches ${unreached}. The position arises only as ${other}.`;
  return { unreached, reason };
}
