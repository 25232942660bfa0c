/** Numbers things in the order in which they are added, and finds them again. */
export interface Index<Item> {
  readonly size: number;
  /** Gives the item's number, which is new if it had none. */
  add(item: Item): number;
  find(item: Item): number | undefined;
  at(number: number): Item;
}

/** An index of things that are told apart by a text. */
export class TextIndex<Item> implements Index<Item> {
  private readonly items: Item[] = [];
  private readonly numbers = new Map<string, number>();

  constructor(private readonly textOf: (item: Item) => string) {}

  get size(): number {
    return this.items.length;
  }

  add(item: Item): number {
    const text = this.textOf(item);
    const known = this.numbers.get(text);
    if (known !== undefined) return known;
    this.numbers.set(text, this.items.length);
    this.items.push(item);
    return this.items.length - 1;
  }

  find(item: Item): number | undefined {
    return this.numbers.get(this.textOf(item));
  }

  at(number: number): Item {
    return this.items[number];
  }
}

const FIRST_ROOM = 256;
/** A slot holds one more than a list's number, or 0 if it is free, and then the list's hash. */
const SLOT_SIZE = 2;

function hashOf(list: readonly number[]): number {
  let hash = list.length;
  for (const value of list) {
    hash = Math.imul(hash ^ value, 0x9e3779b1);
    hash ^= hash >>> 15;
  }
  return hash;
}

/** The same numbers, with room for so many. */
function withRoom(array: Int32Array, room: number): Int32Array {
  if (room <= array.length) return array;
  const larger = new Int32Array(2 * room);
  larger.set(array);
  return larger;
}

/** An index of lists of 32-bit integers. It lays them end to end, so it keeps no object for each. */
export class ListIndex implements Index<readonly number[]> {
  size = 0;
  private values: Int32Array = new Int32Array(FIRST_ROOM);
  /** By list: where it begins among the values. The next one's entry is where it ends. */
  private first: Int32Array = new Int32Array(FIRST_ROOM);
  /** At least half are free. */
  private slots = new Int32Array(SLOT_SIZE * FIRST_ROOM);

  add(list: readonly number[]): number {
    const hash = hashOf(list);
    const slot = this.slotOf(list, hash);
    if (this.slots[slot] !== 0) return this.slots[slot] - 1;
    const start = this.first[this.size];
    this.values = withRoom(this.values, start + list.length);
    for (let i = 0; i < list.length; i++) this.values[start + i] = list[i];
    this.size++;
    this.first = withRoom(this.first, this.size + 1);
    this.first[this.size] = start + list.length;
    this.slots[slot] = this.size;
    this.slots[slot + 1] = hash;
    if (2 * SLOT_SIZE * this.size > this.slots.length) this.doubleSlots();
    return this.size - 1;
  }

  find(list: readonly number[]): number | undefined {
    const entry = this.slots[this.slotOf(list, hashOf(list))];
    return entry === 0 ? undefined : entry - 1;
  }

  at(number: number): number[] {
    const list: number[] = [];
    for (let i = this.first[number]; i < this.first[number + 1]; i++) list.push(this.values[i]);
    return list;
  }

  /** Where the slot begins that holds a list, or the free one that would. */
  private slotOf(list: readonly number[], hash: number): number {
    const { slots } = this;
    const last = slots.length - 1;
    let slot = (SLOT_SIZE * hash) & last;
    for (; slots[slot] !== 0; slot = (slot + SLOT_SIZE) & last)
      if (slots[slot + 1] === hash && this.isAt(slots[slot] - 1, list)) break;
    return slot;
  }

  private isAt(number: number, list: readonly number[]): boolean {
    const { values, first } = this;
    const start = first[number];
    if (first[number + 1] - start !== list.length) return false;
    for (let i = 0; i < list.length; i++) if (values[start + i] !== list[i]) return false;
    return true;
  }

  private doubleSlots(): void {
    const old = this.slots;
    const slots = new Int32Array(2 * old.length);
    const last = slots.length - 1;
    for (let from = 0; from < old.length; from += SLOT_SIZE) {
      if (old[from] === 0) continue;
      let slot = (SLOT_SIZE * old[from + 1]) & last;
      while (slots[slot] !== 0) slot = (slot + SLOT_SIZE) & last;
      slots[slot] = old[from];
      slots[slot + 1] = old[from + 1];
    }
    this.slots = slots;
  }
}
