import { memoize } from '../../core/memoize';
import { PROGRESS_MASK } from '../../core/progress';
import { countsUpTo } from '../solver/columns';
import {
  DRAW,
  keepsTurn,
  LOSS,
  outcomeAt,
  resultOfMove,
  WIN,
  type Solution,
} from '../solver/solve';
import { firstLine, shortestLinesTo, type Line, type MoveFilter } from './lines';
import { bestPlayFrom } from './pathways';
import { qualityOf, rankedMoves, rankPositions } from './ranking';
import { searchFrom } from './search';

export interface TrapIndex {
  /** Every trap, in no particular order. */
  positions: number[];
  /** The distance after the slowest trap move; null where the position is no trap. */
  depth: (position: number) => number | null;
}

/** Works back from the decided positions, which in a large cyclic game are few. */
export const trapIndex = memoize((solution: Solution): TrapIndex => {
  const { game, decided, distance, outcome, generation } = solution;
  const deepest = decided.length > 0 ? distance[decided[decided.length - 1]] : 0;
  const depthPlusOne = countsUpTo(deepest + 1, game.size);
  const buffer = new Uint32Array(solution.bufferSize);
  const positions: number[] = [];
  for (let index = 0; index < decided.length; index++) {
    if ((index & PROGRESS_MASK) === 0) solution.progress('Finding traps', index, decided.length);
    const position = decided[index];
    const count = solution.predecessors(position, buffer);
    for (let i = 0; i < count; i++) {
      const previous = buffer[i];
      if (generation[previous] === 0 || outcome[previous] === LOSS) continue;
      if ((outcome[position] === WIN) === keepsTurn(game, previous, position)) continue;
      if (depthPlusOne[previous] === 0) positions.push(previous);
      depthPlusOne[previous] = distance[position] + 1;
    }
  }
  return {
    positions,
    depth: (position) => (depthPlusOne[position] === 0 ? null : depthPlusOne[position] - 1),
  };
});

/** The `limit` deepest traps, deepest first. */
export function deepestTraps(solution: Solution, limit: number): number[] {
  const { positions, depth } = trapIndex(solution);
  const depthOf = (position: number): number => depth(position) ?? 0;
  const depths = Uint32Array.from(positions, depthOf).sort();
  const min = depths[Math.max(0, depths.length - limit)];
  const candidates = positions.filter((position) => depthOf(position) >= min);
  return rankPositions(solution, candidates, (position) => -depthOf(position)).slice(0, limit);
}

export interface Trap {
  position: number;
  depth: number;
  /** Slowest first. */
  trapMoves: number[];
  /** Best first. */
  escapes: number[];
  /** From the start to the trap with nobody changing the outcome; empty if there is no such line. */
  setUp: Line;
  /** Best play from the position after the slowest trap move. */
  punishment: Line;
}

function soundIn(solution: Solution): MoveFilter {
  return (from, to) => resultOfMove(solution, from, to) === outcomeAt(solution, from);
}

const soundLines = memoize((solution: Solution) =>
  searchFrom(solution, [solution.game.start], soundIn(solution)),
);

/** A shortest line from the start on which nobody changes the outcome; empty if there is none. */
export function soundLineTo(solution: Solution, position: number): Line {
  const { game, outcome, generation } = solution;
  // A search may cover the whole graph, so the two plain cases are settled without one.
  if ((outcome[game.start] === DRAW) !== (outcome[position] === DRAW)) return [];
  const direct = firstLine(
    shortestLinesTo(solution, [position], (each) => generation[each], soundIn(solution)),
  );
  return direct.length > 0 ? direct : firstLine(soundLines(solution)(position));
}

/** A trap's moves, sorted into those that fall into it and those that escape. */
export function trapChoices(
  solution: Solution,
  position: number,
): Pick<Trap, 'trapMoves' | 'escapes'> {
  const moves = rankedMoves(solution, position);
  const falls = (to: number): boolean => qualityOf(solution, position, to) === 'trap';
  return { trapMoves: moves.filter(falls), escapes: moves.filter((to) => !falls(to)) };
}

/** The position must be a trap. */
export function trapAt(solution: Solution, position: number): Trap {
  const { trapMoves, escapes } = trapChoices(solution, position);
  return {
    position,
    depth: solution.distance[trapMoves[0]],
    trapMoves,
    escapes,
    setUp: soundLineTo(solution, position),
    punishment: bestPlayFrom(solution, trapMoves[0]),
  };
}
