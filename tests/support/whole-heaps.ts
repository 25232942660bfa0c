/** Grundy's game with all its heaps in each position, so that its family grows very quickly. */
export const GRUNDY_IN_WHOLE = `export const start = [10];
export function* moves(heaps) {
  for (const [i, n] of heaps.entries())
    for (let k = 1; 2 * k < n; k++)
      yield [...heaps.filter((_, j) => j !== i), k, n - k].sort((a, b) => b - a);
}`;
