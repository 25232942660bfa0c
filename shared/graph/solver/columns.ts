import { allocate, lowestIn } from '../../core/bits';

/** One count for each position, in the narrowest array that holds them. */
export type Counts = Uint8Array | Uint16Array | Uint32Array;

/** Its buffer has room for a whole number of words of 32 positions, so that it can be `packed`. */
export function countsUpTo(max: number, size: number, shared = false): Counts {
  const room = 32 * Math.ceil(size / 32);
  if (max <= 0xff) return new Uint8Array(allocate(room, shared), 0, size);
  if (max <= 0xffff) return new Uint16Array(allocate(2 * room, shared), 0, size);
  return new Uint32Array(allocate(4 * room, shared), 0, size);
}

/** A column's memory, to be read and written four bytes at a time. */
export function packed(column: Counts): Int32Array {
  return new Int32Array(column.buffer);
}

/** Whether all 32 positions of a word have a count of 0. */
export function isBlank(column: Counts, packs: Int32Array, word: number): boolean {
  const length = 8 * column.BYTES_PER_ELEMENT;
  let any = 0;
  for (let i = word * length, end = i + length; i < end; i++) any |= packs[i];
  return any === 0;
}

/** Gives 0 to all 32 positions of a word. Memory that is never written to is never taken from the system. */
export function clearWord(column: Counts, packs: Int32Array, word: number): void {
  if (isBlank(column, packs, word)) return;
  const length = 8 * column.BYTES_PER_ELEMENT;
  for (let i = word * length, end = i + length; i < end; i++) packs[i] = 0;
}

/** By four bits: four bytes, each of which is 1 where its bit is. */
const BYTES_OF_BITS = packed(Uint8Array.from({ length: 64 }, (_, i) => (i >> (2 + (i & 3))) & 1));

function fillFour(packs: Int32Array, place: number, bits: number, count: number): void {
  packs[place] |= Math.imul(BYTES_OF_BITS[bits & 15], count);
}

/** Gives a count to the positions that are among a word's `bits`. Theirs must be 0 so far. */
export function fillWord(
  column: Counts,
  packs: Int32Array,
  word: number,
  bits: number,
  count: number,
): void {
  if (column.BYTES_PER_ELEMENT > 1) {
    for (let rest = bits; rest !== 0; rest &= rest - 1) column[lowestIn(word, rest)] = count;
    return;
  }
  for (let rest = bits, place = 8 * word; rest !== 0; rest >>>= 16, place += 4) {
    fillFour(packs, place, rest, count);
    fillFour(packs, place + 1, rest >> 4, count);
    fillFour(packs, place + 2, rest >> 8, count);
    fillFour(packs, place + 3, rest >> 12, count);
  }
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
