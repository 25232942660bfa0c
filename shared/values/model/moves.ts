import type { Side } from '../../core/players';
import type { Move } from '../../figure/pictures/move';
import type { Algebra } from '../algebra/algebra';
import type { Value } from '../algebra/value';
import { isImpartial, type Summand } from './summand';

/** A part's moves are all listed up to this many. */
const MAX_LISTED = 1200;
/** Of a part with more, this many are listed, and as many again that aim at a winning value. */
const SAMPLED = 100;

export interface ValuedMove extends Move<Summand> {
  /** Which part it is made in, and its place among that side's moves there. */
  part: number;
  index: number;
  /** The part's value after it, and the whole sum's. */
  value: Value;
  total: Value;
  wins: boolean;
}

export interface PartMoves {
  moves: ValuedMove[];
  /** Whether they are all of its moves, and all of its winning moves. */
  complete: boolean;
  everyWin: boolean;
}

/** One side's moves in one part of a sum, judged by values alone. */
export function partMoves(
  parts: readonly Summand[],
  place: number,
  side: Side,
  algebra: Algebra,
): PartMoves {
  const part = parts[place];
  const rest = algebra.sum(parts.filter((_, i) => i !== place).map((each) => each.value()));
  // Valuing the part first lets one table serve for all of its options.
  part.value();
  let moves = part.moves(side, MAX_LISTED);
  let everyWin = true;
  const complete = moves.length <= MAX_LISTED || !part.movesTo;
  if (!complete) {
    const aimed = part.movesTo?.(rest.compact?.star ?? 0, SAMPLED) ?? [];
    const labels = new Set(aimed.map(({ label }) => label));
    everyWin = aimed.length <= SAMPLED && isImpartial(parts);
    moves = [...aimed, ...moves.slice(0, SAMPLED).filter(({ label }) => !labels.has(label))];
  }
  const valued = moves.map((move, index): ValuedMove => {
    const value = move.to.value();
    const total = algebra.add(rest, value);
    const wins = algebra.asGood(side, total, algebra.zero);
    return { ...move, part: place, index, value, total, wins };
  });
  return { moves: valued, complete, everyWin };
}

/** One side's moves in the whole of a sum. */
export function sumMoves(parts: readonly Summand[], side: Side, algebra: Algebra): PartMoves {
  const byPart = parts.map((_, place) => partMoves(parts, place, side, algebra));
  return {
    moves: byPart.flatMap(({ moves }) => moves),
    complete: byPart.every(({ complete }) => complete),
    everyWin: byPart.every(({ everyWin }) => everyWin),
  };
}

/** A move that no other betters, and a winning one if there is any. */
export function bestMove(
  moves: readonly ValuedMove[],
  side: Side,
  algebra: Algebra,
): ValuedMove | undefined {
  const winning = moves.filter(({ wins }) => wins);
  let best: ValuedMove | undefined;
  for (const move of winning.length > 0 ? winning : moves)
    if (!best || (move.total !== best.total && algebra.asGood(side, move.total, best.total)))
      best = move;
  return best;
}
