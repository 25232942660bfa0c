import { Fraction } from '../core/fraction';
import {
  ABSENT,
  add,
  compare,
  divide,
  floor,
  fromFraction,
  isSmallWhole,
  multiply,
  negate,
  squareRoot,
  subtract,
  toBigInt,
  type Real,
} from './real';

// The arithmetic of conditions. Where there is no answer, as in dividing by 0, the result is absent.

type Binary = (a: Real, b: Real) => Real;

/** As in mathematics, -1 mod 4 is 3. */
function mod(a: Real, b: Real): Real {
  if (isSmallWhole(a) && isSmallWhole(b)) return a - b * Math.floor(a / b);
  if (Number.isNaN(a)) return ABSENT;
  return subtract(a, multiply(b, floor(divide(a, b))));
}

/** An operation that only whole numbers have, from its forms for 32 bits and for any size. */
function onWholes(
  small: (a: number, b: number) => number,
  large: (a: bigint, b: bigint) => Fraction,
): Binary {
  return (a, b) => {
    if (isSmallWhole(a) && isSmallWhole(b)) return small(a, b);
    const first = toBigInt(a);
    const second = toBigInt(b);
    return first === null || second === null ? ABSENT : fromFraction(large(first, second));
  };
}

function euclid(a: number, b: number): number {
  return b === 0 ? Math.abs(a) : euclid(b, a % b);
}

const gcd = onWholes(euclid, (a, b) => new Fraction(a).gcd(b));
const xor = onWholes(
  (a, b) => a ^ b,
  (a, b) => new Fraction(a ^ b),
);

function min(a: Real, b: Real): Real {
  if (typeof a === 'number' && typeof b === 'number') return Math.min(a, b);
  return Number.isNaN(a) || compare(a, b) < 0 ? a : b;
}

function max(a: Real, b: Real): Real {
  if (typeof a === 'number' && typeof b === 'number') return Math.max(a, b);
  return Number.isNaN(a) || compare(a, b) > 0 ? a : b;
}

export const OF_TWO = new Map<string, Binary>([
  ['+', add],
  ['-', subtract],
  ['*', multiply],
  ['/', divide],
  ['mod', mod],
]);

export const OF_ONE = new Map<string, { apply: (a: Real) => Real; about: string }>([
  [
    'abs',
    { apply: (a) => (compare(a, 0) < 0 ? negate(a) : a), about: 'a number without its sign' },
  ],
  ['floor', { apply: floor, about: 'a number rounded down' }],
  ['sqrt', { apply: squareRoot, about: 'the square root' }],
]);

/** Each takes lists or several numbers, and joins them one by one to `empty`. */
export const OF_MANY = new Map<string, { join: Binary; empty: number; about: string }>([
  ['sum', { join: add, empty: 0, about: 'the total' }],
  ['min', { join: min, empty: Infinity, about: 'the least' }],
  ['max', { join: max, empty: -Infinity, about: 'the greatest' }],
  ['xor', { join: xor, empty: 0, about: 'the nim-sum' }],
  ['gcd', { join: gcd, empty: 0, about: 'the greatest common divisor' }],
]);

export const ORDERINGS = new Map<string, (a: Real, b: Real) => boolean>([
  ['<', (a, b) => compare(a, b) < 0],
  ['<=', (a, b) => compare(a, b) <= 0],
  ['>', (a, b) => compare(a, b) > 0],
  ['>=', (a, b) => compare(a, b) >= 0],
]);

export const PHI = (1 + Math.sqrt(5)) / 2;
