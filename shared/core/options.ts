import { z } from 'zod';
import { badInput, quote, unlessMisread } from './errors';
import { formatList, matchName } from './text';

export type OptionValue = number | boolean | string;
export type Rules = Record<string, OptionValue>;

/** The largest number that an option, or a typed list, may hold. */
export const MAX_WHOLE = 1_000_000_000;

interface OptionWords {
  label: string;
  help: string;
  /** The option matters only while another differs from its default. */
  needs?: string;
  /** The values of other options that each leave this one nothing to act on, though the form still shows it. */
  idleWith?: Rules;
  /** It matters only where the sides are Left and Right, which is known once the game is built. */
  partizanOnly?: boolean;
  /** For a text that is a list of numbers: how many it must have, if that is fixed. */
  list?: { count?: number };
  /** What the form calls its choices, if not by their values. */
  choiceLabels?: Partial<Record<string, string>>;
  /** What the form shows in place of 0, where that means that there is none. */
  zero?: string;
  /** It has no control and no flag, as it is set in another way. */
  hidden?: boolean;
}

/** An option as plain data, from which come the form's control and the command line's flag. */
export type OptionField = OptionWords & { name: string } & (
    | { type: 'integer'; default: number; least: number; most: number }
    | { type: 'switch'; default: boolean }
    | { type: 'text'; default: string }
    | { type: 'choice'; default: string; choices: string[] }
  );

/** One part of a long form. `{name}` in its text stands for an option's value. Options that no question has go under the last. */
export interface FormQuestion<Name extends string = string> {
  text: string;
  options: Name[];
}

/** Every option is made by one of the four functions below, which note its words here. */
const optionWords = z.registry<OptionWords>();

export function wholeOption(
  label: string,
  help: string,
  usual: number,
  [min, max] = [1, MAX_WHOLE],
  more: Partial<OptionWords> = {},
): z.ZodDefault<z.ZodInt> {
  return z
    .int()
    .min(min)
    .max(max)
    .default(usual)
    .register(optionWords, { label, help, ...more });
}

export function switchOption(
  label: string,
  help: string,
  usual = false,
  more: Partial<OptionWords> = {},
): z.ZodDefault<z.ZodBoolean> {
  return z
    .boolean()
    .default(usual)
    .register(optionWords, { label, help, ...more });
}

/** The first choice is the usual one. */
export function choiceOption<const Choice extends string>(
  choices: readonly Choice[],
  words: OptionWords,
): z.ZodDefault<z.ZodType<Choice, Choice>> {
  const choice: z.ZodType<Choice, Choice> = z.enum(choices);
  return choice.default(choices[0] as z.util.NoUndefined<Choice>).register(optionWords, words);
}

/** A text that is held as `respell` gives it. That throws a `Misreading`, which `advice` then follows. */
export function textOption(
  words: OptionWords,
  usual: string,
  respell = (text: string): string => text,
  advice = `Write it like ${usual}.`,
): z.ZodDefault<z.ZodString> {
  const checked = z.string().superRefine((text, context) => {
    const refuse = (cause: string): string => {
      const message = `${words.label} cannot be ${quote(text)}: ${cause}. ${advice}`.trim();
      context.addIssue({ code: 'custom', message });
      return text;
    };
    context.value = unlessMisread(() => respell(text), refuse);
  });
  return checked.default(usual).register(optionWords, words);
}

export function describeOptions(schema: z.ZodObject): OptionField[] {
  return Object.entries<z.ZodType>(schema.shape).map(([name, option]): OptionField => {
    const words = optionWords.get(option);
    if (!words || !(option instanceof z.ZodDefault)) {
      throw new Error(`The option ${name} needs a default and its words.`);
    }
    const inner = option.unwrap();
    const value = option.parse(undefined);
    if (inner instanceof z.ZodNumber) {
      const least = inner.minValue ?? 0;
      const most = inner.maxValue ?? Number.MAX_SAFE_INTEGER;
      return { name, ...words, type: 'integer', default: Number(value), least, most };
    }
    if (inner instanceof z.ZodString)
      return { name, ...words, type: 'text', default: String(value) };
    if (inner instanceof z.ZodEnum) {
      const choices = inner.options.map(String);
      return { name, ...words, type: 'choice', default: String(value), choices };
    }
    return { name, ...words, type: 'switch', default: Boolean(value) };
  });
}

/** The option without which this one has no effect, if the rules leave that at its default. */
export function missingNeed(
  { needs }: OptionField,
  rules: Rules,
  fields: readonly OptionField[],
): OptionField | undefined {
  return fields.find((field) => field.name === needs && rules[field.name] === field.default);
}

/** A value as people type it, such as " 7" or "Rollover", in the form that the schema expects. */
export function normaliseValue(field: OptionField, value: OptionValue): OptionValue {
  if (field.type === 'text') return String(value);
  if (typeof value !== 'string') return value;
  const text = value.normalize('NFKC').trim();
  if (field.type === 'integer') return /^[+-]?\d+$/.test(text) ? Number(text) : value;
  if (field.type === 'switch') return ['true', 'false'].includes(text) ? text === 'true' : value;
  return matchName(text, field.choices) ?? value;
}

function describeExpected(field: OptionField): string {
  if (field.type === 'switch') return 'true or false';
  if (field.type === 'text') return `text such as ${field.default}`;
  if (field.type === 'choice') return formatList(field.choices, 'or');
  return `a whole number from ${field.least} to ${field.most}, such as ${field.default}`;
}

/** Checks the given options and fills in the defaults. */
export function parseOptions<S extends z.ZodObject>(schema: S, given: Rules): z.output<S> {
  const fields = new Map(describeOptions(schema).map((field) => [field.name, field]));
  const rules: Rules = {};
  for (const [name, value] of Object.entries(given)) {
    const field = fields.get(name);
    if (!field) {
      throw badInput(
        `There is no option ${quote(name)}. Use ${formatList([...fields.keys()], 'or')}.`,
      );
    }
    rules[name] = normaliseValue(field, value);
  }
  const result = schema.safeParse(rules);
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  const field = fields.get(String(issue.path[0]));
  if (!field || issue.code === 'custom') throw badInput(issue.message);
  const value = quote(String(given[field.name]));
  throw badInput(`${field.label} cannot be ${value}: it must be ${describeExpected(field)}.`);
}
