// In a typed list of numbers, a comma may part two of them or group the digits of one.
import { quote } from './errors';
import type { Answers } from './reading';
import { formatList } from './text';

/** Digits in threes, such as 1,000 or 12,345,678. Only a group that begins with 0 may follow a space. */
export const GROUPED = /(?<!\d)[1-9]\d{0,2}(?:,\d{3}| 0\d\d)+(?!\d)/g;
/** Numbers with a comma, and nothing else, between each two. */
const RUN = /\d+(?:,\d+)+/g;
/** Nobody writes a number of a list as 000 or 050. */
export const PADDED_GROUP = /[, ]0\d\d/;

export type ListReading = 'thousands' | 'separate';

/** Whether the text has digits that could be grouped in thousands. 3,4,100 is plainly three numbers. */
function isInDoubt(text: string): boolean {
  const groups: string[] = text.match(GROUPED) ?? [];
  const runs: string[] = text.match(RUN) ?? [];
  return groups.some((group) => PADDED_GROUP.test(group) || runs.includes(group));
}

function numbersIn(text: string): string[] {
  return text.match(/-?\d+/g) ?? [];
}

/** The text written in each of the two ways that have only one meaning. Null if it has only one already. */
export function listReadings(typed: string): Record<ListReading, string> | null {
  const text = typed.normalize('NFKC');
  if (!isInDoubt(text)) return null;
  const spaced = (list: string): string => list.replace(/,(?=\d)/g, ', ');
  const joined = text.replace(GROUPED, (group) => group.replace(/\D/g, ''));
  const parted = text.replace(GROUPED, (group) => group.split(/\D/).map(Number).join(','));
  return { thousands: spaced(joined), separate: spaced(parted) };
}

/** A list that is known to be of separate numbers, written so that it cannot be taken for anything else. */
export function plainList(list: string): string {
  return listReadings(list)?.separate ?? list;
}

/** A `fits` for `settleList`, where there must be so many numbers, if a count is given. */
export function hasCount(count: number | undefined): (list: string) => boolean {
  return (list) => count === undefined || numbersIn(list).length === count;
}

/**
 * What a user has typed, written so as to have one meaning. `fits` says whether a reading can stand
 * in this place, and nothing is asked where that settles it. Otherwise the question is thrown.
 */
export function settleList(
  typed: string,
  answers: Answers,
  fits: (list: string) => boolean,
): string {
  const readings = listReadings(typed);
  if (!readings) return typed;
  const fitsAsThousands = fits(readings.thousands);
  const fitsAsSeparate = fits(readings.separate);
  const isPadded = PADDED_GROUP.test(typed.normalize('NFKC'));
  if (fitsAsThousands && !fitsAsSeparate) return readings.thousands;
  if (fitsAsSeparate && !fitsAsThousands && !isPadded) return readings.separate;

  const preview = (name: ListReading) => (): { words: string } => ({
    words: formatList(numbersIn(readings[name])),
  });
  const chosen = answers.choose(`Does ${quote(typed)} hold thousands, or separate numbers?`, [
    { name: 'thousands', label: 'Thousands', preview: preview('thousands') },
    { name: 'separate', label: 'Separate numbers', preview: preview('separate') },
  ]);
  return readings[chosen];
}
