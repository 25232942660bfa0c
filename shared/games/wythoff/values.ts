import { tooLarge } from '../../core/errors';
import type { Progress } from '../../core/progress';
import type { Algebra } from '../../values/algebra/algebra';
import { formatCount } from '../../core/text';

const MAX_HEAP = 2000;

/** Row by row. Each row, column and diagonal keeps the values met along it as a set of bits. */
function valueTable(size: number, progress: Progress): Uint16Array {
  const words = ((3 * size) >> 5) + 1;
  const table = new Uint16Array(size * size);
  const columns = new Int32Array(size * words);
  const diagonals = new Int32Array(2 * size * words);
  for (let row = 0; row < size; row++) {
    progress('Finding Grundy values', row, size);
    const across = new Int32Array(words);
    for (let column = 0; column < size; column++) {
      const down = column * words;
      const slant = (size + column - row) * words;
      let word = -1;
      let free = 0;
      while (free === 0) free = ~(across[++word] | columns[down + word] | diagonals[slant + word]);
      const bit = free & -free;
      across[word] |= bit;
      columns[down + word] |= bit;
      diagonals[slant + word] |= bit;
      table[row * size + column] = 32 * word + 31 - Math.clz32(bit);
    }
  }
  return table;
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
  return algebra.table(`wythoff ${size}`, () => valueTable(size, algebra.progress))[
    first * size + second
  ];
}
