import { z } from 'zod';
import { badInput, quoted } from '../../model/errors';
import { playerLetter, type Side } from '../../model/game';
import { optionWords } from '../../model/options';

export const MOST_NUMBER = 1_000_000_000;
const LONGEST_LIST = 40;

/** The numbers of a list such as "3,4,5", "(3, 4, 5)" or "3 4 5", or what is wrong with it. */
function readNumbers(text: string): number[] | string {
  const words = text
    .normalize('NFKC')
    .trim()
    .replace(/^[([](.*)[)\]]$/, '$1')
    .trim()
    .split(/\s*[,;×x]\s*|\s+/);
  if (words.join('') === '') return 'it is empty';
  if (words.length > LONGEST_LIST) return `it has more than ${LONGEST_LIST} numbers`;
  for (const word of words) {
    if (word === '') return 'a number is missing';
    if (/^[-−]\d+$/.test(word)) return `${word} is negative`;
    if (!/^\d+$/.test(word)) return `${quoted(word)} is not a whole number`;
    if (Number(word) > MOST_NUMBER) return `${quoted(word)} is more than ${MOST_NUMBER}`;
  }
  return words.map(Number);
}

/** Says what is wrong with a list for one game, if anything. */
export type Check = (numbers: number[]) => string | undefined;

export function exactly(count: number): Check {
  return ({ length }) =>
    length === count
      ? undefined
      : `it needs ${count} number${count === 1 ? '' : 's'}, and has ${length}`;
}

/** An option that is a list of numbers, held as its text. */
export function listOption(
  label: string,
  help: string,
  example: string,
  check?: Check,
): z.ZodDefault<z.ZodString> {
  return z
    .string()
    .superRefine((text, context) => {
      const numbers = readNumbers(text);
      const fault = typeof numbers === 'string' ? numbers : check?.(numbers);
      if (fault === undefined) return;
      context.addIssue({
        code: 'custom',
        message: `${label} cannot be ${quoted(text)}: ${fault}. Write it like ${example}.`,
      });
    })
    .overwrite((text) => String(readNumbers(text)))
    .default(example)
    .register(optionWords, { label, help });
}

/** The numbers of a list option that has been checked. */
export function numbersOf(list: string): number[] {
  return list.split(',').map(Number);
}

export function sizeOption(
  label: string,
  help: string,
  size: number,
  least = 1,
): z.ZodDefault<z.ZodInt> {
  return z.int().min(least).max(MOST_NUMBER).default(size).register(optionWords, { label, help });
}

export const misere = z.boolean().default(false).register(optionWords, {
  label: 'Misère',
  help: 'The usual loser wins.',
});

export function endingWords(rules: { misere: boolean }): string {
  return `Whoever cannot move ${rules.misere ? 'wins' : 'loses'}.`;
}

export function formatNumbers(numbers: readonly number[], mover?: Side): string {
  return `${mover === undefined ? '' : `${playerLetter(mover)} `}${numbers.join(',')}`;
}

/** A position: its numbers, after the mover's letter if one is given. */
export function parseNumbers(
  text: string,
  example: string,
  check?: Check,
): { numbers: number[]; mover?: Side } {
  const letter = /^\s*([AB])(?![a-z])\s*:?/i.exec(text);
  const numbers = readNumbers(text.slice(letter?.[0].length));
  const fault = typeof numbers === 'string' ? numbers : check?.(numbers);
  if (typeof numbers === 'string' || fault !== undefined) {
    throw badInput(`${quoted(text)} is not a position: ${fault ?? ''}. Write it like ${example}.`);
  }
  return { numbers, mover: letter ? (letter[1].toUpperCase() === 'A' ? 0 : 1) : undefined };
}
