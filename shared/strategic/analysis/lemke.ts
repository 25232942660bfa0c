import type { Progress } from '../../core/progress';
import { guessBasis } from './rough-lemke';
import { Tableau } from './tableau';

/** A problem with no more rows than this is quick enough in whole numbers throughout. */
export const SMALL_PROBLEM = 80;
/** How many paths are tried in floating point. Each may be twice as long as the last. */
const GUESSES = 10;

/** The solution in which these variables' rows are 0, and the other variables are. Null if there is none. */
function solutionAt(
  matrix: bigint[][],
  offsets: bigint[],
  basic: number[],
  progress: Progress,
): bigint[] | null {
  const rows = basic.map((i) => [...basic.map((j) => matrix[i][j]), -offsets[i]]);
  const tableau = new Tableau(rows, basic.length);
  const waiting = new Set(rows.keys());
  for (const column of basic.keys()) {
    progress('Working out exact fractions', column, basic.length);
    // The row with the fewest entries spreads the fewest to the others.
    const sizes = [...waiting]
      .filter((row) => rows[row][column] !== 0n)
      .map((row) => ({ row, size: rows[row].filter((entry) => entry !== 0n).length }));
    if (sizes.length === 0) return null;
    const { row } = sizes.reduce((min, each) => (each.size < min.size ? each : min));
    tableau.pivot(row, column);
    waiting.delete(row);
    // The slack that has left stays at 0, so its column need not be kept.
    for (const line of rows) line[column] = 0n;
  }

  const values = tableau.values();
  const rowValue = (row: bigint[], index: number): bigint =>
    basic.reduce((sum, j, place) => sum + row[j] * values[place], offsets[index] * tableau.divisor);
  if (values.some((value) => value < 0n) || matrix.some((row, i) => rowValue(row, i) < 0n))
    return null;
  const solution = offsets.map(() => 0n);
  for (const [place, variable] of basic.entries()) solution[variable] = values[place];
  return solution;
}

/**
 * Finds z ≥ 0 with `matrix` · z + `offsets` ≥ 0, where in each row one of the two is 0. It gives z
 * over one denominator, which is left out. Some offset must be negative, and the matrix must be of a
 * kind on which Lemke's algorithm ends with a solution, as a game's is.
 *
 * For a large problem, which variables are 0 is guessed in floating point. The solution itself is
 * always worked out and checked exactly.
 */
export function solveComplementarity(
  matrix: bigint[][],
  offsets: bigint[],
  progress: Progress,
): bigint[] {
  const size = offsets.length;
  for (let seed = 1; size > SMALL_PROBLEM && seed <= GUESSES; seed++) {
    const basic = guessBasis(matrix, offsets, { seed, pivots: 5 * size * 2 ** seed }, progress);
    const solution = basic && solutionAt(matrix, offsets, basic, progress);
    if (solution) return solution;
  }
  return followPath(matrix, offsets, progress);
}

/** Lemke's algorithm, in whole numbers. */
function followPath(matrix: bigint[][], offsets: bigint[], progress: Progress): bigint[] {
  const size = offsets.length;
  // One more variable lifts every row, so that there is somewhere to start. It has to return to 0.
  const lift = size;
  const rows = matrix.map((row, i) => [...row.map((entry) => -entry), -1n, offsets[i]]);
  const tableau = new Tableau(rows, size + 1);
  const partnerOf = (variable: number): number =>
    variable < size ? variable + size + 1 : variable - size - 1;

  let column = lift;
  let row = tableau.leavingRow(column, -1n);
  for (let pivots = 0; ; pivots++) {
    progress('Following a path to an equilibrium', pivots, null);
    if (row < 0) throw new Error('The path to an equilibrium has no end.');
    const leaving = tableau.basis[row];
    tableau.pivot(row, column);
    if (leaving === lift) return tableau.values().slice(0, size);
    column = tableau.outside.indexOf(partnerOf(leaving));
    row = tableau.leavingRow(column);
  }
}
