import { tooLarge } from '../../core/errors';
import { SIDES } from '../../core/players';
import type { Algebra } from '../../values/algebra/algebra';
import type { Value } from '../../values/algebra/value';
import { cropped, eachDomino, regionsOf, squaresIn, transposed, type FreeSquares } from './board';

/** In one connected region. Each few more take several times as long. */
const MAX_SQUARES = 30;

function mirror(row: number, columns: number): number {
  let flipped = 0;
  for (let column = 0; column < columns; column++) flipped = (flipped << 1) | ((row >> column) & 1);
  return flipped;
}

/** The keys of a region and of its reflections, which have the same value. */
function reflections(rows: FreeSquares, columns: number): string[] {
  return [rows, rows.map((row) => mirror(row, columns))].flatMap((each) => [
    String(each),
    String([...each].reverse()),
  ]);
}

function regionValue(region: FreeSquares, algebra: Algebra): Value {
  const known = algebra.table('domineering', () => new Map<string, Value>());
  const { rows, columns } = cropped(region);
  const found = known.get(String(rows));
  if (found) return found;
  const [left, right] = SIDES.map((side) => {
    const options: Value[] = [];
    eachDomino(rows, side, (after) =>
      options.push(algebra.sum(regionsOf(after).map((each) => regionValue(each, algebra)))),
    );
    return options;
  });
  const value = algebra.game(left, right);
  // Turning the board swaps the players.
  for (const key of reflections(transposed(rows, columns), rows.length))
    known.set(key, algebra.negate(value));
  for (const key of reflections(rows, columns)) known.set(key, value);
  return value;
}

export function boardValue(board: FreeSquares, algebra: Algebra): Value {
  const regions = regionsOf(board);
  const largest = Math.max(0, ...regions.map(squaresIn));
  if (largest > MAX_SQUARES)
    throw tooLarge(
      `Values of Domineering are limited to ${MAX_SQUARES} squares in one piece, and this has ${largest}.`,
    );
  return algebra.sum(regions.map((region) => regionValue(region, algebra)));
}
