/** One count for each position, in the narrowest array that holds them. */
export type Counts = Uint8Array | Uint16Array | Uint32Array;

/** Memory that is `shared` can be read and written by other threads. */
export function allocate(bytes: number, shared: boolean): ArrayBufferLike {
  return shared ? new SharedArrayBuffer(bytes) : new ArrayBuffer(bytes);
}

export function countsUpTo(max: number, size: number, shared = false): Counts {
  if (max <= 0xff) return new Uint8Array(allocate(size, shared));
  if (max <= 0xffff) return new Uint16Array(allocate(2 * size, shared));
  return new Uint32Array(allocate(4 * size, shared));
}

/** The column itself if it can hold `value`, or else a wider copy. */
export function widenedFor(column: Counts, value: number): Counts {
  const width = column.BYTES_PER_ELEMENT;
  if (width === 4 || value < 1 << (8 * width)) return column;
  const wider = countsUpTo(value, column.length, !(column.buffer instanceof ArrayBuffer));
  wider.set(column);
  return wider;
}
