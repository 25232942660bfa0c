import type { Progress } from '../../core/progress';
import { SMALL_PROBLEM, solveComplementarity } from './lemke';
import { Tableau } from './tableau';

interface Optimum {
  primal: bigint[];
  dual: bigint[];
}

/** At an optimum, a variable is above 0 only where its dual's row is tight, and likewise the other way. */
function byComplementarity(
  rows: bigint[][],
  limits: bigint[],
  variable: number,
  progress: Progress,
): Optimum {
  const [variables] = rows;
  const matrix = [
    ...variables.map((_, j) => [...variables.map(() => 0n), ...rows.map((row) => row[j])]),
    ...rows.map((row) => [...row.map((entry) => -entry), ...rows.map(() => 0n)]),
  ];
  const offsets = [...variables.map((_, j) => (j === variable ? -1n : 0n)), ...limits];
  const both = solveComplementarity(matrix, offsets, progress);
  return { primal: both.slice(0, variables.length), dual: both.slice(variables.length) };
}

/**
 * Maximises one variable, subject to `rows` · x ≤ `limits` and x ≥ 0, where no limit is negative and
 * the maximum is finite. Gives the variables and each row's dual, all over one denominator, which is
 * left out.
 */
export function maximise(
  rows: bigint[][],
  limits: bigint[],
  variable: number,
  progress: Progress,
): Optimum {
  const height = rows.length;
  const width = rows[0].length;
  if (height + width > SMALL_PROBLEM) return byComplementarity(rows, limits, variable, progress);
  // Most limits are 0. A second, scattered limit stands for a tiny nudge to each, and breaks the ties.
  const lines = rows.map((row, i) => [...row, limits[i], BigInt(1 + (((i + 1) * 7919) % 1009))]);
  const objective = Array.from({ length: width + 2 }, (_, j) => (j === variable ? -1n : 0n));
  lines.push(objective);
  const tableau = new Tableau(lines, width, height);
  const { outside, basis } = tableau;
  let stalled = false;

  for (let pivots = 0; ; pivots++) {
    progress('Solving the linear program', pivots, null);
    // Should even the nudges tie, Bland's rule keeps the pivots from going round in a circle.
    let column = -1;
    for (let j = 0; j < width; j++) {
      if (objective[j] >= 0n) continue;
      if (column < 0 || (stalled ? outside[j] < outside[column] : objective[j] < objective[column]))
        column = j;
    }
    if (column < 0) break;
    let row = -1;
    for (let i = 0; i < height; i++) {
      if (lines[i][column] <= 0n) continue;
      const ahead = (limit: number): bigint =>
        lines[row][limit] * lines[i][column] - lines[i][limit] * lines[row][column];
      if (row < 0 || (ahead(width) || ahead(width + 1) || BigInt(basis[row] - basis[i])) > 0n)
        row = i;
    }
    stalled = lines[row][width] === 0n && lines[row][width + 1] === 0n;
    tableau.pivot(row, column);
  }

  const dual = Array<bigint>(height).fill(0n);
  for (const [column, each] of outside.entries())
    if (each >= width) dual[each - width] = tableau.entry(height, column);
  return { primal: tableau.values().slice(0, width), dual };
}
