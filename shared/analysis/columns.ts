/** One count for each position, in the narrowest array that holds them. */
export type Counts = Uint8Array | Uint16Array | Uint32Array;

export function countsUpTo(most: number, size: number): Counts {
  if (most <= 0xff) return new Uint8Array(size);
  return most <= 0xffff ? new Uint16Array(size) : new Uint32Array(size);
}

/** The column itself if it can hold `value`, or else a wider copy. */
export function widenedFor(column: Counts, value: number): Counts {
  if (value < 2 ** (8 * column.BYTES_PER_ELEMENT)) return column;
  const wider = countsUpTo(value, column.length);
  wider.set(column);
  return wider;
}

/** Runs an analysis when it is first asked for, and keeps the result as long as its subject. */
export function onDemand<S extends object, R>(analyse: (subject: S) => R): (subject: S) => R {
  const results = new WeakMap<S, { value: R }>();
  return (subject) => {
    const result = results.get(subject) ?? { value: analyse(subject) };
    results.set(subject, result);
    return result.value;
  };
}
