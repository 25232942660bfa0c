import { quote, tooLarge } from '../../core/errors';
import { DEEPEST } from '../../values/algebra/algebra';
import { dyadic, plus, ZERO, type Dyadic } from '../../values/algebra/dyadic';
import type { Compact } from '../../values/algebra/value';
import { formatCount } from '../../core/text';
import type { Scanner } from './scanner';

const MAX_DIGITS = 1000;
const MAX_POWER = 3000;
/** Nim-sums are taken on 32-bit integers. */
const MAX_STAR = 2 ** 31 - 1;

const NUMBER = /(?:(\d+)\s+(?=\d+\s*\/))?(\d*\.\d+|\d+)(?:\s*\/\s*(\d+)(?:\^(\d+))?)?/y;
const ARROW = /\^|up|down|v/y;
const STAR = /(?:\*|star)\s*(\d*)/y;

function gcd(a: bigint, b: bigint): bigint {
  let larger = a;
  let smaller = b;
  while (smaller !== 0n) {
    const rest = larger % smaller;
    larger = smaller;
    smaller = rest;
  }
  return larger;
}

function readNumber(scanner: Scanner): Dyadic | null {
  scanner.peek();
  const { at } = scanner;
  const match: (string | undefined)[] | null = scanner.take(NUMBER);
  if (!match) return null;
  const [written = '', whole = '0', above = '', below = '1', power = '1'] = match;
  if (Math.max(whole.length, above.length, below.length) > MAX_DIGITS)
    throw scanner.fault(`a number is limited to ${formatCount(MAX_DIGITS)} digits`, at, tooLarge);
  if (Number(power) > 1 && Number(power) * (BigInt(below).toString(2).length - 1) > MAX_POWER)
    throw scanner.fault(`a power is limited to 2^${MAX_POWER}`, at, tooLarge);
  if (BigInt(below) === 0n) throw scanner.fault('nothing can be divided by 0', at);
  const places = above.split('.').at(1)?.length ?? 0;
  const numerator = BigInt(above.replace('.', ''));
  const denominator = (below === '1' ? 1n : BigInt(below) ** BigInt(power)) * 10n ** BigInt(places);
  const common = gcd(numerator, denominator);
  const lowest = denominator / common;
  if ((lowest & (lowest - 1n)) !== 0n) {
    throw scanner.fault(
      `${quote(written)} is not dyadic. A game with finitely many positions can be worth only a fraction whose denominator is a power of two, such as 3/8`,
      at,
    );
  }
  return plus(dyadic(BigInt(whole)), dyadic(numerator / common, lowest.toString(2).length - 1));
}

/** A number, arrows and a star, in that order and each optional: `1/2^*3`. Null if there is none. */
export function readLiteral(scanner: Scanner): (Compact & { numbered: boolean }) | null {
  scanner.peek();
  const start = scanner.at;
  const number = readNumber(scanner);
  let ups = 0;
  for (let arrow = scanner.take(ARROW); arrow; arrow = scanner.take(ARROW))
    ups += /\^|up/.test(arrow[0]) ? 1 : -1;
  if (Math.abs(ups) > DEEPEST)
    throw scanner.fault(`arrows are limited to ${DEEPEST} in a row`, start, tooLarge);
  const digits = scanner.take(STAR)?.[1];
  const star = digits === undefined ? 0 : Number(digits || 1);
  if (star > MAX_STAR) throw scanner.fault(`a nimber is limited to *${MAX_STAR}`, start, tooLarge);
  if (scanner.at === start) return null;
  return { number: number ?? ZERO, ups, star, numbered: number !== null };
}
