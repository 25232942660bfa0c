import type { Outcome } from '../../core/players';
import { compareText } from '../../core/text';
import { successorsOf, successorsWhere, type StateGraph } from '../solver/explore';
import { outcomeAt, resultOfMove, type Solution } from '../solver/solve';
import { bestPlayOf, leadRankAt } from './margins';

/** Sorts by a score, lowest first. Ties go to the lower generation, then by position text. */
export function rankPositions(
  graph: StateGraph,
  positions: Iterable<number>,
  score: (position: number) => number = () => 0,
): number[] {
  const entries = Array.from(positions, (position) => ({
    position,
    score: score(position),
    text: '',
  }));
  const textOf = (entry: (typeof entries)[number]): string =>
    (entry.text ||= graph.game.format(entry.position));
  entries.sort(
    (a, b) =>
      a.score - b.score ||
      graph.generation[a.position] - graph.generation[b.position] ||
      compareText(textOf(a), textOf(b)),
  );
  return entries.map(({ position }) => position);
}

/** The position that `rankPositions` would put first, found with no sorting. There must be one. */
export function firstRanked({ game, generation }: StateGraph, positions: number[]): number {
  let first = positions[0];
  for (let i = 1; i < positions.length; i++) {
    const position = positions[i];
    const order =
      generation[position] - generation[first] ||
      compareText(game.format(position), game.format(first));
    if (order < 0) first = position;
  }
  return first;
}

const BEYOND_ANY_DISTANCE = 2 ** 32;

/** Lower is better: wins, then draws, then losses. The margin counts first, and then the distance. */
export function moveScore(solution: Solution, from: number, to: number): number {
  const result = resultOfMove(solution, from, to);
  if (result === 'draw') return 0;
  const stake = (leadRankAt(solution, to) + 1) * BEYOND_ANY_DISTANCE;
  const urgency = stake - bestPlayOf(solution).distance[to];
  return result === 'win' ? -urgency : urgency;
}

export function rankedMoves(solution: Solution, from: number): number[] {
  return rankPositions(solution, successorsOf(solution, from), (to) =>
    moveScore(solution, from, to),
  );
}

/** The moves that tie for best. */
export function bestMoves(solution: Solution, from: number): number[] {
  return successorsWhere(solution, from, (_, to) => qualityOf(solution, from, to) === 'best');
}

/**
 * `weaker` keeps the outcome, but has a worse margin, wins more slowly or loses sooner. A `slip`
 * turns a win into a draw, and a `trap` move lets the opponent force a win.
 */
export type Quality = 'best' | 'weaker' | 'slip' | 'trap';

export function qualityOf(solution: Solution, from: number, to: number): Quality {
  const result: Outcome = resultOfMove(solution, from, to);
  if (result !== outcomeAt(solution, from)) return result === 'loss' ? 'trap' : 'slip';
  if (result === 'draw') return 'best';
  const { distance } = bestPlayOf(solution);
  const keepsMargin = leadRankAt(solution, to) === leadRankAt(solution, from);
  return keepsMargin && distance[to] === distance[from] - 1 ? 'best' : 'weaker';
}
