/**
 * Linear equations in whole numbers, each solved for one basic variable. A row has a coefficient for
 * each variable that is outside the basis, and then its right-hand side. The variables that start
 * outside are numbered from 0, and the rows' slacks come after them.
 *
 * A pivot divides by the last one, which is always exact (Bareiss's method), so nothing is rounded.
 * A row that a pivot does not touch keeps its old divisor, so that sparse equations stay cheap.
 */
export class Tableau {
  readonly basis: number[];
  readonly outside: number[];
  /** What every value is over. */
  divisor = 1n;
  /** By row: the coefficient of its basic variable. */
  private readonly divisors: bigint[];

  /** Rows past `height`, such as an objective, are carried along, and so are columns past the right-hand side. */
  constructor(
    readonly rows: bigint[][],
    readonly width: number,
    readonly height = rows.length,
  ) {
    this.outside = Array.from({ length: width }, (_, column) => column);
    this.basis = Array.from({ length: height }, (_, row) => width + row);
    this.divisors = rows.map(() => 1n);
  }

  /** An entry over the divisor that all rows have in common. */
  entry(row: number, column: number): bigint {
    return (this.rows[row][column] * this.divisor) / this.divisors[row];
  }

  /** By variable: its value, over the divisor. */
  values(): bigint[] {
    const values = Array<bigint>(this.width + this.height).fill(0n);
    for (const [row, variable] of this.basis.entries())
      values[variable] = this.entry(row, this.width);
    return values;
  }

  /** Exchanges a row's basic variable with a column's. Doing it again undoes it. */
  pivot(row: number, column: number): void {
    const { rows, divisors } = this;
    const sign = rows[row][column] < 0n ? -1n : 1n;
    const isCurrent = sign > 0n && divisors[row] === this.divisor;
    const leading = isCurrent ? rows[row] : rows[row].map((_, j) => sign * this.entry(row, j));
    const pivot = leading[column];
    leading[column] = sign * this.divisor;

    for (const [index, line] of rows.entries()) {
      const factor = line[column];
      if (index === row || factor === 0n) continue;
      const divisor = divisors[index];
      line[column] = 0n;
      for (let j = 0; j < line.length; j++) {
        if (leading[j] !== 0n) line[j] = (line[j] * pivot - factor * leading[j]) / divisor;
        else if (line[j] !== 0n) line[j] = (line[j] * pivot) / divisor;
      }
      divisors[index] = pivot;
    }
    rows[row] = leading;
    divisors[row] = pivot;
    this.divisor = pivot;
    const entering = this.outside[column];
    this.outside[column] = this.basis[row];
    this.basis[row] = entering;
  }

  /**
   * The row whose variable first falls to 0 as a column's rises, or −1 if none does. Ties are broken
   * by the lexicographic rule, as if each right-hand side had been nudged, so no basis is degenerate.
   * With a `sign` of −1, it is the row that is last to rise to 0.
   */
  leavingRow(column: number, sign = 1n): number {
    let best = -1;
    for (let row = 0; row < this.height; row++) {
      if (sign * this.rows[row][column] <= 0n) continue;
      if (best < 0 || this.hasLessRatio(row, best, column, sign)) best = row;
    }
    return best;
  }

  private hasLessRatio(a: number, b: number, column: number, sign: bigint): boolean {
    const { rows, width } = this;
    const excess = (j: number): bigint =>
      sign * (rows[a][j] * rows[b][column] - rows[b][j] * rows[a][column]);
    let difference = excess(width);
    for (let slack = width; difference === 0n; slack++) {
      if (this.basis[a] === slack) return false;
      if (this.basis[b] === slack) return true;
      const place = this.outside.indexOf(slack);
      if (place >= 0) difference = excess(place);
    }
    return difference < 0n;
  }
}
