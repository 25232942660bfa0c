import { isReached } from '../analysis/explore';
import { finitePlay, hasCycle } from '../analysis/finite';
import { firstLine, shortestFromStart } from '../analysis/lines';
import { qualityOf, rankedMoves } from '../analysis/ranking';
import { seatedSolution } from '../analysis/regions';
import { resultOfMove, type Solution } from '../analysis/solve';
import { soundLineTo, trapIndex } from '../analysis/traps';
import { sideAfter, type Side } from '../model/game';
import { seatedNumber } from '../model/seated';
import type { Found, Inspection, MoveReport } from '../results';
import { spotAt, spotsAlong } from '../view/spots';
import type { Spot, SpotRef } from '../view/types';
import { canSeat, positionOf } from './open';

const MOST_SOUGHT = 100_000;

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
      to: spotAt(solution, move.to, sideAfter(game, side, move.to)),
      result: resultOfMove(solution, position, move.to),
      quality: qualityOf(solution, position, move.to),
    }));
}

export function inspect(solution: Solution, { position: text, side }: SpotRef): Inspection {
  const position = positionOf(solution, text);
  return {
    spot: spotAt(solution, position, side),
    picture: solution.game.picture(position, side),
    expression: hasCycle(solution) ? null : (solution.game.expression?.(position) ?? null),
    generation: solution.generation[position],
    certain: finitePlay(solution).isCertain(position),
    trapDepth: trapIndex(solution).depth(position),
    moves: movesAt(solution, position, side),
  };
}

/** A way there with no mistake, if there is one and the game is small enough to look for it. */
function lineTo(solution: Solution, position: number): Spot[] {
  const small = solution.order.length <= MOST_SOUGHT;
  const sound = small ? soundLineTo(solution, position) : [];
  return spotsAlong(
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
  if (!canSeat(solution)) return { line: [spotAt(solution, position, mover)] };
  const seated = seatedSolution(solution);
  const target = seatedNumber(position, mover);
  if (isReached(seated, target)) return { line: lineTo(seated, target) };
  const other = spotAt(solution, position).named;
  const reason = `No play from the start reaches ${unreached}. The position arises only as ${other}.`;
  return { unreached, reason };
}
