import { successorsOf } from '../solver/explore';
import { qualityOf } from './ranking';
import { resultOfMove, type Solution } from '../solver/solve';

/**
 * The moves that a player who sees `sight` moves ahead, their own included, chooses evenly among:
 * the fastest wins that they see, or else whatever they do not see losing.
 */
export function sightedChoices(solution: Solution, from: number, sight: number): number[] {
  const { distance } = solution;
  const moves = successorsOf(solution, from);
  const seen = (to: number, result: 'win' | 'loss'): boolean =>
    distance[to] < sight && resultOfMove(solution, from, to) === result;
  const fastest = moves.filter((to) => seen(to, 'win') && distance[to] === distance[from] - 1);
  if (fastest.length > 0) return fastest;
  const safe = moves.filter((to) => !seen(to, 'loss'));
  return safe.length > 0 ? safe : moves;
}

/** The chance that such a player makes a trap move here. */
export function fallChance(solution: Solution, position: number, sight: number): number {
  const choices = sightedChoices(solution, position, sight);
  return (
    choices.filter((to) => qualityOf(solution, position, to) === 'trap').length / choices.length
  );
}
