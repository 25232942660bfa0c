/** Runs `analyse` once for each subject, and keeps the result for as long as the subject lives. */
export function memoize<S extends object, R>(analyse: (subject: S) => R): (subject: S) => R {
  const results = new WeakMap<S, { value: R }>();
  return (subject) => {
    let result = results.get(subject);
    if (!result) {
      result = { value: analyse(subject) };
      results.set(subject, result);
    }
    return result.value;
  };
}

/** Makes something when it is first wanted. */
export function lazily<T>(make: () => T): () => T {
  let made: T | undefined;
  return () => (made ??= make());
}

/** Results by key. Once it has `most` of them, the oldest is let go before the next is made. */
export class Cache<Key, Value> {
  private readonly values = new Map<Key, Value>();

  constructor(private readonly most = Infinity) {}

  get(key: Key, make: () => Value): Value {
    const { values } = this;
    if (!values.has(key)) {
      if (values.size >= this.most) values.delete(values.keys().next().value as Key);
      values.set(key, make());
    }
    return values.get(key) as Value;
  }
}
