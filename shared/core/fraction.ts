import Fraction from 'fraction.js';
import { tooLarge } from './errors';
import { abridge, formatCount } from './text';

export { Fraction };

export const NOUGHT = new Fraction(0);
export const ONE = new Fraction(1);

/** Reducing a fraction takes time that grows with the square of its length. */
export const MAX_DIGITS = 1200;
const TOO_LONG = 10n ** BigInt(MAX_DIGITS);
const TOO_MANY_DIGITS = `has more than ${formatCount(MAX_DIGITS)} digits`;

const NUMBER = /^([+-]?)(?:(\d+)\/(\d+)|(?=\.?\d)(\d*)(?:\.(\d*))?(?:e([+-]?\d{1,4}))?)$/i;
const MIXED_NUMBER = /^([+-]?)(\d+) (\d+\/\d+)$/;

/** Reads `3`, `-1/18`, `1 1/2`, `.80` or `1e-3`, or says what is wrong with the text. */
export function readExact(typed: string): Fraction | string {
  // A space means nothing after the sign or beside the stroke.
  const text = typed
    .replace('−', '-')
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/^([+-]) /, '$1')
    .replace(/ ?\/ ?/, '/');
  const mixed = MIXED_NUMBER.exec(text);
  if (mixed) return readMixed(mixed);
  if (/\d \d/.test(text))
    return 'has a space between its digits. Write one number, such as 23, 2/3 or 1 1/2';
  return readUnspaced(text);
}

function readMixed([text, sign, wholeText, partText]: string[]): Fraction | string {
  if (text.length > MAX_DIGITS) return TOO_MANY_DIGITS;
  const part = readUnspaced(partText);
  if (typeof part === 'string') return part;
  if (part.gte(ONE)) return 'is not a mixed number such as 1 1/2, as its fraction is 1 or more';
  const size = part.add(new Fraction(BigInt(wholeText)));
  return sign === '-' ? size.neg() : size;
}

function readUnspaced(text: string): Fraction | string {
  const match: (string | undefined)[] | null = NUMBER.exec(text);
  if (!match) return 'is not a number such as 3, -1/18 or 0.25';
  const [, sign, above, below = '1', whole = '', places = '', exponent = '0'] = match;
  const power = Number(exponent) - places.length;
  if (text.length + Math.abs(power) > MAX_DIGITS) return TOO_MANY_DIGITS;
  if (BigInt(below) === 0n) return 'divides by 0';
  const numerator = BigInt(above ?? whole + places) * 10n ** BigInt(Math.max(0, power));
  return new Fraction(
    sign === '-' ? -numerator : numerator,
    BigInt(below) * 10n ** BigInt(Math.max(0, -power)),
  );
}

function checkDenominator(denominator: bigint): void {
  if (denominator < TOO_LONG) return;
  throw tooLarge(
    `The exact fractions here would need more than ${formatCount(MAX_DIGITS)} digits.`,
  );
}

/** The same fraction, unless it has grown past the limit. */
export function checkDigits(value: Fraction): Fraction {
  checkDenominator(value.d);
  return value;
}

export function isZero({ n }: Fraction): boolean {
  return n === 0n;
}

export function total(values: Iterable<Fraction>): Fraction {
  let sum = NOUGHT;
  for (const value of values) sum = checkDigits(sum.add(value));
  return sum;
}

/** The least multiple of a denominator that another divides. */
function commonDenominator(known: bigint, other: bigint): bigint {
  return known % other === 0n ? known : known * new Fraction(known, other).d;
}

/**
 * The sum of each amount times its weight. Reducing a long fraction costs far more than adding or
 * multiplying, so the terms are added over one denominator, and only the sum is reduced.
 */
export function weightedTotal(
  amounts: readonly Fraction[],
  weights: readonly Fraction[],
): Fraction {
  let numerator = 0n;
  let denominator = 1n;
  for (const [index, weight] of weights.entries()) {
    const amount = amounts[index];
    if (isZero(weight) || isZero(amount)) continue;
    const above = amount.s * amount.n * weight.s * weight.n;
    const below = amount.d * weight.d;
    const common = commonDenominator(denominator, below);
    numerator = numerator * (common / denominator) + above * (common / below);
    denominator = common;
    if (denominator >= TOO_LONG) {
      const reduced = checkDigits(new Fraction(numerator, denominator));
      numerator = reduced.s * reduced.n;
      denominator = reduced.d;
    }
  }
  return new Fraction(numerator, denominator);
}

/** For people: with a true minus sign, and as a decimal marked ≈ where the fraction is too long. */
export function showExact(value: Fraction, max = 40): string {
  const exact = value.toFraction();
  const isRounded = exact.length > max && value.d > 1n;
  return abridge(isRounded ? `≈${showRounded(value)}` : exact.replace('-', '−'), max);
}

/** To four places. */
export function showRounded(value: Fraction): string {
  return value.round(4).toString().replace('-', '−');
}

/** Whole numbers in the same proportions, and what they are all over. */
export function overOneDenominator(values: readonly Fraction[]): {
  wholes: bigint[];
  denominator: bigint;
} {
  let denominator = 1n;
  for (const { d } of values) {
    denominator = commonDenominator(denominator, d);
    checkDenominator(denominator);
  }
  return { wholes: values.map(({ s, n, d }) => s * n * (denominator / d)), denominator };
}
