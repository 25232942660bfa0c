import type { MergedMove, Move } from '../../figure/pictures/move';
import type { Description } from '../../graph/model/game';
import type { Mask } from '../compiled';
import type { Pieces, SymmetryGroup } from './group';

/** How to get at the pieces in a position of type `P`. A symmetry changes nothing else. */
export interface PiecesLens<P> {
  piecesOf(position: P): Pieces;
  withPieces(position: P, pieces: [Mask, Mask]): P;
}

/** The same game, in which positions that a symmetry turns into each other count as one. */
export function mergedBySymmetry<P>(
  game: Description<P>,
  group: SymmetryGroup,
  lens: PiecesLens<P>,
): Description<P> {
  function canonical(position: P): { representative: P; symmetry: number } {
    const { representative, symmetry } = group.canonical(lens.piecesOf(position));
    return { representative: lens.withPieces(position, representative), symmetry };
  }

  /** One move for each representative that the real moves lead to. */
  function merge(moves: Move<P>[]): Move<P>[] {
    const merged = new Map<string, Move<P> & { ways: MergedMove[] }>();
    for (const move of moves) {
      const { label, action, arrow, gestures, labels } = move;
      const { representative: to, symmetry } = canonical(move.to);
      const key = JSON.stringify(to);
      const known = merged.get(key) ?? { ...move, to, ways: [] };
      known.ways.push({ label, action, arrow, gestures, labels, symmetry });
      merged.set(key, known);
    }
    return [...merged.values()];
  }

  function turned(symmetry: number): Description<P> {
    const image = (position: P): P =>
      lens.withPieces(position, group.image(lens.piecesOf(position), symmetry));
    return {
      ...game,
      start: canonical(game.start).representative,
      moves: (position, mover) => merge(game.moves(image(position), mover)),
      format: (position, mover) => game.format(image(position), mover),
      compact: (position) => game.compact(image(position)),
      state: (position) => game.state(image(position)),
      picture: (position, mover) => game.picture(image(position), mover),
      parse(text) {
        const { position, mover } = game.parse(text);
        return { position: canonical(position).representative, mover };
      },
      symmetries: {
        count: group.count,
        permutations: group.permutations,
        standsFor: (position) => group.orbitSize(lens.piecesOf(position)),
        ofText: (text) => canonical(game.parse(text).position).symmetry,
        turned,
      },
    };
  }

  return turned(0);
}
