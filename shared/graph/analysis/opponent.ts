import { DepthFirstSearch } from '../../search/depth-first';
import { orderingOf } from '../../search/ordering';
import { compareScores, higher, lower } from '../../search/score';
import { sideAfter } from '../model/game';
import { numberWithMover } from '../model/with-mover';
import { gameSpace } from './game-space';
import { usualSide } from './movers';
import { successorsOf } from '../solver/explore';
import { qualityOf } from './ranking';
import { resultOfMove, type Solution } from '../solver/solve';

/** Those of some moves that a search to this depth values most. */
function bestEvaluated(
  solution: Solution,
  from: number,
  moves: number[],
  depth: number,
  evaluation: string,
): number[] {
  const { game, progress } = solution;
  const side = usualSide(solution, from);
  const space = gameSpace(solution, numberWithMover(from, side), evaluation);
  const settings = { algorithm: 'alpha-beta', cutsOnTies: true, depth } as const;
  const ordering = orderingOf(space, 'given', progress);
  const search = new DepthFirstSearch(space, settings, ordering, progress);
  const states = moves.map((to) => numberWithMover(to, sideAfter(game, side, to)));
  const values = states.map((state) => search.from(state, depth - 1).value);
  const best = values.reduce(space.role(space.root) === 'max' ? higher : lower);
  return moves.filter((_, index) => compareScores(values[index], best) === 0);
}

/**
 * The moves that a player who sees `sight` moves ahead, their own included, chooses evenly among:
 * the fastest wins that they see, or else whatever they do not see losing. With an evaluation, it is
 * only the best of those by what they see.
 */
export function sightedChoices(
  solution: Solution,
  from: number,
  sight: number,
  evaluation = '',
): number[] {
  const { distance } = solution;
  const moves = successorsOf(solution, from);
  const seen = (to: number, result: 'win' | 'loss'): boolean =>
    distance[to] < sight && resultOfMove(solution, from, to) === result;
  const fastest = moves.filter((to) => seen(to, 'win') && distance[to] === distance[from] - 1);
  if (fastest.length > 0) return fastest;
  const safe = moves.filter((to) => !seen(to, 'loss'));
  if (safe.length === 0) return moves;
  if (safe.length === 1 || evaluation.trim() === '') return safe;
  return bestEvaluated(solution, from, safe, sight, evaluation);
}

/** The chance that such a player makes a trap move here. */
export function fallChance(solution: Solution, position: number, sight: number): number {
  const choices = sightedChoices(solution, position, sight);
  return (
    choices.filter((to) => qualityOf(solution, position, to) === 'trap').length / choices.length
  );
}
