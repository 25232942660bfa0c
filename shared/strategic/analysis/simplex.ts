import type { Progress } from '../../core/progress';

/**
 * Maximises one variable, subject to `rows` · x ≤ `limits` and x ≥ 0, where no limit is negative and
 * the maximum is finite. Gives the variables and each row's dual, all over one denominator, which is
 * left out. It pivots on whole numbers, so nothing is rounded.
 */
export function maximise(
  rows: bigint[][],
  limits: bigint[],
  variable: number,
  progress: Progress,
): { primal: bigint[]; dual: bigint[] } {
  const height = rows.length;
  const width = rows[0].length;
  // Most limits are 0. A second, scattered limit stands for a tiny nudge to each, and breaks the ties.
  const tableau = rows.map((row, i) => [...row, limits[i], BigInt(1 + (((i + 1) * 7919) % 1009))]);
  const objective = [...Array<bigint>(width + 2).keys()].map((column) =>
    column === variable ? -1n : 0n,
  );
  tableau.push(objective);
  // Variables from `width` on are the rows' slacks.
  const outside = [...Array(width).keys()];
  const basis = rows.map((_, i) => width + i);
  let divisor = 1n;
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
      if (tableau[i][column] <= 0n) continue;
      const ahead = (limit: number): bigint =>
        tableau[row][limit] * tableau[i][column] - tableau[i][limit] * tableau[row][column];
      if (row < 0 || (ahead(width) || ahead(width + 1) || BigInt(basis[row] - basis[i])) > 0n)
        row = i;
    }
    const leading = tableau[row];
    const pivot = leading[column];
    stalled = leading[width] === 0n && leading[width + 1] === 0n;
    for (const line of tableau) {
      const factor = line[column];
      if (line === leading || (factor === 0n && pivot === divisor)) continue;
      for (let j = 0; j < width + 2; j++) {
        if (factor !== 0n && leading[j] !== 0n)
          line[j] = (line[j] * pivot - factor * leading[j]) / divisor;
        else if (line[j] !== 0n) line[j] = (line[j] * pivot) / divisor;
      }
      line[column] = -factor;
    }
    leading[column] = divisor;
    divisor = pivot;
    // eslint-disable-next-line no-restricted-syntax -- a swap
    [outside[column], basis[row]] = [basis[row], outside[column]];
  }

  const [primal, dual] = [width, height].map((length) => Array<bigint>(length).fill(0n));
  basis.forEach((each, i) => {
    if (each < width) primal[each] = tableau[i][width];
  });
  outside.forEach((each, j) => {
    if (each >= width) dual[each - width] = objective[j];
  });
  return { primal, dual };
}
