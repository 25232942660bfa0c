import type { Progress } from '../../core/progress';
import { seededRandom } from '../../core/random';

// Lemke's algorithm in floating point. It is far quicker than in whole numbers, but only guesses.

/** An entry smaller than this is taken for rounding error. */
const TOLERANCE = 1e-9;
/** Each offset is raised by about this much, so that no two rows tie. */
const NUDGE = 1e-7;

function largestSize(values: Iterable<number>): number {
  let largest = 0;
  for (const value of values) largest = Math.max(largest, Math.abs(value));
  return largest || 1;
}

/** As a `Tableau`'s rows, with the lift's column and the offsets last. No entry is larger than 1. */
function scaledRows(matrix: bigint[][], offsets: bigint[], seed: number): Float64Array[] {
  const random = seededRandom(seed);
  const size = offsets.length;
  const rows = matrix.map((row, index) => {
    const entries = Float64Array.from([...row, 0n, -offsets[index]], (entry) => -Number(entry));
    const scale = largestSize(entries);
    return entries.map((entry) => entry / scale);
  });
  for (let column = 0; column < size; column++) {
    const scale = largestSize(rows.map((row) => row[column]));
    for (const row of rows) row[column] /= scale;
  }
  for (const row of rows) {
    row[size] = -0.1 - random();
    row[size + 1] += NUDGE * (1 + random());
  }
  return rows;
}

function pivot(rows: Float64Array[], row: number, column: number): void {
  const leading = rows[row];
  const scale = leading[column];
  leading[column] = 1;
  const used: number[] = [];
  for (let j = 0; j < leading.length; j++) {
    leading[j] /= scale;
    if (leading[j] !== 0) used.push(j);
  }
  for (const line of rows) {
    const factor = line[column];
    if (line === leading) continue;
    line[column] = 0;
    if (Math.abs(factor) < TOLERANCE ** 1.5) continue;
    for (const j of used) line[j] -= factor * leading[j];
  }
}

function leavingRow(rows: Float64Array[], column: number, sign: number): number {
  let best = -1;
  let least = Infinity;
  for (const [index, row] of rows.entries()) {
    const entry = sign * row[column];
    const ratio = row[row.length - 1] / entry;
    if (entry <= TOLERANCE || ratio >= least) continue;
    best = index;
    least = ratio;
  }
  return best;
}

/** The variables that seem to be basic at a solution. Each seed takes another path, and null is one that led nowhere in time. */
export function guessBasis(
  matrix: bigint[][],
  offsets: bigint[],
  { seed, pivots }: { seed: number; pivots: number },
  progress: Progress,
): number[] | null {
  const size = offsets.length;
  const rows = scaledRows(matrix, offsets, seed);
  const outside = Array.from({ length: size + 1 }, (_, variable) => variable);
  const basis = offsets.map((_, row) => size + 1 + row);
  let column = size;
  let row = leavingRow(rows, column, -1);
  for (let step = 0; step < pivots && row >= 0; step++) {
    progress('Following a path to an equilibrium', step, null);
    const leaving = basis[row];
    pivot(rows, row, column);
    basis[row] = outside[column];
    outside[column] = leaving;
    if (leaving === size) return basis.filter((variable) => variable < size);
    column = outside.indexOf(leaving < size ? leaving + size + 1 : leaving - size - 1);
    row = leavingRow(rows, column, 1);
  }
  return null;
}
