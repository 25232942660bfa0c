import { tooLarge } from '../../core/errors';
import { lazily } from '../../core/memoize';
import type { Progress } from '../../core/progress';
import type { Algebra } from '../../values/algebra/algebra';
import { formatCount } from '../../core/text';
import type { Numbers } from '../impartial/numbers';

const MAX_HEAP = 2000;
/** The sets of bits grow as the square of the larger heap. At this size they take about 20 MB. */
const MAX_TABLED_HEAP = 4000;

/** Row by row. Each row, column and diagonal keeps the values met along it as a set of bits. */
function valueTable(height: number, width: number, progress: Progress): Uint16Array {
  // No value is more than its position's number of moves.
  const words = ((height + width + Math.min(height, width)) >> 5) + 1;
  const table = new Uint16Array(height * width);
  const columns = new Int32Array(width * words);
  const diagonals = new Int32Array((height + width) * words);
  for (let row = 0; row < height; row++) {
    progress('Finding Grundy values', row, height);
    const across = new Int32Array(words);
    for (let column = 0; column < width; column++) {
      const down = column * words;
      const slant = (height + column - row) * words;
      let word = -1;
      let free = 0;
      while (free === 0) free = ~(across[++word] | columns[down + word] | diagonals[slant + word]);
      const bit = free & -free;
      across[word] |= bit;
      columns[down + word] |= bit;
      diagonals[slant + word] |= bit;
      table[row * width + column] = 32 * word + 31 - Math.clz32(bit);
    }
  }
  return table;
}

export function isTabulated(bound: Numbers): boolean {
  return Math.max(...bound) <= MAX_TABLED_HEAP;
}

/** The values for a graph. Its table is made when the first is asked for. */
export function tabulatedValues(
  [rows, columns]: Numbers,
  progress: Progress,
): ((position: Numbers) => number) | undefined {
  if (!isTabulated([rows, columns])) return undefined;
  const table = lazily(() => valueTable(rows + 1, columns + 1, progress));
  return ([first, second]) => table()[first * (columns + 1) + second];
}

/** No formula is known for these values, so they come from a table. */
export function wythoffValue(first: number, second: number, algebra: Algebra): number {
  const largest = Math.max(first, second);
  // With one heap empty, the other is a Nim heap.
  if (first === 0 || second === 0) return largest;
  if (largest > MAX_HEAP) {
    throw tooLarge(
      `Values of Wythoff’s game are limited to heaps of ${formatCount(MAX_HEAP)}, and this one is ${formatCount(largest)}. Choose smaller heaps.`,
    );
  }
  const size = 2 ** (32 - Math.clz32(largest));
  return algebra.table(`wythoff ${size}`, () => valueTable(size, size, algebra.progress))[
    first * size + second
  ];
}
