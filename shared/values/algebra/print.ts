import { tooLarge } from '../../core/errors';
import { LONGEST_EXPRESSION } from '../../core/limits';
import { abridge, compareText, formatCount } from '../../core/text';
import { formatDyadic } from './dyadic';
import { birthday, type Compact, type Value } from './value';

function formatCompact({ number, ups, star }: Compact): string {
  const rest =
    (ups > 0 ? '^' : 'v').repeat(Math.abs(ups)) + (star > 1 ? `*${star}` : '*'.repeat(star));
  return number.numerator === 0n && rest !== '' ? rest : formatDyadic(number) + rest;
}

function writer(): {
  format: (value: Value) => string;
  sorted: (values: readonly Value[]) => Value[];
} {
  const texts = new Map<Value, string>();
  const days = new Map<Value, bigint>();
  const sorted = (values: readonly Value[]): Value[] =>
    [...values].sort(
      (a, b) => Number(birthday(a, days) - birthday(b, days)) || compareText(format(a), format(b)),
    );
  function format(value: Value): string {
    if (value.compact) return formatCompact(value.compact);
    const text =
      texts.get(value) ??
      `{${value.options.map((side) => sorted(side).map(format).join(',')).join('|')}}`;
    // Cutting it here keeps a value that shares its options from being spelled out without end.
    texts.set(value, text.slice(0, LONGEST_EXPRESSION + 1));
    return texts.get(value) ?? text;
  }
  return { format, sorted };
}

export function oldestFirst(values: readonly Value[]): Value[] {
  return writer().sorted(values);
}

/** In ASCII, with each side's options oldest first. */
export function formatValue(value: Value): string {
  const text = writer().format(value);
  if (text.length <= LONGEST_EXPRESSION) return text;
  throw tooLarge(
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

/** For people, and so cut short where `formatValue` would refuse. */
export function showValue(value: Value): string {
  return typeset(abridge(writer().format(value), LONGEST_EXPRESSION));
}
