/** A set of positions: position p is bit `p % 32` of word `p >>> 5`. A shift by p itself takes that remainder. */
export type Bits = Int32Array;

/** Memory that is `shared` can be read and written by other threads. */
export function allocate(bytes: number, shared: boolean): ArrayBufferLike {
  return shared ? new SharedArrayBuffer(bytes) : new ArrayBuffer(bytes);
}

export function bitsFor(size: number, shared: boolean): Bits {
  return new Int32Array(allocate(4 * Math.ceil(size / 32), shared));
}

export function hasBit(bits: Bits, position: number): boolean {
  return (bits[position >>> 5] & (1 << position)) !== 0;
}

export function setBit(bits: Bits, position: number): void {
  bits[position >>> 5] |= 1 << position;
}

export function clearBit(bits: Bits, position: number): void {
  bits[position >>> 5] &= ~(1 << position);
}

/** Adds up neighbouring bits, then neighbouring pairs, then fours, and lastly the four bytes. */
export function bitCount(bits: number): number {
  const pairs = (bits - ((bits >>> 1) & 0x55555555)) | 0;
  const fours = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  const bytes = (fours + (fours >>> 4)) & 0x0f0f0f0f;
  return Math.imul(bytes, 0x01010101) >>> 24;
}

/** The lowest position among the bits of one word. `rest &= rest - 1` then drops that bit. */
export function lowestIn(word: number, rest: number): number {
  return (word << 5) + 31 - Math.clz32(rest & -rest);
}

/** The bits of `width` positions in a row, from `start`, as one word. `width` is from 1 to 32. */
export function wordAt(bits: Bits, start: number, width: number): number {
  const shift = start & 31;
  let word = bits[start >>> 5] >>> shift;
  if (shift + width > 32) word |= bits[(start >>> 5) + 1] << (32 - shift);
  return word & (-1 >>> (32 - width));
}

/** Adds the positions from `start` on that a word holds. */
export function setWordAt(bits: Bits, start: number, word: number): void {
  const shift = start & 31;
  bits[start >>> 5] |= word << shift;
  const overflow = shift === 0 ? 0 : word >>> (32 - shift);
  if (overflow !== 0) bits[(start >>> 5) + 1] |= overflow;
}

/** Turns a square of 32 by 32 bits about its diagonal: bit j of word i becomes bit i of word j. */
export function transpose(square: Int32Array): void {
  // Exchange the two quarters that are off the diagonal, then do the same within each quarter.
  for (let half = 16, low = 0xffff; half > 0; half >>= 1, low ^= low << half) {
    for (let row = 0; row < 32; row = (row + half + 1) & ~half) {
      const differing = ((square[row] >>> half) ^ square[row + half]) & low;
      square[row] ^= differing << half;
      square[row + half] ^= differing;
    }
  }
}
