import { dyadicOf } from '../../algebra/thermograph';
import { Fraction } from '../../../core/fraction';
import { quote, tooLarge } from '../../../core/errors';
import { DEEPEST } from '../../algebra/algebra';
import { dyadic, plus, ZERO, type Dyadic } from '../../algebra/dyadic';
import type { Compact } from '../../algebra/value';
import { formatCount } from '../../../core/text';
import { MAX_UP_POWER, type UpPower } from './up-powers';
import type { Scanner } from './scanner';

const MAX_DIGITS = 1000;
export const MAX_POWER = 3000;
/** Nim-sums are taken on 32-bit integers. */
const MAX_STAR = 2 ** 31 - 1;

const NUMBER = /(?:(\d+)\s+(?=\d+\s*\/))?(\d*\.\d+|\d+)(?:\s*\/\s*(\d+))?/y;
const EXPONENT = /\^(\d+)/y;
const ARROW = /\^|up|down|v/y;
const STAR = /(?:\*|star)\s*(\d*)/y;
/** A nimber whose size is whole numbers added up, as in `*(3+5)`. */
const STAR_OF_SUM = /\*\s*\((\s*\d+\s*(?:[+-]\s*\d+\s*)*)\)/y;
/** After a number, a star before a bracket is a product, and so is no nimber. */
const TIMES_GROUP = /\*\s*[({]/y;

/** A number, arrows and a star, as they were written. */
export interface Literal extends Compact {
  /** Whether the number was written, even as 0. */
  numbered: boolean;
  /** What stands in place of plain ups, as in `^<2>` or `v[3]`. */
  power: UpPower | null;
}

type Arrows = Pick<Literal, 'ups' | 'power'>;

/** The power of a denominator, as in `1/2^10`. An arrow that is typed as one is never a power. */
function readExponent(scanner: Scanner): string | undefined {
  const isArrow = scanner.typedBetween(scanner.at, scanner.at + 1) === '↑';
  return isArrow ? undefined : scanner.takeAdjoining(EXPONENT)?.[1];
}

function readNumber(scanner: Scanner): Dyadic | null {
  scanner.peek();
  const { at } = scanner;
  const match: (string | undefined)[] | null = scanner.take(NUMBER);
  if (!match) return null;
  const [, whole = '0', above = '', below = '1'] = match;
  const power = (match[3] === undefined ? undefined : readExponent(scanner)) ?? '1';
  const written = scanner.text.slice(at, scanner.at);
  if (Math.max(whole.length, above.length, below.length) > MAX_DIGITS)
    throw scanner.fault(`a number is limited to ${formatCount(MAX_DIGITS)} digits`, at, tooLarge);
  if (Number(power) > 1 && Number(power) * (BigInt(below).toString(2).length - 1) > MAX_POWER)
    throw scanner.fault(`a power is limited to 2^${MAX_POWER}`, at, tooLarge);
  if (BigInt(below) === 0n) throw scanner.fault('nothing can be divided by 0', at);
  const places = above.split('.').at(1)?.length ?? 0;
  const numerator = BigInt(above.replace('.', ''));
  const denominator = (below === '1' ? 1n : BigInt(below) ** BigInt(power)) * 10n ** BigInt(places);
  const fraction = new Fraction(numerator, denominator);
  if ((fraction.d & (fraction.d - 1n)) !== 0n) {
    throw scanner.fault(
      `${quote(written)} is not dyadic. A game with finitely many positions can be worth only a fraction whose denominator is a power of two, such as 3/8`,
      at,
    );
  }
  return plus(dyadic(BigInt(whole)), dyadicOf(fraction));
}

/** The `<2>`, `²` or `[2]` after an arrow. */
function readUpPower(scanner: Scanner, down: boolean): UpPower | null {
  const { at } = scanner;
  const pattern = scanner.isRaised(at) ? /\^\d+/y : /<\s*\d+\s*>|\[\s*\d+\s*\]/y;
  const written = scanner.takeAdjoining(pattern)?.[0];
  if (written === undefined) return null;
  const exponent = Number(written.replace(/\D/g, ''));
  if (exponent < 1) throw scanner.fault('the powers of an arrow begin at 1', at);
  if (exponent > MAX_UP_POWER)
    throw scanner.fault(`the power of an arrow is limited to ${MAX_UP_POWER}`, at, tooLarge);
  return { exponent, down, summed: written.startsWith('[') };
}

/** 1 for an up, −1 for a down, and 0 if no arrow comes next. */
function readArrow(scanner: Scanner): number {
  scanner.peek();
  const arrow = scanner.isRaised(scanner.at) ? null : scanner.take(ARROW);
  if (!arrow) return 0;
  return /\^|up/.test(arrow[0]) ? 1 : -1;
}

/** A run of arrows, or one arrow with a count or a power: `^^^`, `^3`, `^<3>` or `^[3]`. */
function readArrows(scanner: Scanner): Arrows {
  const first = readArrow(scanner);
  if (first === 0) return { ups: 0, power: null };
  const power = readUpPower(scanner, first < 0);
  if (power) return { ups: 0, power };
  const count = scanner.takeAdjoining(/\d+/y);
  if (count) return { ups: first * Number(count[0]) || 0, power: null };
  let ups = first;
  for (let arrow = readArrow(scanner); arrow !== 0; arrow = readArrow(scanner)) ups += arrow;
  return { ups, power: null };
}

/** The size of the nimber that comes next, which is 0 if none does. */
function readStar(scanner: Scanner): number {
  const added = scanner.take(STAR_OF_SUM);
  if (added) {
    const terms = added[1].replace(/\s/g, '').split(/(?=[+-])/);
    const size = terms.reduce((total, term) => total + BigInt(term), 0n);
    if (size < 0n) throw scanner.fault('a nimber cannot have a negative size', added.index);
    return Number(size);
  }
  const digits = scanner.take(STAR)?.[1];
  return digits === undefined ? 0 : Number(digits || 1);
}

/** A number, arrows and a star, in that order and each optional: `1/2^*3`. Null if there is none. */
export function readLiteral(scanner: Scanner): Literal | null {
  scanner.peek();
  const start = scanner.at;
  const number = readNumber(scanner);
  const { ups, power } = readArrows(scanner);
  if (Math.abs(ups) > DEEPEST)
    throw scanner.fault(`arrows are limited to ${DEEPEST} in a row`, start, tooLarge);
  const multiplies = number !== null && scanner.sees(TIMES_GROUP);
  const star = multiplies ? 0 : readStar(scanner);
  if (star > MAX_STAR) throw scanner.fault(`a nimber is limited to *${MAX_STAR}`, start, tooLarge);
  if (scanner.at === start) return null;
  return { number: number ?? ZERO, ups, power, star, numbered: number !== null };
}
