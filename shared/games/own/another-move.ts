// A user's rules in which some moves give another move. Their positions do not say whose turn it is,
// so that is added here.
import { playerLetter, SIDES } from '../../core/players';
import type { Game } from '../../graph/model/game';
import type { MoveGraph } from '../../graph/model/move-graph';
import {
  gameWithMover,
  moverOf,
  numberWithMover,
  withoutMover,
} from '../../graph/model/with-mover';
import { graphGame, moverAfter } from './game';

export function gameWithAnotherMove(graph: MoveGraph, misere: boolean): Game {
  const game = graphGame(graph, misere);
  const { first, values } = graph.moves;
  const seated = gameWithMover(game);

  /** Where one of a position's moves leads, with the side that then moves. */
  function after(from: number, move: number): number {
    const to = values[first[withoutMover(from)] + move];
    return numberWithMover(to, moverAfter(graph, withoutMover(from), to, moverOf(from)));
  }

  return {
    ...seated,
    impartial: false,
    grid: undefined,
    successors(from, out) {
      const count = game.successors(withoutMover(from), out);
      for (let move = 0; move < count; move++) out[move] = after(from, move);
      return count;
    },
    moves: (from, mover) =>
      seated.moves(from, mover).map((move, index) => ({ ...move, to: after(from, index) })),
    format: (position) => game.format(withoutMover(position), moverOf(position)),
    compact: (position) =>
      `${playerLetter(moverOf(position))}: ${game.compact(withoutMover(position))}`,
    parse(text) {
      const { position, mover } = game.parse(text);
      return { position: numberWithMover(position, mover ?? game.first), mover };
    },
    readings(text) {
      const { position, mover } = game.parse(text);
      return mover === undefined ? SIDES.map((side) => numberWithMover(position, side)) : [];
    },
  };
}
