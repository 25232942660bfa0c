/** Lists of integers laid end to end: list `i` is `values[first[i]]` up to `values[first[i + 1]]`. */
export interface Lists {
  first: Uint32Array;
  values: Uint32Array;
}

function doubled(array: Uint32Array): Uint32Array {
  const larger = new Uint32Array(2 * array.length);
  larger.set(array);
  return larger;
}

/** Collects lists one after another, without knowing their number or length. */
export class ListBuilder {
  private first: Uint32Array = new Uint32Array(1024);
  private values: Uint32Array = new Uint32Array(1024);
  private lists = 0;
  private length = 0;

  add(list: Iterable<number>): void {
    for (const value of list) this.push(value);
    this.endList();
  }

  /** Adds a value to the list that `endList` will end. */
  push(value: number): void {
    if (this.length === this.values.length) this.values = doubled(this.values);
    this.values[this.length++] = value;
  }

  endList(): void {
    this.lists++;
    if (this.lists === this.first.length) this.first = doubled(this.first);
    this.first[this.lists] = this.length;
  }

  finish(): Lists {
    return {
      first: this.first.slice(0, this.lists + 1),
      values: this.values.slice(0, this.length),
    };
  }
}

/** Turns counts into running totals. */
function accumulate(counts: Uint32Array): void {
  for (let i = 1; i < counts.length; i++) counts[i] += counts[i - 1];
}

/** Lists from pairs. `eachPair` is called twice, and must give the same pairs both times. */
export function listsFromPairs(
  count: number,
  eachPair: (add: (list: number, value: number) => void) => void,
): Lists {
  const first = new Uint32Array(count + 1);
  eachPair((list) => {
    first[list]++;
  });
  accumulate(first);
  const values = new Uint32Array(first[count]);
  eachPair((list, value) => {
    values[--first[list]] = value;
  });
  return { first, values };
}

/** Moves as seen from their results. With a list for each `position * stride + kind`, a move keeps its kind. */
export function reversed(lists: Lists, stride = 1): Lists {
  const first = new Uint32Array(lists.first.length);
  const values = new Uint32Array(lists.values.length);
  const positions = (first.length - 1) / stride;
  // These tables are reversed while a user waits, and `listsFromPairs` would take twice as long.
  for (let position = 0; position < positions; position++)
    countReversed(lists, position, stride, first);
  accumulate(first);
  for (let position = 0; position < positions; position++)
    placeReversed(lists, position, stride, { first, values });
  return { first, values };
}

function countReversed(lists: Lists, position: number, stride: number, counts: Uint32Array): void {
  const { first, values } = lists;
  for (let kind = 0, list = position * stride; kind < stride; kind++, list++)
    for (let i = first[list], end = first[list + 1]; i < end; i++)
      counts[values[i] * stride + kind]++;
}

function placeReversed(lists: Lists, position: number, stride: number, out: Lists): void {
  const { first, values } = lists;
  for (let kind = 0, list = position * stride; kind < stride; kind++, list++)
    for (let i = first[list], end = first[list + 1]; i < end; i++)
      out.values[--out.first[values[i] * stride + kind]] = position;
}

/** Copies one list into `out` and returns its length. */
export function copyList({ first, values }: Lists, list: number, out: Uint32Array): number {
  let count = 0;
  for (let i = first[list], end = first[list + 1]; i < end; i++) out[count++] = values[i];
  return count;
}

export function lengthOf({ first }: Lists, list: number): number {
  return first[list + 1] - first[list];
}

export function longestList({ first }: Lists): number {
  let longest = 0;
  for (let i = 1; i < first.length; i++) longest = Math.max(longest, first[i] - first[i - 1]);
  return longest;
}
