/** One count for each position, in the narrowest array that holds them. */
export type Counts = Uint8Array | Uint16Array | Uint32Array;

export function countsUpTo(max: number, size: number): Counts {
  if (max <= 0xff) return new Uint8Array(size);
  return max <= 0xffff ? new Uint16Array(size) : new Uint32Array(size);
}

/** The column itself if it can hold `value`, or else a wider copy. */
export function widenedFor(column: Counts, value: number): Counts {
  const width = column.BYTES_PER_ELEMENT;
  if (width === 4 || value < 1 << (8 * width)) return column;
  const wider = countsUpTo(value, column.length);
  wider.set(column);
  return wider;
}
