import type { Coding } from '../impartial/codings';
import type { Numbered } from '../impartial/list-rules';
import type { Numbers } from '../impartial/numbers';

/** Bites and their undoing, as arithmetic on a bar's number, to which each square adds its weight. */
export function numberedChomp(coding: Coding, bound: Numbers, ediblePoison: boolean): Numbered {
  const rows = bound.length;
  const columns = bound[0];
  const weights = new Int32Array(rows * columns);
  bound.forEach((length, row) => {
    for (let column = 0; column < length; column++)
      weights[row * columns + column] = coding.drop(row, column);
  });
  // The rows' lengths, with an empty row above them.
  const bar = [...bound, 0];
  // By column: the number of the bar that is left by a bite there, in the row in hand.
  const bitten = new Int32Array(columns);

  /** The bitten row was longer, and so may have been each row above that is now as long as it. */
  function regrow(
    row: number,
    most: number,
    grown: number,
    out: Uint32Array,
    written: number,
  ): number {
    const level = row + 1 < rows && bar[row + 1] === bar[row];
    const max = Math.min(most, bound[row]);
    let count = written;
    for (let length = bar[row], from = grown; length < max; length++) {
      from += weights[row * columns + length];
      out[count++] = from;
      if (level) count = regrow(row + 1, length + 1, from, out, count);
    }
    return count;
  }

  return {
    // Nearly any bar can be bitten down to its bottom row.
    mostPredecessors: coding.size,
    successors(position, out) {
      coding.decode(position, bar);
      for (let column = 0; column < bar[0]; column++) bitten[column] = position;
      let count = 0;
      for (let row = rows - 1; row >= 0; row--) {
        const first = row * columns;
        const min = row > 0 || ediblePoison ? 0 : 1;
        // A bite takes what the same bite in the row above does, and the end of its own row.
        let eaten = 0;
        for (let column = bar[row] - 1; column >= min; column--) {
          eaten += weights[first + column];
          const to = bitten[column] - eaten;
          bitten[column] = to;
          out[count++] = to;
        }
      }
      return count;
    },
    predecessors(position, out) {
      coding.decode(position, bar);
      let count = 0;
      for (let row = 0; row < rows; row++) {
        const most = row > 0 ? bar[row - 1] : columns;
        if (bar[row] < most) count = regrow(row, most, position, out, count);
      }
      return count;
    },
  };
}
