import { LIMITS } from '../../core/limits';
import { memoize } from '../../core/memoize';
import { otherSide, type Side } from '../../core/players';
import { PROGRESS_MASK } from '../../core/progress';
import { predecessorsOf, type MoveFilter } from '../solver/explore';
import { PositionSet } from '../solver/position-set';
import { DRAW, outcomeAt, resultOfMove, type Solution } from '../solver/solve';
import { firstLine, shortestLinesTo, type Line } from './lines';
import { usualSide } from './movers';
import { bestPlayFrom } from './pathways';
import { qualityOf, rankedMoves, rankPositions } from './ranking';
import { searchFrom } from './search';
import { bestPlayOf } from './margins';
import { trapIndex } from './trap-index';

/** The traps that have a trap move to one of `targets`, each once, in the order of those. */
export function* trapsLeadingTo(solution: Solution, targets: Iterable<number>): Iterable<number> {
  const given = new PositionSet(solution.game.size);
  let done = 0;
  for (const target of targets) {
    if ((done & PROGRESS_MASK) === 0) solution.progress('Finding traps', done, null);
    done++;
    for (const previous of predecessorsOf(solution, target)) {
      if (given.has(previous) || qualityOf(solution, previous, target) !== 'trap') continue;
      given.add(previous);
      yield previous;
    }
  }
}

function* slowestFirst(solution: Solution): Iterable<number> {
  const { decided } = bestPlayOf(solution);
  for (let index = decided.length - 1; index >= 0; index--) yield decided.all[index];
}

/** Very many traps may be equally deep, so they are ranked in batches of at least this many. */
const RANKED_AT_ONCE = 4096;

/** The `limit` deepest traps, deepest first, of all or of those `among` some positions. */
export function deepestTraps(solution: Solution, limit: number, among?: PositionSet): number[] {
  const { count, depth } = trapIndex(solution);
  const depthOf = (position: number): number => depth(position) ?? 0;
  const deepestOf = (traps: number[]): number[] =>
    rankPositions(solution, traps, (position) => -depthOf(position)).slice(0, limit);
  if (count === 0 || limit === 0) return [];

  let kept: number[] = [];
  for (const trap of trapsLeadingTo(solution, slowestFirst(solution))) {
    if (kept.length >= limit && depthOf(trap) < depthOf(kept[limit - 1])) break;
    if (among && !among.has(trap)) continue;
    kept.push(trap);
    if (kept.length === count) break;
    if (kept.length >= 2 * limit + RANKED_AT_ONCE) kept = deepestOf(kept);
  }
  return deepestOf(kept);
}

/** A tie is marked whole if that takes no more than this many traps over those that were wanted. */
const MAX_EXTRA_MARKED = 15;

/** The deepest traps, in as many whole ties of depth as `limit` traps will hold. */
function deepestTies(solution: Solution, limit: number): number[] {
  const { depth } = trapIndex(solution);
  const traps = deepestTraps(solution, limit + 1);
  if (traps.length <= limit) return traps;
  return traps.filter((trap) => depth(trap) !== depth(traps[limit]));
}

/**
 * About `wanted` of the deepest traps, never splitting a tie of depth. A large tie is left out, unless
 * it is the deepest. There are none if even that one is too large to mark.
 */
export function trapsToMark(solution: Solution, wanted: number): number[] {
  const { depth } = trapIndex(solution);
  const traps = deepestTies(solution, wanted + MAX_EXTRA_MARKED);
  if (traps.length > 0) {
    const least = depth(traps[Math.min(wanted, traps.length) - 1]) ?? 0;
    return traps.filter((trap) => (depth(trap) ?? 0) >= least);
  }
  const more = deepestTies(solution, LIMITS.markedTraps);
  return more.filter((trap) => depth(trap) === depth(more[0]));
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

/** The moves that do not change the outcome. */
export function soundIn(solution: Solution): MoveFilter {
  return (from, to) => resultOfMove(solution, from, to) === outcomeAt(solution, from);
}

const soundLines = memoize((solution: Solution) =>
  searchFrom(solution, [solution.game.start], soundIn(solution)),
);

/** Sound play neither leaves the draws nor enters them. */
function mayBeReachedSoundly({ game, outcome }: Solution, position: number): boolean {
  return (outcome[game.start] === DRAW) === (outcome[position] === DRAW);
}

/** Who is to move at the end of `soundLineTo`, found without the line. Where there is none, it is the usual side. */
export function soundSideAt(solution: Solution, position: number): Side {
  const { game, graded } = solution;
  // In these games every line to a position arrives with the same mover.
  const isFixed = game.turns !== undefined || graded;
  const isSought = !isFixed && mayBeReachedSoundly(solution, position);
  const moves = isSought ? soundLines(solution).movesTo(position) : null;
  if (moves === null) return usualSide(solution, position);
  return moves % 2 === 0 ? game.first : otherSide(game.first);
}

/** A shortest line from the start on which nobody changes the outcome; empty if there is none. */
export function soundLineTo(solution: Solution, position: number): Line {
  const { generation } = solution;
  // A search may cover the whole graph, so the two plain cases are settled without one.
  if (!mayBeReachedSoundly(solution, position)) return [];
  const direct = firstLine(
    shortestLinesTo(solution, [position], (each) => generation[each], soundIn(solution)),
  );
  return direct.length > 0 ? direct : firstLine(soundLines(solution).linesTo(position));
}

/** A trap's moves, sorted into those that fall into it and those that escape. */
export function trapChoices(
  solution: Solution,
  position: number,
): Pick<Trap, 'trapMoves' | 'escapes'> {
  const moves = rankedMoves(solution, position);
  const falls = (to: number): boolean => qualityOf(solution, position, to) === 'trap';
  const { distance } = bestPlayOf(solution);
  const trapMoves = moves.filter(falls).sort((a, b) => distance[b] - distance[a]);
  return { trapMoves, escapes: moves.filter((to) => !falls(to)) };
}

/** The position must be a trap. */
export function trapAt(solution: Solution, position: number): Trap {
  const { trapMoves, escapes } = trapChoices(solution, position);
  return {
    position,
    depth: bestPlayOf(solution).distance[trapMoves[0]],
    trapMoves,
    escapes,
    setUp: soundLineTo(solution, position),
    punishment: bestPlayFrom(solution, trapMoves[0]),
  };
}
