import { tooLarge } from '../errors';
import { compareText, grouped } from '../words';
import { formatDyadic } from './dyadic';
import { birthday, type Compact, type Value } from './value';

/** The longest expression that is read, and so the longest value that is written. */
export const LONGEST_EXPRESSION = 100_000;

function formatCompact({ number, ups, star }: Compact): string {
  const rest =
    (ups > 0 ? '^' : 'v').repeat(Math.abs(ups)) + (star > 1 ? `*${star}` : '*'.repeat(star));
  return number.numerator === 0n && rest !== '' ? rest : formatDyadic(number) + rest;
}

/** In ASCII, with each side's options oldest first. */
export function formatValue(value: Value): string {
  const texts = new Map<Value, string>();
  const days = new Map<Value, bigint>();
  const older = (a: Value, b: Value): number =>
    Number(birthday(a, days) - birthday(b, days)) || compareText(format(a), format(b));
  function format(each: Value): string {
    if (each.compact) return formatCompact(each.compact);
    const text =
      texts.get(each) ??
      `{${each.options.map((side) => [...side].sort(older).map(format).join(',')).join('|')}}`;
    if (text.length > LONGEST_EXPRESSION)
      throw tooLarge(
        `That value takes more than ${grouped(LONGEST_EXPRESSION)} characters to write.`,
      );
    texts.set(each, text);
    return text;
  }
  return format(value);
}

/** As the textbooks print it. */
export function showValue(value: Value): string {
  return formatValue(value).replaceAll('-', '−').replaceAll('^', '↑').replaceAll('v', '↓');
}
