import { otherSide, type Side } from '../../core/players';
import type { Solution } from '../solver/solve';
import type { Line } from './lines';

/** Who moves at a position that is reached from the start in the fewest moves. */
export function usualSide({ game, generation }: Solution, position: number): Side {
  return (
    game.turns?.side(position) ?? (generation[position] % 2 ? game.first : otherSide(game.first))
  );
}

/** Who moves at one step of a line, if `first` moves at its beginning. */
export function sideAlong(solution: Solution, line: Line, step: number, first?: Side): Side {
  const opener = first ?? usualSide(solution, line[0]);
  if (step === 0) return opener;
  return solution.game.turns?.side(line[step]) ?? (step % 2 === 0 ? opener : otherSide(opener));
}
