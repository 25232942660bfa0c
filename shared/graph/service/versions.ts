import { isAlike, type Exercise } from '../../exercise/schema';
import { seededRandom } from '../../core/random';
import { trapIndex } from '../analysis/trap-index';
import { successorsOf } from '../solver/explore';
import { outcomeAt, resultOfMove, type Solution } from '../solver/solve';
import { solvedAt } from '../drawing/solved-position';
import type { GraphParams } from './methods';
import { builtWithSymmetry, type OpenGame } from './open';
import { find } from './positions';
import { positionOf } from '../analysis/subgame';
import { distanceAt } from '../analysis/margins';

interface Tolerance {
  /** For the number of moves, and for the depth. */
  share: number;
  rightMoves: number;
}

const MAX_TRIED = 20_000;
/** A larger game is not built again with symmetry. A draw from so many seldom gives a twin. */
const MAX_REBUILT = 200_000;
/** How far a version's measures may be from the original's. Each serves only if those before it find nothing. */
const TOLERANCES: Tolerance[] = [
  { share: 1 / 4, rightMoves: 1 },
  { share: 1 / 2, rightMoves: 1 },
  { share: 1 / 2, rightMoves: 3 },
];
/** To tell a draw from a win that is this far off takes about as much thought either way. */
const DEPTH_LIKE_A_DRAW = 5;

/** What makes a question about a position easy or hard. */
interface Difficulty {
  moves: number;
  /** How many of the moves are right answers. */
  right: number;
  /** How far ahead one must see. Null in a draw, which has no end to see. */
  depth: number | null;
}

/** Null where the exercise cannot be set. */
function difficultyAt(solution: Solution, position: number, { kind }: Exercise): Difficulty | null {
  const results = successorsOf(solution, position).map((to) =>
    resultOfMove(solution, position, to),
  );
  const moves = results.length;
  if (moves === 0) return null;
  if (kind === 'escape') {
    const depth = trapIndex(solution).depth(position);
    const right = results.filter((result) => result !== 'loss').length;
    return depth === null ? null : { moves, right, depth };
  }
  const depth = distanceAt(solution, position);
  // Otherwise every version of a draw would be a draw.
  const hasDraws = solution.decided.length < solution.order.length;
  if (kind === 'outcome' && hasDraws && (depth ?? Infinity) >= DEPTH_LIKE_A_DRAW)
    return { moves, right: 1, depth: null };
  if (kind !== 'move') return { moves, right: 1, depth };
  const right = results.filter((result) => result === 'win').length;
  return outcomeAt(solution, position) === 'win' && right < moves ? { moves, right, depth } : null;
}

function isAsHard(
  wanted: Difficulty,
  other: Difficulty,
  { share, rightMoves }: Tolerance,
): boolean {
  if (
    !isAlike(wanted.moves, other.moves, share) ||
    Math.abs(wanted.right - other.right) > rightMoves
  )
    return false;
  if (wanted.depth === null || other.depth === null) return wanted.depth === other.depth;
  // A position that is over in a move is much easier than any that is not.
  return isAlike(wanted.depth, other.depth, share) && wanted.depth <= 1 === other.depth <= 1;
}

/** Gives one number to all the positions that a turn or a reflection of the board makes alike. */
function likenessIn(open: OpenGame): (position: number) => number {
  const { game, order } = open.solution;
  const merged = order.length <= MAX_REBUILT ? builtWithSymmetry(open) : undefined;
  return (position) => merged?.parse(game.format(position)).position ?? position;
}

function drawPositions(
  solution: Solution,
  { at, exercise, count, seed }: GraphParams<'positionVersions'>,
  tolerance: Tolerance,
  likeness: (position: number) => number,
): string[] {
  const order = solution.order.all;
  const original = positionOf(solution, at.position);
  const wanted = difficultyAt(solution, original, exercise);
  const random = seededRandom(seed);
  const tried = new Set([original]);
  const taken = new Set([likeness(original)]);
  const versions: string[] = [];
  for (let draws = 0; wanted && draws < MAX_TRIED && versions.length < count; draws++) {
    const position = order[Math.floor(random() * order.length)];
    if (tried.has(position)) continue;
    tried.add(position);
    const difficulty = difficultyAt(solution, position, exercise);
    if (!difficulty || !isAsHard(wanted, difficulty, tolerance)) continue;
    const { named, side } = solvedAt(solution, position, at.side);
    if (side !== at.side || taken.has(likeness(position))) continue;
    if ('unreached' in find(solution, named, side, { limit: 1, neutral: true })) continue;
    taken.add(likeness(position));
    versions.push(named);
  }
  return versions;
}

/** Other positions of the game, with the same player to move, where the exercise is about as hard. */
export function positionVersions(
  open: OpenGame,
  request: GraphParams<'positionVersions'>,
): string[] {
  const likeness = likenessIn(open);
  for (const tolerance of TOLERANCES) {
    const versions = drawPositions(open.solution, request, tolerance, likeness);
    if (versions.length > 0) return versions;
  }
  return [];
}
