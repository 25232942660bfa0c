import type { z } from 'zod';
import { quote } from '../core/errors';
import { formatList, pluralise } from '../core/text';
import { RulesFault, type DataPath } from './fault';
import { boardGameSchema, type BoardGameData } from './schema';

// What the schema refuses, put in plain words.

const TYPES: Record<string, string> = {
  array: 'a list, in square brackets',
  object: 'keys and their values, in curly brackets',
  string: 'text, in double quotes',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
};

function valueAt(input: unknown, path: DataPath): unknown {
  let value = input;
  for (const key of path)
    value = typeof value === 'object' && value !== null ? Reflect.get(value, key) : undefined;
  return value;
}

function choiceOf(values: readonly unknown[]): string {
  return `Write ${formatList(values.map(String), 'or')}.`;
}

function boundOf(origin: string, bound: number | bigint): string {
  if (origin === 'array') return `a list of ${pluralise(Number(bound), 'item')}`;
  return origin === 'string' ? pluralise(Number(bound), 'character') : String(bound);
}

function faultOf(issue: z.core.$ZodIssue, input: unknown, within: DataPath = []): RulesFault {
  const path = [...within, ...issue.path.filter((key) => typeof key !== 'symbol')];
  const value = valueAt(input, path);
  const given = typeof value === 'string' ? value : JSON.stringify(value);
  const fault = (problem: string, cure: string): RulesFault =>
    value === undefined
      ? new RulesFault(path, 'This is missing.', cure)
      : new RulesFault(path, `${quote(given)} ${problem}.`, cure);
  switch (issue.code) {
    case 'unrecognized_keys': {
      const [key] = issue.keys;
      const cure = 'Check its spelling, or remove it.';
      return new RulesFault([...path, key], `${quote(key)} means nothing here.`, cure);
    }
    case 'invalid_type':
      return fault('does not fit here', `Write ${TYPES[issue.expected] ?? issue.expected}.`);
    case 'invalid_value':
      return fault('is not one of the choices', choiceOf(issue.values));
    case 'too_small':
      return fault('is too little', `The least is ${boundOf(issue.origin, issue.minimum)}.`);
    case 'too_big':
      return fault('is too much', `The most is ${boundOf(issue.origin, issue.maximum)}.`);
    case 'invalid_union': {
      if ('options' in issue && issue.options)
        return fault('is not one of the choices', choiceOf(issue.options));
      // The one plain union is of a word and a list.
      const [inner] = issue.errors[Array.isArray(value) ? 1 : 0];
      return faultOf(inner, input, path);
    }
    default:
      return fault('does not fit here', `${issue.message}.`);
  }
}

/** The data with its defaults filled in. Throws a `RulesFault` if it has the wrong form. */
export function readData(input: unknown): BoardGameData {
  const read = boardGameSchema.safeParse(input);
  if (read.success) return read.data;
  // A misspelt key also leaves the right one missing, and is the more useful of the two to hear of.
  const { issues } = read.error;
  throw faultOf(issues.find(({ code }) => code === 'unrecognized_keys') ?? issues[0], input);
}
