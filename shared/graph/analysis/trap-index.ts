// Which positions are traps, and how deep each is.
import { memoize } from '../../core/memoize';
import { otherSide, SIDES, type Side } from '../../core/players';
import { PROGRESS_MASK } from '../../core/progress';
import { countsUpTo, widenedFor } from '../solver/columns';
import { isReached, successorsOf } from '../solver/explore';
import { DRAW, keepsTurn, LOSS, resultOfMove, tally, WIN, type Solution } from '../solver/solve';
import { bestPlayOf } from './margins';

export interface TrapIndex {
  /** How many traps there are, and how many of them are drawn positions. */
  count: number;
  drawn: number;
  /** The distance after the slowest trap move; null where the position is no trap. */
  depth: (position: number) => number | null;
}

/** A side is outnumbered if it loses from this many positions for each one that it does not. */
const LOSSES_OF_OUTNUMBERED = 2;

/** The side that loses from a decided position, in a game with turns. */
function loserAt({ game, outcome }: Solution, position: number): Side {
  const mover = game.turns?.side(position) ?? 0;
  return outcome[position] === LOSS ? mover : otherSide(mover);
}

/** The side that nearly always loses, as one player does against three, if there is one. */
function outnumberedSide(solution: Solution): Side | undefined {
  if (!solution.game.turns) return undefined;
  const losses = [0, 0];
  for (const position of solution.decided.all) losses[loserAt(solution, position)]++;
  const isOutnumbered = (side: Side): boolean =>
    losses[side] >= LOSSES_OF_OUTNUMBERED * (solution.order.length - losses[side]);
  return SIDES.find(isOutnumbered);
}

/**
 * Works back from the decided positions, which in a large cyclic game are few. An outnumbered side
 * has many lost positions and few others, so its traps are found from those others' own moves.
 */
function indexByTrapMoves(solution: Solution): TrapIndex {
  const { game, outcome, generation } = solution;
  const { distance } = bestPlayOf(solution);
  const decided = bestPlayOf(solution).decided.all;
  const deepest = decided.length > 0 ? distance[decided[decided.length - 1]] : 0;
  const depthPlusOne = countsUpTo(deepest + 1, game.size);
  const buffer = new Uint32Array(solution.bufferSize);
  const outnumbered = outnumberedSide(solution);
  let traps = 0;
  let drawn = 0;

  function noteTrap(position: number, depth: number): void {
    if (depthPlusOne[position] === 0) {
      traps++;
      if (outcome[position] === DRAW) drawn++;
    }
    depthPlusOne[position] = depth + 1;
  }

  for (let index = 0; index < decided.length; index++) {
    if ((index & PROGRESS_MASK) === 0) solution.progress('Finding traps', index, decided.length);
    const position = decided[index];
    if (outnumbered !== undefined && loserAt(solution, position) === outnumbered) continue;
    const count = solution.predecessors(position, buffer);
    for (let i = 0; i < count; i++) {
      const previous = buffer[i];
      if (generation[previous] === 0 || outcome[previous] === LOSS) continue;
      if ((outcome[position] === WIN) === keepsTurn(game, previous, position)) continue;
      noteTrap(previous, distance[position]);
    }
  }
  for (let position = 0; outnumbered !== undefined && position < game.size; position++) {
    if ((position & PROGRESS_MASK) === 0) solution.progress('Finding traps', position, game.size);
    if (generation[position] === 0 || game.turns?.side(position) !== outnumbered) continue;
    const depth = trapDepthAt(solution, position);
    if (depth !== null) noteTrap(position, depth);
  }
  return {
    count: traps,
    drawn,
    depth: (position) => (depthPlusOne[position] === 0 ? null : depthPlusOne[position] - 1),
  };
}

/** As the index gives it, but from the position's own moves, with no pass over the game. */
export function trapDepthAt(solution: Solution, position: number): number | null {
  if (solution.outcome[position] === LOSS) return null;
  let depth: number | null = null;
  for (const to of successorsOf(solution, position)) {
    if (resultOfMove(solution, position, to) === 'loss')
      depth = Math.max(depth ?? 0, bestPlayOf(solution).distance[to]);
  }
  return depth;
}

/** A won position is a trap unless all its moves win, so counting the moves to lost positions finds them all. */
function countWonTraps(solution: Solution): number {
  const { game, outcome, degree } = solution;
  const winningMoves = countsUpTo(game.bufferSize, game.size);
  const buffer = new Uint32Array(solution.bufferSize);
  for (let position = 0; position < game.size; position++) {
    if ((position & PROGRESS_MASK) === 0) solution.progress('Finding traps', position, game.size);
    if (outcome[position] !== LOSS) continue;
    const count = solution.predecessors(position, buffer);
    for (let i = 0; i < count; i++) winningMoves[buffer[i]]++;
  }
  let traps = 0;
  for (let position = 0; position < game.size; position++)
    if (outcome[position] === WIN && winningMoves[position] < degree[position]) traps++;
  return traps;
}

/** For a game with no draws, in which the sides alternate. A depth is found when it is first asked for. */
function indexByWinningMoves(solution: Solution): TrapIndex {
  const UNKNOWN = 0;
  const NO_TRAP = 1;
  const DEPTH_ZERO = 2;
  let codes = countsUpTo(DEPTH_ZERO, solution.game.size);
  return {
    count: countWonTraps(solution),
    drawn: 0,
    depth(position) {
      if (!isReached(solution, position)) return null;
      if (codes[position] === UNKNOWN) {
        const depth = trapDepthAt(solution, position);
        const code = depth === null ? NO_TRAP : DEPTH_ZERO + depth;
        codes = widenedFor(codes, code);
        codes[position] = code;
      }
      return codes[position] === NO_TRAP ? null : codes[position] - DEPTH_ZERO;
    },
  };
}

/** With this many won positions to each lost one, most moves are trap moves, and the others are quicker to count. */
const MANY_WINS_PER_LOSS = 4;

export const trapIndex = memoize((solution: Solution): TrapIndex => {
  const { win, loss, draw } = tally(solution);
  const isMostlyWon = !solution.game.turns && draw === 0 && win >= MANY_WINS_PER_LOSS * loss;
  return isMostlyWon ? indexByWinningMoves(solution) : indexByTrapMoves(solution);
});
