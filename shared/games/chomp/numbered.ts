import type { Coding } from '../impartial/codings';
import type { Numbered } from '../impartial/list-rules';
import type { Numbers } from '../impartial/numbers';

/** Bites and their undoing, as arithmetic on a bar's number. */
export function numberedChomp(coding: Coding, bound: Numbers, ediblePoison: boolean): Numbered {
  const rows = bound.length;
  return {
    // Nearly any bar can be bitten down to its bottom row.
    mostPredecessors: coding.size,
    successors(position, out) {
      const bar = coding.decode(position);
      let count = 0;
      for (let row = 0; row < rows; row++) {
        const least = row > 0 || ediblePoison ? 0 : 1;
        for (let column = bar[row] - 1, to = position; column >= least; column--) {
          for (let above = row; above < rows && bar[above] > column; above++)
            to -= coding.drop(above, column);
          out[count++] = to;
        }
      }
      return count;
    },
    predecessors(position, out) {
      const bar = coding.decode(position);
      let count = 0;
      // The bitten row was longer, and so may have been each row above that is now as long as it.
      const regrow = (row: number, longest: number, grown: number): void => {
        const level = row + 1 < rows && bar[row + 1] === bar[row];
        for (
          let length = bar[row], from = grown;
          length < longest && length < bound[row];
          length++
        ) {
          out[count++] = from += coding.drop(row, length);
          if (level) regrow(row + 1, length + 1, from);
        }
      };
      for (let row = 0; row < rows; row++) regrow(row, row > 0 ? bar[row - 1] : bound[0], position);
      return count;
    },
  };
}
