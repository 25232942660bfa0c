import type { z } from 'zod';
import { pluralise } from '../../core/text';
import { Misreading, quote, readPosition } from '../../core/errors';
import { MAX_WHOLE, switchOption, textOption } from '../../core/options';
import { playerLetter, type Side } from '../../core/players';
import type { Coordinate } from '../../graph/model/game';

const LONGEST_LIST = 40;

export type Numbers = readonly number[];

export function sum(numbers: Numbers): number {
  return numbers.reduce((total, each) => total + each, 0);
}

export function nimSum(numbers: Numbers): number {
  return numbers.reduce((total, each) => total ^ each, 0);
}

/** The numbers of a list such as "3,4,5", "(3, 4, 5)" or "3 4 5". Throws a `Misreading`. */
export function readNumbers(text: string, check?: Check, longest = LONGEST_LIST): number[] {
  const words = text
    .normalize('NFKC')
    .trim()
    .replace(/^[([](.*)[)\]]$/, '$1')
    .trim()
    .split(/\s*[,;×x]\s*|\s+/i);
  if (words.join('') === '') throw new Misreading('it is empty');
  if (words.length > longest) throw new Misreading(`it has more than ${longest} numbers`);
  for (const word of words) {
    if (word === '') throw new Misreading('a number is missing');
    if (/^[-−]\d+$/.test(word)) throw new Misreading(`${word} is negative`);
    if (!/^\d+$/.test(word)) throw new Misreading(`${quote(word)} is not a whole number`);
    if (Number(word) > MAX_WHOLE) throw new Misreading(`${quote(word)} is more than ${MAX_WHOLE}`);
  }
  const numbers = words.map(Number);
  const fault = check?.(numbers);
  if (fault !== undefined) throw new Misreading(fault);
  return numbers;
}

/** Says what is wrong with a list for one game, if anything. */
export type Check = (numbers: number[]) => string | undefined;

export function exactly(count: number): Check {
  const needed = pluralise(count, 'number');
  return ({ length }) => (length === count ? undefined : `it needs ${needed}, and has ${length}`);
}

/** For the two sizes of a board or a bar. */
export const boardSizes: Check = (sizes) =>
  exactly(2)(sizes) ??
  (sizes.includes(0) ? 'it is empty, and needs at least one row and one column' : undefined);

interface ListLimits {
  count?: number;
  check?: Check;
}

/** An option that is a list of numbers, held as its text. `count` is how many it must have. */
export function listOption(
  label: string,
  help: string,
  example: string,
  { count, check = count === undefined ? undefined : exactly(count) }: ListLimits = {},
): z.ZodDefault<z.ZodString> {
  const respell = (text: string): string => String(readNumbers(text, check));
  return textOption({ label, help, list: { count } }, example, respell);
}

/** The numbers of a list option that has been checked. */
export function numbersOf(list: string): number[] {
  return list.split(',').map(Number);
}

export function misereOption(usual: boolean): z.ZodDefault<z.ZodBoolean> {
  return switchOption('Misère', 'The usual loser wins.', usual);
}

export const misere = misereOption(false);

export const MISERE_HAS_NO_VALUES =
  'Grundy values hold only in normal play, where whoever cannot move loses, and this is misère play.';

export function endingWords(rules: { misere: boolean }): string {
  return `Whoever cannot move ${rules.misere ? 'wins' : 'loses'}.`;
}

export function withMover(text: string, mover?: Side): string {
  return mover === undefined ? text : `${playerLetter(mover)} ${text}`;
}

export function withoutMover(text: string): { rest: string; mover?: Side } {
  const letter = /^\s*([AB])(?![a-z])\s*:?/i.exec(text);
  if (!letter) return { rest: text };
  return { rest: text.slice(letter[0].length), mover: letter[1].toUpperCase() === 'A' ? 0 : 1 };
}

export function formatNumbers(numbers: Numbers, mover?: Side): string {
  return withMover(numbers.join(','), mover);
}

export function listCoordinate(numbers: Numbers): Coordinate {
  return { label: numbers.join(',') || 'none', order: [...numbers] };
}

/** A position: its numbers, after the mover's letter if one is given. */
export function parseNumbers(
  text: string,
  example: string,
  check?: Check,
): { numbers: number[]; mover?: Side } {
  const { rest, mover } = withoutMover(text);
  const numbers = readPosition(text, `Write it like ${example}.`, () => readNumbers(rest, check));
  return { numbers, mover };
}
