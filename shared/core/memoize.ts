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
