import type { z } from 'zod';
import { badInput, quote } from '../../core/errors';
import {
  choiceOption,
  MAX_WHOLE,
  switchOption,
  textOption,
  wholeOption,
  type Rules,
} from '../../core/options';
import { capitalise, formatCount, formatList } from '../../core/text';

/** An option as a user's rules declare it: by its usual value, or for a choice by the list of them. */
export type OwnOption = number | boolean | string | number[] | string[];

export type OwnOptions = Record<string, OwnOption>;

const MAX_OPTIONS = 20;
/**
 * The rule of a user's game that holds their answers about its file, if there are any. The options
 * that rules declare begin with a letter, so none has this name.
 */
export const READ_RULE = '_read';
/** The options that all own rules have. */
export const RESERVED_OPTIONS = ['source', 'misere', 'moveLimit', READ_RULE];
const NUMBER_LIST = /^[\s[(]*(?:-?\d+(?:[\s,]+-?\d+)*)?[\s\])]*$/;

function isWhole(value: unknown): value is number {
  return Number.isInteger(value) && Math.abs(Number(value)) <= MAX_WHOLE;
}

function isChoice(value: unknown): value is string[] {
  return (
    Array.isArray(value) && value.length > 0 && value.every((each) => typeof each === 'string')
  );
}

/** What is wrong with one declared option, as the end of a sentence. Null if nothing is. */
export function faultInOption(name: string, value: unknown, index: number): string | null {
  if (index >= MAX_OPTIONS) return `has more than ${MAX_OPTIONS} entries, which is the limit.`;
  if (!/^[A-Za-z]\w{0,39}$/.test(name))
    return `has the name ${quote(name)}. A name is plain letters and digits, such as heap or mostTaken.`;
  if (RESERVED_OPTIONS.includes(name) || name in Object.prototype)
    return `cannot have ${quote(name)}, as Plyscope uses that name itself. Choose another.`;
  if (isChoice(value))
    return new Set(value).size === value.length ? null : `has a choice twice in ${name}.`;
  if (typeof value === 'boolean' || typeof value === 'string' || isWhole(value)) return null;
  if (Array.isArray(value) && value.every(isWhole)) return null;
  const kinds = [
    `a whole number up to ${formatCount(MAX_WHOLE)}`,
    'true or false',
    'a text',
    'a list of whole numbers',
    'a list of texts to choose from',
  ];
  return `gives ${name} the value ${quote(JSON.stringify(value))}. It must be ${formatList(kinds, 'or')}.`;
}

/** "most taken", for mostTaken or most_taken. A capital that begins no word stays, as in "max N". */
function wordsOf(name: string): string {
  return name
    .replace(/(?<=[a-z\d])[A-Z](?=[a-z])/g, (letter) => ` ${letter.toLowerCase()}`)
    .replace(/(?<=[a-z\d]{2})(?=[A-Z])/g, ' ')
    .replaceAll('_', ' ');
}

/** An option's name in words. It stays as written if it is a symbol, such as n, or would read like another's. */
function labelOf(name: string, options: OwnOptions): string {
  const inWords = (each: string): string => capitalise(wordsOf(each));
  const alike = Object.keys(options).filter((other) => inWords(other) === inWords(name));
  return /^\p{Ll}{2}/u.test(name) && alike.length === 1 ? inWords(name) : name;
}

function schemaOf(name: string, label: string, usual: OwnOption): z.ZodType<Rules[string]> {
  const help = `The option ${name} of these rules.`;
  if (typeof usual === 'boolean') return switchOption(label, help, usual);
  if (typeof usual === 'number')
    return wholeOption(label, help, usual, [usual < 0 ? -MAX_WHOLE : 0, MAX_WHOLE]);
  if (isChoice(usual)) return choiceOption(usual, { label, help });
  return textOption({ label, help, list: Array.isArray(usual) ? {} : undefined }, String(usual));
}

export function ownOptionsShape(options: OwnOptions): Record<string, z.ZodType<Rules[string]>> {
  return Object.fromEntries(
    Object.entries(options).map(([name, usual]) => [
      name,
      schemaOf(name, labelOf(name, options), usual),
    ]),
  );
}

/** The options' values as the rules take them, where a list of numbers is no longer text. */
export function valuesForRules(options: OwnOptions, rules: Rules): Record<string, unknown> {
  const entries = Object.entries(options).map(([name, usual]): [string, unknown] => {
    if (!Array.isArray(usual) || isChoice(usual)) return [name, rules[name]];
    const text = String(rules[name]).normalize('NFKC');
    if (!NUMBER_LIST.test(text))
      throw badInput(
        `The option ${name} cannot be ${quote(text)}: it must be whole numbers, such as 1,3,4.`,
      );
    return [name, (text.match(/-?\d+/g) ?? []).map(Number)];
  });
  return Object.fromEntries(entries);
}

/** Such as “With heap 200 and most 3.” */
export function optionsInWords(options: OwnOptions, rules: Rules): string[] {
  const each = Object.keys(options).map((name) => {
    const value = rules[name];
    if (typeof value === 'boolean') return `${wordsOf(name)} ${value ? 'on' : 'off'}`;
    return `${wordsOf(name)} ${value}`;
  });
  return each.length > 0 ? [`With ${formatList(each)}.`] : [];
}
