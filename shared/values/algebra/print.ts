import { tooLarge } from '../../core/errors';
import { LONGEST_EXPRESSION } from '../../core/limits';
import { memoize } from '../../core/memoize';
import { abridge, compareText, formatCount } from '../../core/text';
import { formatDyadic } from './dyadic';
import { birthday, type Compact, type Value } from './value';

function formatCompact({ number, ups, star }: Compact): string {
  const rest =
    (ups > 0 ? '^' : 'v').repeat(Math.abs(ups)) + (star > 1 ? `*${star}` : '*'.repeat(star));
  return number.numerator === 0n && rest !== '' ? rest : formatDyadic(number) + rest;
}

/** The text of each value that has been written to its end. */
const wholeTexts = new WeakMap<Value, string>();

const sortedOptions = memoize(({ options }: Value) => options.map(oldestFirst));

/**
 * A value's text if it has up to `room` characters, and otherwise a beginning that has more. A value
 * that shares its options can be small to hold and still far too long to spell out.
 */
function write(value: Value, room: number): string {
  if (value.compact) return formatCompact(value.compact);
  const known = wholeTexts.get(value);
  if (known !== undefined) return known;

  let text = '';
  for (const [side, options] of sortedOptions(value).entries()) {
    text += side === 0 ? '{' : '|';
    for (const [index, option] of options.entries()) {
      if (index > 0) text += ',';
      if (text.length <= room) text += write(option, room - text.length);
      if (text.length > room) return text;
    }
  }
  text += '}';
  wholeTexts.set(value, text);
  return text;
}

/** Writes little more of the two than it takes to tell them apart. */
function compareWritten(a: Value, b: Value): number {
  for (let room = 64; ; room = Math.min(8 * room, LONGEST_EXPRESSION)) {
    const order = compareText(write(a, room).slice(0, room), write(b, room).slice(0, room));
    if (order !== 0 || room === LONGEST_EXPRESSION) return order;
  }
}

export function oldestFirst(values: readonly Value[]): Value[] {
  return [...values].sort((a, b) => Number(birthday(a) - birthday(b)) || compareWritten(a, b));
}

/** In ASCII, with each side's options oldest first. */
export function formatValue(value: Value): string {
  const text = write(value, LONGEST_EXPRESSION);
  if (text.length <= LONGEST_EXPRESSION) return text;
  throw tooLongToWrite();
}

export function tooLongToWrite(): Error {
  return tooLarge(
    `That value takes more than ${formatCount(LONGEST_EXPRESSION)} characters to write.`,
  );
}

/** A value's ASCII as the textbooks print it. */
export function typeset(ascii: string): string {
  return ascii.replaceAll('-', '−').replaceAll('^', '↑').replaceAll('v', '↓');
}

export function untypeset(shown: string): string {
  return shown.replaceAll('−', '-').replaceAll('↑', '^').replaceAll('↓', 'v');
}

/** For people, and so cut short after `max` characters. */
export function showValue(value: Value, max = LONGEST_EXPRESSION): string {
  return typeset(abridge(write(value, max), max));
}
