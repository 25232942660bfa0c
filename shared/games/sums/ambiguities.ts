import { quote } from '../../core/errors';
import { abridge } from '../../core/text';
import type { Warning } from '../../core/warning';
import { dyadic, formatDyadic } from '../../values/algebra/dyadic';
import { readLiteral, type Literal } from './literal';
import { Scanner, type Rewrite } from './scanner';

// Notation that is read one way here, and that other programs or books read in another.

/** Of the places that each have a warning of their own. */
const MAX_PLACES = 4;
const MAX_PRODUCT_DIGITS = 30;
const MAX_POWER_DIGITS = 2;

interface Readings {
  /** How it was read, in notation that has only one meaning. */
  read: string;
  /** What else may have been meant, in words, and how to write that, if it is a value at all. */
  meaning: string;
  other: string | null;
}

/** `3*5`. A space before the star alone, as in `3 *5`, shows that a nimber is meant. */
function asProduct(text: string, { number, star }: Literal): Readings | null {
  const match = /^([\d./]+)(?:\*\s*|\s+\*\s+)\d+$/.exec(text);
  if (!match || text.length > MAX_PRODUCT_DIGITS) return null;
  const product = dyadic(number.numerator * BigInt(star), number.exponent);
  return {
    read: `${match[1]} + *${star}`,
    meaning: `${match[1]} times ${star}`,
    other: formatDyadic(product),
  };
}

/** `2↑`, which in books can be two ups. Programs print `2^`, and always mean 2 + ↑ by it. */
function asMultiple(typed: string): Readings | null {
  const match = /^(\d+)\s*(↑|↓|up|down)\s*([*∗]\d*)?$/i.exec(typed);
  if (!match) return null;
  const [, count, written] = match;
  const star = match.at(3) ?? '';
  const isUp = /↑|up/i.test(written);
  const arrow = isUp ? '↑' : '↓';
  return {
    read: `${count} + ${arrow}${star}`,
    meaning: `${count} times ${arrow}${star && `, plus ${star}`}`,
    other: `${arrow}${count}${star}`,
  };
}

/** `2^10` or `10^3`, which look like the powers that people write. */
function asPower(typed: string): Readings | null {
  const match = /^(2|10)\^(\d+)$/.exec(typed);
  if (!match || match[2].length > MAX_POWER_DIGITS) return null;
  const [, base, exponent] = match;
  return {
    read: `${base} + ^${exponent}, which is ${base} and that many ups`,
    meaning: 'the power',
    other: String(BigInt(base) ** BigInt(exponent)),
  };
}

/** `1/4^3`, which is how CGSuite prints 1/4 and three ups. A power of 2 is too usual to doubt. */
function asFractionWithUps(typed: string): Readings | null {
  const match = /^(\d+\/(\d+))\^(\d+)(\*\d*)?$/.exec(typed);
  if (!match || match[2] === '2') return null;
  const [, fraction, denominator, count] = match;
  return {
    read: `having the denominator ${denominator} to the power ${count}`,
    meaning: `${fraction} and that many ups`,
    other: `${fraction} ^${count}${match.at(4) ?? ''}`,
  };
}

/** `2*-1` or `2*±1`. Plyscope writes `2* - 1`, with a space after the sign. */
function asSignedProduct(text: string): Readings | null {
  const match = /^([\d./]+)\s*\*\s*([-±])(\S.*)$/.exec(text);
  if (!match) return null;
  const [, factor, sign, operand] = match;
  const read = `${factor}* ${sign} ${abridge(operand)}, where ${factor}* is ${factor} + *`;
  const meaning = `${factor} times ${sign}${abridge(operand)}`;
  if (sign === '±' || !/^[\d./]+$/.test(operand))
    return /^\d+$/.test(factor) ? { read, meaning, other: `${factor}*(${sign}${operand})` } : null;

  const [first, second] = [factor, operand].map((each) => readLiteral(new Scanner(each))?.number);
  if (!first || !second) return null;
  const product = dyadic(-first.numerator * second.numerator, first.exponent + second.exponent);
  return { read, meaning, other: `(${formatDyadic(product)})` };
}

/** `2^-1` or `10^-2`. Plyscope writes `2^ - 1`, with a space after the sign. */
function asNegativePower(typed: string): Readings | null {
  const match = /^([1-9]\d*)\s*\^\s*[-−](\d+)$/.exec(typed);
  if (!match || match[2].length > MAX_POWER_DIGITS || typed.length > MAX_PRODUCT_DIGITS)
    return null;
  const [, base, exponent] = match;
  const denominator = BigInt(base) ** BigInt(exponent);
  const isDyadic = (denominator & (denominator - 1n)) === 0n;
  return {
    read: `${base}^ - ${exponent}, where ${base}^ is ${base} + ↑`,
    meaning: 'the power',
    other: isDyadic ? `1/${denominator}` : null,
  };
}

/** Gathers the doubtful places of one expression as it is read, and words a warning about each. */
export class Ambiguities {
  private readonly plusMinuses: Rewrite[] = [];
  private readonly places: Warning[] = [];

  constructor(private readonly scanner: Scanner) {}

  /** A `+-` that stands between two terms. */
  notePlusMinus(at: number): void {
    this.plusMinuses.push({ from: at, to: at + 2, text: '±' });
  }

  /** The literal that has just been read. In braces, `3*5` and `2↑` are as every program prints them. */
  noteLiteral(literal: Literal, from: number, inBraces: boolean): void {
    const { scanner } = this;
    const text = scanner.text.slice(from, scanner.at).trimEnd();
    const to = from + text.length;
    const typed = scanner.typedBetween(from, to);
    let readings = asPower(typed) ?? asFractionWithUps(typed);
    if (!inBraces) readings ??= asProduct(text, literal) ?? asMultiple(typed);
    if (readings) this.note(from, to, readings);
  }

  /** The term that has just been read, with where its sign is and where the term before it began. */
  noteSignedTerm(previousStart: number, signAt: number): void {
    const { scanner } = this;
    const previous = scanner.text.slice(previousStart, signAt);
    const from = previousStart + previous.search(/[^-+\s]/);
    const text = scanner.text.slice(from, scanner.at).trimEnd();
    // The sign must come straight after a number's star or arrow.
    if (!/^[\d./]+\s*[*^]\s*$/.test(text.slice(0, signAt - from))) return;
    const to = from + text.length;
    const readings = asSignedProduct(text) ?? asNegativePower(scanner.typedBetween(from, to));
    if (readings) this.note(from, to, readings);
  }

  /** The `*2` of `{1|0}*2`, which has just been read. */
  noteCopies(from: number, count: number): void {
    const readings = { read: `taking ${count} copies`, meaning: 'a nimber', other: ` + *${count}` };
    this.note(from, this.scanner.at, readings);
  }

  private note(from: number, to: number, { read, meaning, other }: Readings): void {
    const { scanner } = this;
    if (this.places.length >= MAX_PLACES) return;
    const typed = scanner.typedBetween(from, to);
    const reading = `${quote(typed)} was read as ${read}.`;
    if (other === null) {
      const message = `${reading} No game here is worth ${meaning}, since its denominator is not a power of two.`;
      this.places.push({ message });
      return;
    }
    this.places.push({
      message: `${reading} For ${meaning}, write ${other.trim()}.`,
      remedy: {
        label: `Use ${abridge(other.trim(), 20)}`,
        expression: scanner.rewritten([{ from, to, text: other }]),
      },
    });
  }

  warnings(): Warning[] {
    if (this.plusMinuses.length === 0) return this.places;
    const expression = this.scanner.rewritten(this.plusMinuses);
    const plusMinus = {
      message: `Between two terms, “+-” was read as adding a negative. For plus or minus, write ± or “+ +-”, as in ${abridge(expression, 60)}.`,
      remedy: { label: 'Use ±', expression },
    };
    return [plusMinus, ...this.places];
  }
}
