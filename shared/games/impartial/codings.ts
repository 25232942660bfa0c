/** Numbers the lists that are nowhere larger than a bound. */
export interface Coding {
  size: number;
  encode(numbers: readonly number[]): number;
  /** It writes into `numbers`, if it is given a list to reuse. */
  decode(position: number, numbers?: number[]): number[];
  /** How far a position falls when the number at this place goes down by one, to `value`. */
  drop(place: number, value: number): number;
}

/** Each number is a digit. */
export function orderedCoding(bound: readonly number[]): Coding {
  let size = 1;
  const scales: number[] = [];
  for (const max of bound) {
    scales.push(size);
    size *= max + 1;
  }
  return {
    size,
    encode(numbers) {
      let position = 0;
      for (let i = 0; i < scales.length; i++) position += numbers[i] * scales[i];
      return position;
    },
    decode(position, numbers = bound.slice()) {
      for (let i = 0; i < scales.length; i++)
        numbers[i] = Math.floor(position / scales[i]) % (bound[i] + 1);
      return numbers;
    },
    drop: (place) => scales[place],
  };
}

/**
 * For lists that never rise. `below[i][v]` counts the ways to finish a list from place `i` with
 * less than `v` there, so a list's number is the sum of its entries.
 */
export function fallingCoding(bound: readonly number[]): Coding {
  const below: Float64Array[] = [];
  for (let i = bound.length - 1; i >= 0; i--) {
    const next = below.at(0);
    const sums = new Float64Array(bound[i] + 2);
    for (let v = 0; v <= bound[i]; v++)
      sums[v + 1] = sums[v] + (next ? next[Math.min(v, bound[i + 1]) + 1] : 1);
    below.unshift(sums);
  }
  // The list that was last decoded. The solver goes through numbers in order, so the next is much like it.
  const last = new Int32Array(bound.length);
  return {
    size: below[0][bound[0] + 1],
    encode(numbers) {
      let position = 0;
      for (let i = 0; i < below.length; i++) position += below[i][numbers[i]];
      return position;
    },
    decode(position, numbers = bound.slice()) {
      let rest = position;
      for (let i = 0; i < below.length; i++) {
        const sums = below[i];
        let value = last[i];
        while (sums[value] > rest) value--;
        while (sums[value + 1] <= rest) value++;
        rest -= sums[value];
        last[i] = value;
        numbers[i] = value;
      }
      return numbers;
    },
    drop: (place, value) => below[place][value + 1] - below[place][value],
  };
}

/** Past this, a falling coding's tables would themselves be large. */
const MAX_TABLED = 100_000;

export function fallingCount(bound: readonly number[]): number {
  if (bound[0] <= MAX_TABLED) return fallingCoding(bound).size;
  return bound.reduce((product, max) => product * (max + 1), 1);
}
