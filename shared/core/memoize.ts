/** Runs an analysis when it is first asked for, and keeps the result as long as its subject. */
export function memoize<S extends object, R>(analyse: (subject: S) => R): (subject: S) => R {
  const results = new WeakMap<S, { value: R }>();
  return (subject) => {
    const result = results.get(subject) ?? { value: analyse(subject) };
    results.set(subject, result);
    return result.value;
  };
}
