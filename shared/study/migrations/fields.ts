/** An object of a stored study, before its schema has judged it. */
export type Fields = Record<string, unknown>;

export function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export type Change = (stored: unknown) => unknown;

// What is missing or of the wrong type is left as it is, for the study's schema to judge.

export function inFields(changes: Record<string, Change>): Change {
  return (stored) => {
    if (!isFields(stored)) return stored;
    const present = Object.entries(changes).filter(([key]) => key in stored);
    const changed = present.map(([key, change]) => [key, change(stored[key])]);
    return { ...stored, ...(Object.fromEntries(changed) as Fields) };
  };
}

export function inEach(change: Change): Change {
  return (stored) => (Array.isArray(stored) ? stored.map(change) : stored);
}

/** Changes what the questions of a list of exercise sets are about. */
export function inSubjects(changes: Record<string, Change>): Change {
  const question = inFields({ subjects: inEach(inFields(changes)) });
  return inEach(inFields({ questions: inEach(question) }));
}
