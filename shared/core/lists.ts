/** Lists of integers laid end to end: list `i` is `values[first[i]]` up to `values[first[i + 1]]`. */
export interface Lists {
  first: Uint32Array;
  values: Uint32Array;
}

/** Collects lists one after another, without knowing their number or length. */
export class ListBuilder {
  private readonly first: number[] = [0];
  private values = new Uint32Array(1024);
  private length = 0;

  add(list: Iterable<number>): void {
    for (const value of list) {
      if (this.length === this.values.length) {
        const larger = new Uint32Array(this.length * 2);
        larger.set(this.values);
        this.values = larger;
      }
      this.values[this.length++] = value;
    }
    this.first.push(this.length);
  }

  finish(): Lists {
    return { first: Uint32Array.from(this.first), values: this.values.slice(0, this.length) };
  }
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
  for (let list = 1; list <= count; list++) first[list] += first[list - 1];
  const values = new Uint32Array(first[count]);
  eachPair((list, value) => {
    values[--first[list]] = value;
  });
  return { first, values };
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
