import { tooLarge } from '../../core/errors';
import { recode, type Game, type ValueGame } from './game';
import { copyList, ListBuilder, longestList } from '../../core/lists';
import type { Progress } from '../../core/progress';
import { formatCount } from '../../core/text';

/** Values live on the JavaScript heap, which is far smaller than the room for typed arrays. */
export const MAX_VALUE_POSITIONS = 3_000_000;

/** Numbers a game's positions as they are met, from 0 for the start. */
function numberer<P>(game: ValueGame<P>): { values: P[]; numberOf: (value: P) => number } {
  const values: P[] = [];
  const numbers = new Map<string | number, number>();
  const numberOf = (value: P): number => {
    const key = game.key(value);
    const known = numbers.get(key);
    if (known !== undefined) return known;
    numbers.set(key, values.length);
    values.push(value);
    return values.length - 1;
  };
  numberOf(game.start);
  return { values, numberOf };
}

/** Numbers a position only when it is met. Such a game has no size, so it can be searched but not solved. */
export function numberOnDemand<P>(
  game: ValueGame<P>,
  mostMoves: number,
  isOver: (position: P) => boolean,
): Game {
  const { values, numberOf } = numberer(game);
  return {
    ...recode(game, numberOf, (position) => values[position]),
    size: Infinity,
    bufferSize: mostMoves,
    isOver: (position) => isOver(values[position]),
    successors(position, out) {
      const next = new Set(game.next(values[position]).map(numberOf));
      out.set([...next]);
      return next.size;
    },
  };
}

/**
 * Numbers every position that the start reaches, and stores their moves. A position met later, as
 * when one is typed, gets a number past `size`, and so counts as never reached.
 */
export function numberPositions<P>(
  game: ValueGame<P>,
  progress: Progress,
): Game & { valueAt: (position: number) => P } {
  const { values, numberOf } = numberer(game);
  const builder = new ListBuilder();
  for (let position = 0; position < values.length; position++) {
    if (position % 1024 === 0) progress('Listing positions', values.length, null);
    if (values.length > MAX_VALUE_POSITIONS) {
      throw tooLarge(`This game has more than ${formatCount(MAX_VALUE_POSITIONS)} positions.`);
    }
    builder.add(new Set(game.next(values[position]).map(numberOf)));
  }
  const moves = builder.finish();

  const valueAt = (position: number): P => values[position];
  return {
    ...recode(game, numberOf, valueAt),
    valueAt,
    size: values.length,
    bufferSize: longestList(moves),
    successors: (position, out) => copyList(moves, position, out),
  };
}
