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
  // By column: the weight of its squares from the row in hand upward.
  const stacks = new Int32Array(columns);
  let bar: Numbers = [];

  /** The bitten row was longer, and so may have been each row above that is now as long as it. */
  function regrow(
    row: number,
    longest: number,
    grown: number,
    out: Uint32Array,
    written: number,
  ): number {
    const level = row + 1 < rows && bar[row + 1] === bar[row];
    const max = Math.min(longest, bound[row]);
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
      bar = coding.decode(position);
      stacks.fill(0, 0, bar[0]);
      let count = 0;
      for (let row = rows - 1; row >= 0; row--) {
        const min = row > 0 || ediblePoison ? 0 : 1;
        for (let column = bar[row] - 1, to = position; column >= min; column--) {
          const stack = stacks[column] + weights[row * columns + column];
          stacks[column] = stack;
          to -= stack;
          out[count++] = to;
        }
      }
      return count;
    },
    predecessors(position, out) {
      bar = coding.decode(position);
      let count = 0;
      for (let row = 0; row < rows; row++)
        count = regrow(row, row > 0 ? bar[row - 1] : columns, position, out, count);
      return count;
    },
  };
}
