const FIRST_ROOM = 256;
const WORDS = 3;

function hashOf(a: number, b: number, c: number): number {
  const first = Math.imul(a, 0x9e3779b1) + c;
  const second = Math.imul(first ^ (first >>> 15) ^ b, 0x85ebca6b);
  const third = Math.imul(second ^ (second >>> 13), 0xc2b2ae35);
  return third ^ (third >>> 16);
}

/**
 * Numbers keys of up to three 32-bit integers in the order in which they are added, and finds them
 * again by hashing. A word that is left out is 0.
 */
export class TripleIndex {
  size = 0;
  private keys = new Int32Array(WORDS * FIRST_ROOM);
  /** One more than a key's number, or 0 where free. At least half are free. */
  private slots = new Int32Array(2 * FIRST_ROOM);

  /** What `prefetch` has read. It is kept only so that the compiler does not leave the reading out. */
  fetched = 0;

  firstOf(number: number): number {
    return this.keys[WORDS * number];
  }

  secondOf(number: number): number {
    return this.keys[WORDS * number + 1];
  }

  thirdOf(number: number): number {
    return this.keys[WORDS * number + 2];
  }

  /** Gives the key's number, or -1 if it has none. */
  numberOf(a: number, b = 0, c = 0): number {
    return this.slots[this.slotOf(a, b, c)] - 1;
  }

  /** Gives the key's number, which is new if it had none. */
  add(a: number, b = 0, c = 0): number {
    const slot = this.slotOf(a, b, c);
    if (this.slots[slot] !== 0) return this.slots[slot] - 1;
    const at = WORDS * this.size;
    if (at === this.keys.length) {
      this.grow();
      return this.add(a, b, c);
    }
    this.keys[at] = a;
    this.keys[at + 1] = b;
    this.keys[at + 2] = c;
    this.slots[slot] = ++this.size;
    return this.size - 1;
  }

  /**
   * Brings what adding some keys will read into the processor's cache. A large index spends most of
   * its time waiting for memory, and reads that decide nothing can all wait at once. The keys lie
   * end to end in the first `length` words of `batch`, and `entries` is room for a number for each.
   */
  prefetch(batch: Int32Array, length: number, entries: Int32Array): void {
    const { slots, keys } = this;
    const last = slots.length - 1;
    let count = 0;
    for (let at = 0; at < length; at += WORDS)
      entries[count++] = slots[hashOf(batch[at], batch[at + 1], batch[at + 2]) & last];
    let fetched = 0;
    for (let index = 0; index < count; index++)
      fetched ^= keys[WORDS * Math.max(0, entries[index] - 1)];
    this.fetched = fetched;
  }

  /** The slot that holds a key, or the free one that would. */
  private slotOf(a: number, b: number, c: number): number {
    const { slots, keys } = this;
    const last = slots.length - 1;
    let slot = hashOf(a, b, c) & last;
    for (; slots[slot] !== 0; slot = (slot + 1) & last) {
      const at = WORDS * (slots[slot] - 1);
      if (keys[at] === a && keys[at + 1] === b && keys[at + 2] === c) break;
    }
    return slot;
  }

  private grow(): void {
    const keys = new Int32Array(2 * this.keys.length);
    keys.set(this.keys);
    const slots = new Int32Array(2 * this.slots.length);
    const last = slots.length - 1;
    for (let number = 0, at = 0; number < this.size; number++, at += WORDS) {
      let slot = hashOf(keys[at], keys[at + 1], keys[at + 2]) & last;
      while (slots[slot] !== 0) slot = (slot + 1) & last;
      slots[slot] = number + 1;
    }
    this.keys = keys;
    this.slots = slots;
  }
}
