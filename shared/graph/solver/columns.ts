import { allocate } from '../../core/bits';

/** One count for each position, in the narrowest array that holds them. */
export type Counts = Uint8Array | Uint16Array | Uint32Array;

/** Its buffer has room for a whole number of words of 32 positions, which `blankTest` relies on. */
export function countsUpTo(max: number, size: number, shared = false): Counts {
  const room = 32 * Math.ceil(size / 32);
  if (max <= 0xff) return new Uint8Array(allocate(room, shared), 0, size);
  if (max <= 0xffff) return new Uint16Array(allocate(2 * room, shared), 0, size);
  return new Uint32Array(allocate(4 * room, shared), 0, size);
}

/** A test of whether all 32 positions of a word have a count of 0. It reads four bytes at a time. */
export function blankTest(column: Counts): (word: number) => boolean {
  const packed = new Int32Array(column.buffer);
  const length = 8 * column.BYTES_PER_ELEMENT;
  return (word) => {
    let any = 0;
    for (let i = word * length, end = i + length; i < end; i++) any |= packed[i];
    return any === 0;
  };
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
