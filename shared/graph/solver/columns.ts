import { allocate } from '../../core/bits';

/** One count for each position, in the narrowest array that holds them. */
export type Counts = Uint8Array | Uint16Array | Uint32Array;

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
  // Memory that is never written to is never taken from the system, and most entries may still be 0.
  for (let position = 0; position < column.length; position++)
    if (column[position] !== 0) wider[position] = column[position];
  return wider;
}
