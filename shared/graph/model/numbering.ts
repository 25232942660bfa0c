import { tooLarge } from '../../core/errors';
import { recode, type Game, type ValueGame } from './game';
import { copyList, ListBuilder, longestList } from '../../core/lists';
import type { Progress } from '../../core/progress';
import { formatCount } from '../../core/text';

/** Values live on the JavaScript heap, which is far smaller than the room for typed arrays. */
export const MAX_VALUE_POSITIONS = 3_000_000;

/**
 * Numbers every position that the start reaches, and stores their moves. A position met later, as
 * when one is typed, gets a number past `size`, and so counts as never reached.
 */
export function numberPositions<P>(
  game: ValueGame<P>,
  progress: Progress,
): Game & { valueAt: (position: number) => P } {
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

  const builder = new ListBuilder();
  numberOf(game.start);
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
