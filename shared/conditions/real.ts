// The numbers of conditions. Whole numbers, decimals and fractions are exact at any size. A condition
// runs at millions of positions, so each is held in the quickest form that has room for it.
import { Fraction, readExact } from '../core/fraction';

/** A number that is absent, such as a draw's distance. Every comparison with it is false. */
export const ABSENT = NaN;

/** A fraction of two safe integers that is not whole. `below` is positive. It need not be in lowest terms. */
class Ratio {
  constructor(
    readonly above: number,
    readonly below: number,
  ) {}
}

/**
 * A plain number is exact if it is a safe integer, and is otherwise absent or rounded, as a square
 * root is. A `Fraction` holds whatever is exact but too long for the other forms.
 */
export type Real = number | Ratio | Fraction;

/** Two numbers are equal if one is rounded and they differ by no more than this share. */
const ROUNDING_ERROR = 2 ** -50;
/** A power of about 1,200 digits. */
const MAX_POWER_BITS = 4000;
/** A decimal of up to so many digits is held in a double without loss. */
const FAITHFUL_DIGITS = 15;

export function isReal(value: unknown): value is Real {
  return typeof value === 'number' || value instanceof Ratio || value instanceof Fraction;
}

/** Whether it fits 32 bits. Nearly every number does, so each operation first tries this, in a function short enough to inline. */
export function isSmallWhole(a: Real): a is number {
  return typeof a === 'number' && (a | 0) === a;
}

function isInexact(a: Real): boolean {
  return typeof a === 'number' && !Number.isSafeInteger(a);
}

function isNear(a: number, b: number): boolean {
  return Math.abs(a - b) <= ROUNDING_ERROR * Math.min(Math.abs(a), Math.abs(b));
}

/** A result in floating point. One that is whole but for its rounding becomes whole. */
function rounded(result: number): number {
  if (!Number.isFinite(result)) return ABSENT;
  const whole = Math.round(result);
  return isNear(result, whole) ? whole : result;
}

function ratio(above: number, below: number): Real {
  return above % below === 0 ? above / below : new Ratio(above, below);
}

function aboveOf(a: number | Ratio): number {
  return typeof a === 'number' ? a : a.above;
}

function belowOf(a: number | Ratio): number {
  return typeof a === 'number' ? 1 : a.below;
}

function toFloat(a: Real): number {
  return a instanceof Fraction ? a.valueOf() : aboveOf(a) / belowOf(a);
}

/** `a` must be exact. */
function toFraction(a: Real): Fraction {
  return a instanceof Fraction ? a : new Fraction(BigInt(aboveOf(a)), BigInt(belowOf(a)));
}

/** A number that was rounded becomes a decimal of six places. Null if it is absent. */
export function nearestFraction(a: Real): Fraction | null {
  if (typeof a !== 'number' || Number.isInteger(a)) return toFraction(a);
  return Number.isFinite(a) ? new Fraction(BigInt(Math.round(a * 1e6)), 1_000_000n) : null;
}

export function fromFraction(a: Fraction): Real {
  const above = Number(a.s * a.n);
  const below = Number(a.d);
  return Number.isSafeInteger(above) && Number.isSafeInteger(below) ? ratio(above, below) : a;
}

/** A number from a user's own position. A short decimal is exact, and a long one, such as 1/3 leaves, is rounded. */
export function fromFloat(value: number): Real {
  if (Number.isInteger(value) || Number(value.toPrecision(FAITHFUL_DIGITS)) !== value) return value;
  const exact = readExact(String(value));
  return typeof exact === 'string' ? value : fromFraction(exact);
}

/** Null unless it is whole. */
export function toBigInt(a: Real): bigint | null {
  if (a instanceof Fraction) return a.d === 1n ? a.s * a.n : null;
  return typeof a === 'number' && Number.isInteger(a) ? BigInt(a) : null;
}

export function negate(a: Real): Real {
  if (typeof a === 'number') return -a;
  return a instanceof Ratio ? new Ratio(-a.above, a.below) : a.neg();
}

export function add(a: Real, b: Real): Real {
  return isSmallWhole(a) && isSmallWhole(b) ? a + b : addAny(a, b);
}

function addAny(a: Real, b: Real): Real {
  if (isInexact(a) || isInexact(b)) {
    const x = toFloat(a);
    const y = toFloat(b);
    return isNear(x, -y) ? 0 : rounded(x + y);
  }
  if (!(a instanceof Fraction || b instanceof Fraction)) {
    const first = aboveOf(a) * belowOf(b);
    const second = aboveOf(b) * belowOf(a);
    const below = belowOf(a) * belowOf(b);
    if (Number.isSafeInteger(Math.abs(first) + Math.abs(second)) && Number.isSafeInteger(below))
      return ratio(first + second, below);
  }
  return fromFraction(toFraction(a).add(toFraction(b)));
}

export function subtract(a: Real, b: Real): Real {
  return isSmallWhole(a) && isSmallWhole(b) ? a - b : addAny(a, negate(b));
}

export function multiply(a: Real, b: Real): Real {
  const isSmall = isSmallWhole(a) && isSmallWhole(b) && isSmallWhole(a * b);
  return isSmall ? a * b : multiplyAny(a, b);
}

function multiplyAny(a: Real, b: Real): Real {
  if (isInexact(a) || isInexact(b)) return rounded(toFloat(a) * toFloat(b));
  if (!(a instanceof Fraction || b instanceof Fraction)) {
    const above = aboveOf(a) * aboveOf(b);
    const below = belowOf(a) * belowOf(b);
    if (Number.isSafeInteger(above) && Number.isSafeInteger(below)) return ratio(above, below);
  }
  return fromFraction(toFraction(a).mul(toFraction(b)));
}

export function divide(a: Real, b: Real): Real {
  if (b === 0) return ABSENT;
  if (isSmallWhole(a) && isSmallWhole(b) && b > 0) return ratio(a, b);
  if (isInexact(a) || isInexact(b)) return rounded(toFloat(a) / toFloat(b));
  if (b instanceof Fraction) return multiply(a, b.inverse());
  const above = aboveOf(b);
  return multiply(a, ratio(Math.sign(above) * belowOf(b), Math.abs(above)));
}

export function floor(a: Real): Real {
  if (typeof a === 'number') return Math.floor(a);
  if (a instanceof Fraction) return fromFraction(a.floor());
  const rest = a.above % a.below;
  return (a.above - rest) / a.below - (rest < 0 ? 1 : 0);
}

export function squareRoot(a: Real): Real {
  return rounded(Math.sqrt(toFloat(a)));
}

/** Null if it is too long to work out exactly. */
export function power(base: Real, exponent: Real): Real | null {
  if (Number.isNaN(base)) return ABSENT;
  const count = toBigInt(exponent);
  if (count === null || isInexact(base)) return rounded(toFloat(base) ** toFloat(exponent));
  if (base === -1) return count % 2n === 0n ? 1 : -1;
  if (base === 0 || base === 1) return rounded(base ** Math.sign(toFloat(exponent)));
  if (typeof base === 'number' && typeof exponent === 'number' && exponent >= 0) {
    const whole = base ** exponent;
    if (Number.isSafeInteger(whole)) return whole;
  }
  const { s, n, d } = toFraction(base);
  const size = count < 0n ? -count : count;
  if (size * BigInt((n > d ? n : d).toString(2).length - 1) > MAX_POWER_BITS) return null;
  const raised = new Fraction((s * n) ** size, d ** size);
  return fromFraction(count < 0n ? raised.inverse() : raised);
}

/** Negative, 0 or positive as `a` is less than, equal to or more than `b`. NaN if either is absent. */
export function compare(a: Real, b: Real): number {
  if (isSmallWhole(a) && isSmallWhole(b)) return a - b;
  return Number.isNaN(a) ? NaN : compareAny(a, b);
}

function compareAny(a: Real, b: Real): number {
  if (isInexact(a) || isInexact(b)) {
    const x = toFloat(a);
    const y = toFloat(b);
    return isNear(x, y) ? 0 : x - y;
  }
  const difference = subtract(a, b);
  return difference instanceof Fraction ? Number(difference.s) : aboveOf(difference);
}
