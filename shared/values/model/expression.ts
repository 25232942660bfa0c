import { badInput, quote, tooLarge, unlessMisread } from '../../core/errors';
import { LONGEST_EXPRESSION } from '../../core/limits';
import { Answers } from '../../core/reading';
import { abridge, formatCount, formatList } from '../../core/text';
import type { Algebra } from '../algebra/algebra';
import { negative } from '../algebra/dyadic';
import { readLiteral, type Literal } from './notation/literal';
import { Scanner } from './notation/scanner';
import { DEEPEST_NESTING, MULTIPLIER, MULTIPLIER_AFTER, NAME } from './notation/tokens';
import { upPowerValue } from './notation/up-powers';
import type { Notation, Summand } from './summand';
import { bracedPart, cooledPart, joinParts, negatePart, valuePart } from './parts';
import { settle } from './notation/question';

const MAX_PARTS = 100;

/** A ± adds a term too, but is left for the term to read. */
const SIGN = /[+-]|(?=±)/y;
/** Signs before a term, up to any `+-`, which is how ± is typed. */
const LEADING_SIGNS = /(?:[-\s]|\+(?!-))*/y;
const PLUS_OR_MINUS = /±|\+-/y;
const TINY = /(?:tiny|miny)(?![a-z])/y;
const COOL = /cool(?![a-z])/y;
/** A named game or arrows, which need brackets round them after a multiplier. */
const BARE_GAME = /[a-z][a-z\d-]*\s*\([^()]*\)|[a-z^][a-z\d^*<>[\]]*/y;
const BARS = /\|+/y;

/** The options between two runs of bars, and how many bars come before them. */
interface Stretch {
  bars: number;
  at: number;
  options: Summand[];
}

class Parser {
  private depth = 0;

  constructor(
    private readonly scanner: Scanner,
    private readonly notations: readonly Notation[],
    private readonly algebra: Algebra,
  ) {}

  whole(): Summand[] {
    const parts = this.sum();
    if (this.scanner.peek() !== '') throw this.unexpected('+ or −');
    return parts;
  }

  private unexpected(wanted: string): Error {
    const { scanner } = this;
    const found =
      scanner.peek() === '' ? 'the expression ends' : `there is ${quote(scanner.found)}`;
    const cause = `${wanted} should come here, but ${found}`;
    const count = /\b(\d+)\s*\*\s*$/.exec(scanner.text.slice(0, scanner.at))?.[1];
    const game = count === undefined ? null : scanner.take(BARE_GAME);
    if (!game) return scanner.fault(cause);
    const copies = `${count}*(${scanner.typedBetween(game.index, scanner.at)})`;
    return scanner.fault(
      `${cause}. For copies of a game, use brackets: ${abridge(copies)}`,
      game.index,
    );
  }

  private sum(): Summand[] {
    const { scanner } = this;
    const parts = this.term(false);
    for (let sign = scanner.take(SIGN); sign; sign = scanner.take(SIGN)) {
      parts.push(...this.term(sign[0] === '-'));
      this.checkCount(parts.length, sign.index);
    }
    return parts;
  }

  private checkCount(parts: number, at: number): void {
    if (parts > MAX_PARTS)
      throw this.scanner.fault(`a sum is limited to ${MAX_PARTS} parts`, at, tooLarge);
  }

  private term(subtracted: boolean): Summand[] {
    const { scanner } = this;
    const signs = scanner.take(LEADING_SIGNS)?.[0] ?? '';
    const minusSigns = signs.split('-').length - 1;
    const minus = minusSigns % 2 === 1;
    // This is its own negative, so no sign before it matters.
    if (scanner.take(PLUS_OR_MINUS)) return [this.nested(() => this.plusOrMinus())];

    const literal = scanner.sees(NAME) || scanner.sees(MULTIPLIER) ? null : readLiteral(scanner);
    if (!literal) {
      const parts = this.multiple();
      return minus === subtracted ? parts : parts.map(negatePart);
    }
    // In -1^ the minus is the number's own.
    const number = literal.numbered && minus ? negative(literal.number) : literal.number;
    const parts = [this.literalPart({ ...literal, number })];
    // CGSuite prints 9 + Tiny(2) as 9Tiny(2).
    const endsInDigit = /\d/.test(scanner.text.charAt(scanner.at - 1));
    if (endsInDigit && scanner.sees(TINY)) parts.push(...this.game());
    const flipped = subtracted !== (minus && !literal.numbered);
    return flipped ? parts.map(negatePart) : parts;
  }

  private literalPart({ number, ups, star, power }: Literal): Summand {
    const { algebra } = this;
    const compact = algebra.compact(number, ups, star);
    const value = power ? algebra.add(upPowerValue(power, algebra), compact) : compact;
    return valuePart(value, algebra);
  }

  /** What follows ±: one game G, for {G|−G}, or a list, as in ±{a,b} for {a,b|−a,−b}. */
  private plusOrMinus(): Summand {
    const { scanner, algebra } = this;
    let options: Summand[];
    if (scanner.take(/\{/y)) {
      options = this.split(this.stretches(true));
    } else if (scanner.take(/\(/y)) {
      options = this.options();
      if (!scanner.take(/\)/y)) throw this.unexpected('+, − or )');
    } else {
      options = [joinParts(this.term(false), algebra)];
    }
    return bracedPart([options, options.map(negatePart)], algebra);
  }

  /** A game, or so many copies of it: `5*{2|1}` or `(*+^)*3`. */
  private multiple(): Summand[] {
    const { scanner, algebra } = this;
    const before = scanner.take(MULTIPLIER);
    const parts = this.game();
    const times = before ?? scanner.take(MULTIPLIER_AFTER);
    if (!times) return parts;
    const count = Number(times[1]);
    if (count === 0) return [valuePart(algebra.zero, algebra)];
    this.checkCount(count * parts.length, times.index);
    // Copies within copies could otherwise make a short expression stand for a vast one.
    const length = parts.reduce((total, part) => total + part.text().length, 0);
    if (count * length > LONGEST_EXPRESSION)
      throw scanner.fault('these copies are too long to write out', times.index, tooLarge);
    return Array.from({ length: count }, () => parts).flat();
  }

  private game(): Summand[] {
    const { scanner } = this;
    const tiny = scanner.take(TINY);
    if (tiny) {
      const part = this.nested(() => this.tiny());
      return [tiny[0] === 'tiny' ? part : negatePart(part)];
    }
    if (scanner.take(COOL)) return [this.nested(() => this.cool())];
    const name = scanner.take(NAME);
    return name ? [this.named(name[0], name.index)] : this.group();
  }

  /** cool(G, t) is G with a tax of t on every move. */
  private cool(): Summand {
    const { scanner, algebra } = this;
    if (!scanner.take(/\(/y)) throw this.unexpected('a bracket, as in cool({4|0}, 1),');
    const game = joinParts(this.sum(), algebra);
    if (!scanner.take(/,/y)) throw this.unexpected('a comma and the tax, as in cool({4|0}, 1),');
    scanner.peek();
    const { at } = scanner;
    const tax = readLiteral(scanner);
    if (!tax?.numbered || tax.ups !== 0 || tax.star !== 0 || tax.power)
      throw scanner.fault('the tax must be a number, 0 or more, such as 1 or 3/4', at);
    if (!scanner.take(/\)/y)) throw this.unexpected('the ) that closes cool');
    return cooledPart(game, tax.number, algebra);
  }

  /** Tiny(x) is {0||0|−x}. */
  private tiny(): Summand {
    const { scanner, algebra } = this;
    if (!scanner.take(/\(/y)) throw this.unexpected('a bracket, as in Tiny(2),');
    const size = joinParts(this.bracketed(), algebra);
    const zero = valuePart(algebra.zero, algebra);
    const threat = bracedPart([[zero], [negatePart(size)]], algebra);
    return bracedPart([[zero], [threat]], algebra);
  }

  private group(): Summand[] {
    if (this.scanner.take(/\(/y)) return this.nested(() => this.bracketed());
    if (this.scanner.take(/\{/y)) return this.nested(() => this.split(this.stretches(false)));
    throw this.unexpected('a game, such as nim(3,4) or *2,');
  }

  private nested<T>(read: () => T): T {
    this.depth++;
    if (this.depth > DEEPEST_NESTING) {
      const cause = `brackets are limited to ${DEEPEST_NESTING} deep`;
      throw this.scanner.fault(cause, this.scanner.at - 1, tooLarge);
    }
    const result = read();
    this.depth--;
    return result;
  }

  private bracketed(): Summand[] {
    const parts = this.sum();
    if (!this.scanner.take(/\)/y)) throw this.unexpected('+, − or )');
    return parts;
  }

  /** A list with commas. An empty one may be written as a dot or ∅. */
  private options(): Summand[] {
    if (this.scanner.take(/[·.∅](?!\d)|(?=[|}])/y)) return [];
    const options = [joinParts(this.sum(), this.algebra)];
    while (this.scanner.take(/,/y)) options.push(joinParts(this.sum(), this.algebra));
    return options;
  }

  /** What stands in a pair of braces. Only after ± may it be a list with no bar. */
  private stretches(mayBeList: boolean): Stretch[] {
    const { scanner } = this;
    const opening = scanner.at - 1;
    const stretches: Stretch[] = [{ bars: 0, at: opening, options: this.options() }];
    for (let run = scanner.take(BARS); run; run = scanner.take(BARS))
      stretches.push({ bars: run[0].length, at: run.index, options: this.options() });
    if (stretches.length === 1 && !mayBeList)
      throw this.unexpected('a comma, or the | between Left’s options and Right’s,');
    if (!scanner.take(/\}/y)) throw this.unexpected('a comma or }');
    return stretches;
  }

  /** The longest run of bars divides first, so {2|1||0} is {{2|1}|0}. */
  private split(stretches: Stretch[]): Summand[] {
    if (stretches.length === 1) return stretches[0].options;
    const rest = stretches.slice(1);
    const most = rest.reduce((longest, { bars }) => Math.max(longest, bars), 0);
    const [middle, ...rivals] = rest.filter(({ bars }) => bars === most);
    if (rivals.length > 0)
      throw this.scanner.fault(
        'a second | is ambiguous: put braces round the inner game',
        rivals[0].at,
      );
    const place = stretches.indexOf(middle);
    const [left, right] = [stretches.slice(0, place), stretches.slice(place)].map((side) =>
      this.nested(() => this.split(side)),
    );
    return [bracedPart([left, right], this.algebra)];
  }

  private named(name: string, at: number): Summand {
    const { scanner, notations } = this;
    const notation = notations.find((each) => each.name === name.replace('-', ''));
    if (!notation) {
      const names = formatList(
        notations.map((each) => each.name),
        'or',
      );
      throw scanner.fault(`there is no game ${quote(name)}. Use ${names}`, at);
    }
    const usage = `${notation.name}(${notation.example})`;
    if (!scanner.take(/\(/y)) throw this.unexpected(`a bracket, as in ${usage},`);
    const inside = scanner.take(/[^()]*/y);
    if (!scanner.take(/\)/y)) throw this.unexpected(`the ) that closes ${notation.name}`);
    const refuse = (cause: string): never => {
      const written = quote(scanner.text.slice(at, scanner.at));
      throw scanner.fault(`in ${written}, ${cause}. Write it like ${usage}`, inside?.index);
    };
    return unlessMisread(() => notation.read(inside?.[0] ?? '', this.algebra), refuse);
  }
}

/** The names of the user's own games in an expression: `own`, `own2` and so on. */
export function ownNamesIn(expression: string): string[] {
  if (expression.length > LONGEST_EXPRESSION) return [];
  const names = new Scanner(expression).text.match(/own\d*(?=\s*\()/g);
  return [...new Set(names)];
}

function checkLength(text: string): void {
  if (text.length > LONGEST_EXPRESSION)
    throw tooLarge(`An expression is limited to ${formatCount(LONGEST_EXPRESSION)} characters.`);
  if (text.trim() === '')
    throw badInput('The expression is empty. Write one like nim(3,4,5) + *2.');
}

function parse(text: string, notations: readonly Notation[], algebra: Algebra): Summand[] {
  checkLength(text);
  return new Parser(new Scanner(text), notations, algebra).whole();
}

/** The expression with only the meaning that the answers give it. Throws any question that is left. */
export function settleSum(
  text: string,
  answers: Answers,
  notations: readonly Notation[],
  algebra: Algebra,
): string {
  checkLength(text);
  return settle(text, answers, (each) => parse(each, notations, algebra), algebra);
}

/**
 * The parts of a sum, in the order written. Nothing is worked out until it is asked for. An
 * expression with two meanings has no parts, and the question is thrown.
 */
export function parseSum(
  text: string,
  notations: readonly Notation[],
  algebra: Algebra,
): Summand[] {
  return parse(settleSum(text, new Answers(), notations, algebra), notations, algebra);
}
