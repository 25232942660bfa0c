import { Fraction, readExact } from '../../../core/fraction';
import { GROUPED, listReadings, PADDED_GROUP } from '../../../core/number-lists';
import { dyadic, formatDyadic } from '../../algebra/dyadic';
import { MAX_POWER } from './literal';
import type { Rewrite, Scanner } from './scanner';
import { endsTerm, lastOfTerm, tokensOf, type Token } from './tokens';

// Finds the notation that has two meanings. Nothing that Plyscope prints may be among it.

/** Each kind of doubt, with its two readings by the names that `--read` takes. */
export const READINGS = {
  plusMinus: { 'plus-minus': 'Plus or minus', negative: 'Add a negative' },
  caret: { power: 'A power', ups: 'A number and ups' },
  star: { product: 'A product', nimber: 'Add a nimber' },
  arrow: { 'times-arrow': 'So many arrows', 'plus-arrow': 'A number and one arrow' },
  comma: { thousands: 'Thousands', separate: 'Separate numbers' },
} as const;

/** A stretch of the scanner's text that has two meanings. */
export interface DoubtfulPlace {
  kind: keyof typeof READINGS;
  from: number;
  to: number;
  /** By the name of each reading: the changes that leave only that meaning. */
  rewrites: Record<string, Rewrite[]>;
  /** The reading that studies of formats 1 and 2 had. Its changes leave the sum's parts as they were. */
  stored: string;
}

type Finder = (scanner: Scanner, tokens: readonly Token[], index: number) => DoubtfulPlace | null;

const ONLY_A_NUMBER = /^[\d\s./]+(?:\^\d+)?$/;

function put(from: number, to: number, text: string): Rewrite {
  return { from, to, text };
}

function isTypedAs(scanner: Scanner, at: number, character: string): boolean {
  return scanner.typedBetween(at, at + 1).normalize('NFKC') === character;
}

function isSpace(scanner: Scanner, at: number): boolean {
  return /\s/.test(scanner.text.charAt(at));
}

/** Null if the exponent is not whole, or the power is too long to write or divides by 0. */
function powerOf(base: string, exponent: string): Fraction | null {
  const number = readExact(base);
  if (typeof number === 'string' || !/^-?\d+$/.test(exponent)) return null;
  const size = BigInt(exponent.replace('-', ''));
  const bits = (number.n > number.d ? number.n : number.d).toString(2).length - 1;
  if (size * BigInt(bits) > MAX_POWER) return null;
  const power = new Fraction(number.n ** size, number.d ** size);
  if (!exponent.startsWith('-')) return power;
  return power.n === 0n ? null : power.inverse();
}

/** In `2^3*4` the star is still in doubt once the power is worked out, so it is set apart. */
function powerRewrites(scanner: Scanner, from: number, to: number, power: string): Rewrite[] {
  const isStarNext = /^\*\d/.test(scanner.text.slice(to, to + 2));
  return [isStarNext ? put(from, to + 1, `${power} * `) : put(from, to, power)];
}

/** `3+-1`. A `+-` that begins a term can only be ±. */
const plusMinus: Finder = (scanner, tokens, index) => {
  const { from, kind } = tokens[index];
  if (index === 0 || kind !== 'sign' || !scanner.text.startsWith('+-', from)) return null;
  const before = tokens[index - 1];
  if (!endsTerm(before)) return null;
  const plus = isSpace(scanner, from - 1) ? '+ ' : ' + ';
  return {
    kind: 'plusMinus',
    from: tokens[before.partner ?? index - 1].from,
    to: lastOfTerm(tokens, index)?.to ?? from + 2,
    rewrites: { 'plus-minus': [put(from, from + 2, '±')], negative: [put(from, from + 1, plus)] },
    stored: 'negative',
  };
};

/** `3^4`, and `1/4^3`. A power of 2 under the stroke, as in `1/2^10`, is how dyadic numbers are written. */
const power: Finder = (scanner, tokens, index) => {
  const { from, to, text, literal } = tokens[index];
  const match = literal && /^((?:[\d\s.]+\/\s*)?)(\d*\.\d+|\d+)\^(\d+)/.exec(text);
  if (!match) return null;
  const [written, above, base, exponent] = match;
  const baseAt = from + above.length;
  const caretAt = baseAt + base.length;
  if (!isTypedAs(scanner, caretAt, '^') || (above !== '' && base === '2')) return null;
  const worked = powerOf(base, exponent)?.toFraction() ?? `${base}^(${exponent})`;
  return {
    kind: 'caret',
    from,
    to,
    rewrites: {
      power: powerRewrites(scanner, baseAt, from + written.length, worked),
      ups: [put(caretAt, caretAt + 1, '↑')],
    },
    stored: above === '' ? 'ups' : 'power',
  };
};

/** `2^-1`. Plyscope writes `2^ - 1`, with a space after the sign. */
const negativePower: Finder = (scanner, tokens, index) => {
  const { from, to, text, literal } = tokens[index];
  const match = literal && /^(?:(\d+)\/)?(\d*\.\d+|\d+)(\s*)\^$/.exec(text);
  const sign = tokens.at(index + 1);
  const operand = tokens.at(index + 2);
  if (!match || sign?.text !== '-' || !operand || !isTypedAs(scanner, to - 1, '^')) return null;
  const exponent = /^[\d./]+/.exec(operand.text)?.[0];
  const [, , base, gap] = match;
  if (exponent === undefined || (gap === '' && isSpace(scanner, sign.to))) return null;

  const above = match.at(1);
  const raised = powerOf(base, `-${exponent}`);
  const number = above === undefined ? raised : raised?.inverse().mul(BigInt(above));
  const worked = number?.toFraction() ?? `${text}(-${exponent})`;
  const end = operand.from + exponent.length;
  return {
    kind: 'caret',
    from,
    to: operand.to,
    rewrites: {
      power: powerRewrites(scanner, from, end, worked),
      ups: [put(to - 1 - gap.length, operand.from, '↑ - ')],
    },
    stored: 'ups',
  };
};

/** `3 * 5`, `0.5*4` or `↑ * 3`. The value `3*5` as it is printed, and `3 *5`, can only hold a nimber. */
const product: Finder = (scanner, tokens, index) => {
  const { from, to, text, literal } = tokens[index];
  const starAt = from + text.indexOf('*');
  const count = /\*\s*(\d+)$/.exec(text)?.[1];
  if (!literal || count === undefined || starAt === from || !isTypedAs(scanner, starAt, '*'))
    return null;
  const { number, star, ups } = literal;
  const factorEnd = from + scanner.text.slice(from, starAt).trimEnd().length;
  const factor = scanner.typedBetween(from, factorEnd);
  const isNumber = ups === 0 && ONLY_A_NUMBER.test(scanner.text.slice(from, factorEnd));
  const isPrinted =
    star > 1 &&
    number.numerator !== 0n &&
    `${factor}*${count}` === `${formatDyadic(number)}*${star}`;
  const isPlainNimber = !isNumber || isPrinted || factorEnd < starAt;
  if (isPlainNimber && !isSpace(scanner, starAt + 1)) return null;
  const multiple = isNumber
    ? formatDyadic(dyadic(number.numerator * BigInt(star), number.exponent))
    : `${count}*(${factor})`;
  return {
    kind: 'star',
    from,
    to,
    rewrites: { product: [put(from, to, multiple)], nimber: [put(factorEnd, to, ` *${count}`)] },
    stored: 'nimber',
  };
};

/** `2*-1` or `2*±1`. Plyscope writes `2* - 1`, with a space after the sign. */
const signedProduct: Finder = (scanner, tokens, index) => {
  const { from, to, text, literal } = tokens[index];
  const sign = tokens.at(index + 1);
  if (!literal || !text.endsWith('*') || (sign?.text !== '-' && sign?.text !== '±')) return null;
  const factor = text.slice(0, -1).trimEnd();
  const factorEnd = from + factor.length;
  if (literal.ups !== 0 || !ONLY_A_NUMBER.test(factor) || !isTypedAs(scanner, to - 1, '*'))
    return null;
  const last = lastOfTerm(tokens, index + 2);
  if (!last || (factorEnd === to - 1 && isSpace(scanner, sign.to))) return null;

  const operand = tokens[index + 2];
  const { numerator, exponent } = literal.number;
  let multiple: string;
  if (sign.text === '-' && operand.literal && /^[\d\s./]+$/.test(operand.text)) {
    const other = operand.literal.number;
    multiple = `(${formatDyadic(dyadic(-numerator * other.numerator, exponent + other.exponent))})`;
  } else if (exponent === 0) {
    multiple = `${numerator}*(${scanner.typedBetween(sign.from, last.to)})`;
  } else {
    // There is no such thing as half a copy of a game.
    return null;
  }
  return {
    kind: 'star',
    from,
    to: last.to,
    rewrites: {
      product: [put(from, last.to, multiple)],
      nimber: [put(factorEnd, operand.from, `* ${sign.text} `)],
    },
    stored: 'nimber',
  };
};

/** `{1|0}*2` or `Tiny(1)*2`: a value with a star after it, as a number may have. */
const copies: Finder = (scanner, tokens, index) => {
  const { kind, from, to, text } = tokens[index];
  const opened = kind === 'multiplier-after' ? tokens[index - 1].partner : undefined;
  if (opened === undefined || !/^(?:\{|tiny|miny)/.test(tokens[opened].text)) return null;
  const before = opened > 0 ? tokens[opened - 1] : undefined;
  if (endsTerm(before) || before?.kind === 'multiplier' || before?.text === '±') return null;
  const start = tokens[opened].from;
  const end = tokens[index - 1].to;
  const count = text.replace(/\D/g, '');
  const game = scanner.typedBetween(start, end);
  const multiple = tokens[opened].text === '{' ? `${count}*${game}` : `${count}*(${game})`;
  const nimber = `${scanner.typedBetween(end, from) || ' '}+ *${count}`;
  return {
    kind: 'star',
    from: start,
    to,
    rewrites: { product: [put(start, to, multiple)], nimber: [put(end, to, nimber)] },
    stored: 'product',
  };
};

/** `2 up` or `2 ↑`, which in books can be two ups. The value `2↑` as it is printed is 2 + ↑. */
const multipleOfArrow: Finder = (scanner, tokens, index) => {
  const { from, to, text, literal } = tokens[index];
  const match = /^(\d+)\s*(?:\^|v|up|down)(?!\d)/.exec(text);
  if (!match || Math.abs(literal?.ups ?? 0) !== 1) return null;
  const [written, count] = match;
  const end = from + written.length;
  if (!/(?:\s[↑↓]|up|down)$/i.test(scanner.typedBetween(from, end))) return null;
  const arrow = literal?.ups === 1 ? '↑' : '↓';
  return {
    kind: 'arrow',
    from,
    to,
    rewrites: {
      'times-arrow': [put(from, end, arrow + count)],
      'plus-arrow': [put(from, end, count + arrow)],
    },
    stored: 'plus-arrow',
  };
};

const FINDERS = [plusMinus, power, negativePower, product, signedProduct, copies, multipleOfArrow];

/** Digits in threes. A user's own position, a drawing and a decimal are matched so as to pass over them. */
const THOUSANDS = new RegExp(
  `(?:own\\d*|hackenbush)\\s*\\([^()]*\\)|\\.\\d+|(${GROUPED.source})`,
  'g',
);

/** `1,000`. Only a group that begins with 0 raises the doubt, for Plyscope prints two heaps as `nim(1,500)`. */
function thousands({ text }: Scanner): DoubtfulPlace[] {
  return [...text.matchAll(THOUSANDS)].flatMap((match) => {
    const digits = match.at(1) ?? '';
    const readings = PADDED_GROUP.test(digits) && listReadings(digits);
    if (!readings) return [];
    const from = match.index;
    const to = from + digits.length;
    const rewrites = {
      thousands: [put(from, to, readings.thousands)],
      separate: [put(from, to, readings.separate)],
    };
    return { kind: 'comma', from, to, rewrites, stored: 'separate' };
  });
}

/** In the order in which to ask about them. The commas come first, as they decide what the numbers are. */
export function doubtfulPlaces(scanner: Scanner): DoubtfulPlace[] {
  const tokens = tokensOf(scanner);
  const placeAt = (index: number): DoubtfulPlace | [] => {
    for (const finder of FINDERS) {
      const place = finder(scanner, tokens, index);
      if (place) return place;
    }
    return [];
  };
  return [...thousands(scanner), ...tokens.flatMap((_, index) => placeAt(index))];
}
