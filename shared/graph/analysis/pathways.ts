import { memoize } from '../../core/memoize';
import { endsOf, successorsOf, successorsWhere, type MoveFilter } from '../solver/explore';
import { PositionSet } from '../solver/position-set';
import type { Solution } from '../solver/solve';
import { finitePlay, hasCycle, heightsIn } from './finite';
import { firstLine, lineUntilRepeat, shortestFromStart, type Line, type TiedLines } from './lines';
import { bestMoves, firstRanked } from './ranking';
import { searchFrom } from './search';
import { bestPlayOf, distanceAt } from './margins';

export const PATHWAY_KINDS = ['shortest', 'longest', 'bestPlay', 'longestForcedWin'] as const;
export type PathwayKind = (typeof PATHWAY_KINDS)[number];

function longestLines(solution: Solution): TiedLines {
  const heightOf = heightsIn(solution);
  const lastsLongest: MoveFilter = (from, to) => heightOf(to) === heightOf(from) - 1;
  return {
    graph: solution,
    starts: [solution.game.start],
    next: (from) => successorsWhere(solution, from, lastsLongest),
  };
}

function longestForcedWins(solution: Solution): TiedLines {
  const { distance } = bestPlayOf(solution);
  const decided = bestPlayOf(solution).decided.all;
  let first = decided.length;
  while (first > 0 && distance[decided[first - 1]] === distance[decided[decided.length - 1]])
    first--;
  return {
    graph: solution,
    starts: [...decided.subarray(first)],
    next: (from) => bestMoves(solution, from),
  };
}

/** A short way from the start into a cycle and once round it. */
function loop(solution: Solution): Line {
  const { span } = finitePlay(solution);
  const endless = (from: number): number[] =>
    successorsOf(solution, from).filter((to) => span[to] === 0);
  const walk = lineUntilRepeat(solution, solution.game.start, endless);
  const entry = firstRanked(solution, walk.slice(walk.indexOf(walk[walk.length - 1])));
  const stem = firstLine(shortestFromStart(solution, [entry]));
  const line = [...stem, ...firstLine(searchFrom(solution, endless(entry)).linesTo(entry))];
  let step = 0;
  return lineUntilRepeat(solution, line[0], () => {
    step++;
    return line.slice(step, step + 1);
  });
}

/** Best play to the end or, from a draw that goes on for ever, until a position repeats. */
export function bestPlayFrom(solution: Solution, position: number): Line {
  return lineUntilRepeat(solution, position, (from) => bestMoves(solution, from));
}

/** All the lines that tie for a pathway; null where it is endless, so that they cannot be counted. */
export function tiedPathway(solution: Solution, kind: PathwayKind): TiedLines | null {
  const { start } = solution.game;
  if (kind === 'shortest') return shortestFromStart(solution, endsOf(solution));
  if (kind === 'longestForcedWin') return longestForcedWins(solution);
  if (kind === 'longest') return hasCycle(solution) ? null : longestLines(solution);
  if (distanceAt(solution, start) === null) return null;
  return { graph: solution, starts: [start], next: (from) => bestMoves(solution, from) };
}

/** Each pathway's first line, which is empty if there is no such pathway. */
export const pathways = memoize((solution: Solution): Record<PathwayKind, Line> => {
  const bestPlay = bestPlayFrom(solution, solution.game.start);
  const forcedWins = longestForcedWins(solution);
  // No position is nearer the start than the start, so it wins any tie-break that it is in.
  const isBestPlay = forcedWins.starts.includes(solution.game.start);
  return {
    shortest: firstLine(shortestFromStart(solution, endsOf(solution))),
    longest: hasCycle(solution) ? loop(solution) : firstLine(longestLines(solution)),
    bestPlay,
    longestForcedWin: isBestPlay ? bestPlay : firstLine(forcedWins),
  };
});

/** The positions that lie on any pathway's first line. */
export const pathwayPositions = memoize(
  (solution: Solution) => new PositionSet(solution.game.size, Object.values(pathways(solution))),
);
