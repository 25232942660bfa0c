const FIRST_ROOM = 256;

function hashOf(first: number, second: number): number {
  const mixed = Math.imul(first + Math.imul(second, 0x85ebca6b), 0x9e3779b1);
  return mixed ^ (mixed >>> 15);
}

/** Numbers pairs of 32-bit integers in the order in which they are added, and finds them again by hashing. */
export class PairIndex {
  size = 0;
  private pairs = new Int32Array(2 * FIRST_ROOM);
  /** One more than a pair's number, or 0 where free. At least half are free. */
  private slots = new Int32Array(2 * FIRST_ROOM);

  firstOf(number: number): number {
    return this.pairs[2 * number];
  }

  secondOf(number: number): number {
    return this.pairs[2 * number + 1];
  }

  has(first: number, second: number): boolean {
    return this.slots[this.slotOf(first, second)] !== 0;
  }

  /** Gives the pair's number, which is new if it had none. */
  add(first: number, second: number): number {
    if (2 * this.size === this.pairs.length) this.grow();
    const slot = this.slotOf(first, second);
    if (this.slots[slot] === 0) {
      this.pairs[2 * this.size] = first;
      this.pairs[2 * this.size + 1] = second;
      this.slots[slot] = ++this.size;
    }
    return this.slots[slot] - 1;
  }

  /** The slot that holds a pair, or the free one that would. */
  private slotOf(first: number, second: number): number {
    const { slots, pairs } = this;
    const last = slots.length - 1;
    let slot = hashOf(first, second) & last;
    for (; slots[slot] !== 0; slot = (slot + 1) & last) {
      const at = 2 * (slots[slot] - 1);
      if (pairs[at] === first && pairs[at + 1] === second) break;
    }
    return slot;
  }

  private grow(): void {
    const pairs = new Int32Array(2 * this.pairs.length);
    pairs.set(this.pairs);
    this.pairs = pairs;
    this.slots = new Int32Array(pairs.length);
    for (let number = 0; number < this.size; number++)
      this.slots[this.slotOf(this.firstOf(number), this.secondOf(number))] = number + 1;
  }
}
