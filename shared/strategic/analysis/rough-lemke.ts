import type { Progress } from '../../core/progress';
import { seededRandom } from '../../core/random';

// Lemke's algorithm in floating point. It is far quicker than in whole numbers, but only guesses.

/** An entry smaller than this is taken for rounding error. */
const TOLERANCE = 1e-9;
/** An entry smaller than this is what rounding has left of a 0. If it were kept, it would spread until no row was sparse. */
const RESIDUE = 1e-11;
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
  const used = new Int32Array(leading.length);
  let count = 0;
  for (let j = 0; j < leading.length; j++) {
    leading[j] /= scale;
    if (Math.abs(leading[j]) < RESIDUE) leading[j] = 0;
    else used[count++] = j;
  }
  const lines: Float64Array[] = [];
  const factors: number[] = [];
  for (const line of rows) {
    if (line === leading) continue;
    if (Math.abs(line[column]) >= RESIDUE) {
      lines.push(line);
      factors.push(line[column]);
    }
    line[column] = 0;
  }
  subtractMultiples(lines, factors, leading, used.subarray(0, count));
}

/**
 * Takes a multiple of the leading row from each line, in the columns that it uses. Nearly all the time
 * goes here, and it is cut by doing four lines for each reading of the leading row.
 */
function subtractMultiples(
  lines: Float64Array[],
  factors: number[],
  leading: Float64Array,
  used: Int32Array,
): void {
  const spare = new Float64Array(leading.length);
  for (let first = 0; first < lines.length; first += 4) {
    const [a, b = spare, c = spare, d = spare] = lines.slice(first, first + 4);
    const [ofA, ofB = 0, ofC = 0, ofD = 0] = factors.slice(first, first + 4);
    for (let i = 0; i < used.length; i++) {
      const j = used[i];
      const entry = leading[j];
      a[j] -= ofA * entry;
      b[j] -= ofB * entry;
      c[j] -= ofC * entry;
      d[j] -= ofD * entry;
    }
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
