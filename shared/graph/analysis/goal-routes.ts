import type { Side } from '../../core/players';
import type { Game } from '../model/game';
import { endsOf, type MoveFilter } from '../solver/explore';
import { solve, type Solution } from '../solver/solve';
import { shortestFromStart, type TiedLines } from './lines';
import { bestMoves } from './ranking';
import { winnerAt } from './regions';

// Routes to any position of a kind. Each is found by solving a game that stops at those positions.

type IsGoal = (position: number) => boolean;

function stoppingAt(game: Game, from: number, isGoal: IsGoal, allowed: MoveFilter): Game {
  return {
    ...game,
    start: from,
    first: game.turns?.side(from) ?? game.first,
    predecessors: undefined,
    spread: undefined,
    finalLead: undefined,
    successors(position, out) {
      const count = isGoal(position) ? 0 : game.successors(position, out);
      let kept = 0;
      for (let i = 0; i < count; i++) if (allowed(position, out[i])) out[kept++] = out[i];
      return kept;
    },
  };
}

/** The shortest lines of allowed moves to a goal, with both players helping. */
export function helpedRoutes(
  solution: Solution,
  from: number,
  isGoal: IsGoal,
  allowed: MoveFilter,
): TiedLines {
  const game = stoppingAt(solution.game, from, isGoal, allowed);
  const stopped = solve({ ...game, ending: () => 'draw' }, solution.progress);
  return shortestFromStart(stopped, endsOf(stopped).filter(isGoal));
}

/**
 * The lines on which `side` hurries to a goal and the other side holds out, whoever then wins the game.
 * There are none if it cannot be forced. `withMover` must say whose turn it is.
 */
export function forcedRoutes(
  withMover: Solution,
  from: number,
  isGoal: IsGoal,
  side: Side,
): TiedLines {
  const game = stoppingAt(withMover.game, from, isGoal, () => true);
  const ending: Game['ending'] = (end) =>
    isGoal(end) === (game.turns?.side(end) === side) ? 'win' : 'loss';
  const race = solve({ ...game, ending }, withMover.progress);
  const canForce = winnerAt(race, from, game.first) === side;
  return {
    graph: race,
    starts: canForce ? [from] : [],
    next: (position) => bestMoves(race, position),
  };
}
