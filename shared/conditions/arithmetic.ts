import { ABSENT } from './vocabulary';

// The arithmetic of conditions. Where there is no answer, as in dividing by 0, the result is absent.

type Binary = (a: number, b: number) => number;

function finite(result: number): number {
  return Number.isFinite(result) ? result : ABSENT;
}

/** As in mathematics, -1 mod 4 is 3. */
function mod(a: number, b: number): number {
  return a - b * Math.floor(a / b);
}

function gcd(a: number, b: number): number {
  if (!Number.isInteger(a) || !Number.isInteger(b)) return ABSENT;
  return b === 0 ? Math.abs(a) : gcd(b, a % b);
}

function xor(a: number, b: number): number {
  if ((a | 0) === a && (b | 0) === b) return a ^ b;
  return Number.isInteger(a) && Number.isInteger(b) ? Number(BigInt(a) ^ BigInt(b)) : ABSENT;
}

export const OF_TWO = new Map<string, Binary>([
  ['+', (a, b) => a + b],
  ['-', (a, b) => a - b],
  ['*', (a, b) => a * b],
  ['/', (a, b) => finite(a / b)],
  ['**', (a, b) => (Number.isNaN(a) ? ABSENT : finite(a ** b))],
  ['mod', mod],
]);

export const OF_ONE = new Map<string, { apply: (a: number) => number; about: string }>([
  ['abs', { apply: Math.abs, about: 'a number without its sign' }],
  ['floor', { apply: Math.floor, about: 'a number rounded down' }],
  ['sqrt', { apply: Math.sqrt, about: 'the square root' }],
]);

/** Each takes lists or several numbers, and joins them one by one to `empty`. */
export const OF_MANY = new Map<string, { join: Binary; empty: number; about: string }>([
  ['sum', { join: (a, b) => a + b, empty: 0, about: 'the total' }],
  ['min', { join: Math.min, empty: Infinity, about: 'the least' }],
  ['max', { join: Math.max, empty: -Infinity, about: 'the greatest' }],
  ['xor', { join: xor, empty: 0, about: 'the nim-sum' }],
  ['gcd', { join: gcd, empty: 0, about: 'the greatest common divisor' }],
]);

export const ORDERINGS = new Map<string, (a: number, b: number) => boolean>([
  ['<', (a, b) => a < b],
  ['<=', (a, b) => a <= b],
  ['>', (a, b) => a > b],
  ['>=', (a, b) => a >= b],
]);

export const PHI = (1 + Math.sqrt(5)) / 2;
