import { badInput, quote, tooLarge } from '../../core/errors';
import { LONGEST_EXPRESSION } from '../../core/limits';
import { formatCount, formatList } from '../../core/text';
import type { Algebra } from '../../values/algebra/algebra';
import { negative } from '../../values/algebra/dyadic';
import type { Notation, Summand } from '../../values/model/summand';
import { readLiteral } from './literal';
import { bracedPart, joinParts, negatePart, valuePart } from './parts';
import { Scanner } from './scanner';

const DEEPEST_NESTING = 100;
const MAX_PARTS = 100;

/** A word, unless it is made of the names of arrows and stars. Only `own` takes a number after it. */
const NAME = /own\d+|(?!(?:v|up|down|star)+(?![a-z]))[a-z]+(?:-(?=cake)[a-z]+)?/y;

/** A ± adds a term too, but is left for the term to read. */
const SIGN = /[+-]|(?=±)/y;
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
    return scanner.fault(`${wanted} should come here, but ${found}`);
  }

  private sum(): Summand[] {
    const { scanner } = this;
    const parts = this.term(false);
    for (let sign = scanner.take(SIGN); sign; sign = scanner.take(SIGN)) {
      parts.push(...this.term(sign[0] === '-'));
      if (parts.length > MAX_PARTS)
        throw scanner.fault(`a sum is limited to ${MAX_PARTS} parts`, sign.index, tooLarge);
    }
    return parts;
  }

  private term(subtracted: boolean): Summand[] {
    const { scanner, algebra } = this;
    const signs = scanner.take(/[-+\s]*/y)?.[0] ?? '';
    const minusSigns = signs.split('-').length - 1;
    const minus = minusSigns % 2 === 1;
    if (scanner.take(/±/y)) {
      const part = joinParts(
        this.nested(() => this.term(false)),
        algebra,
      );
      return [bracedPart([[part], [negatePart(part)]], algebra)];
    }
    const name = scanner.take(NAME);
    const literal = name ? null : readLiteral(scanner);
    if (literal) {
      const { number, ups, star, numbered } = literal;
      // In -1^ the minus is the number's own.
      const value = algebra.compact(numbered && minus ? negative(number) : number, ups, star);
      const flipped = subtracted !== (minus && !numbered);
      return [valuePart(flipped ? algebra.negate(value) : value, algebra)];
    }
    const parts = name ? [this.named(name[0], name.index)] : this.group();
    return minus === subtracted ? parts : parts.map(negatePart);
  }

  private group(): Summand[] {
    if (this.scanner.take(/\(/y)) return this.nested(() => this.bracketed());
    if (this.scanner.take(/\{/y)) return [this.nested(() => this.braced())];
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

  private braced(): Summand {
    const { scanner } = this;
    const opening = scanner.at - 1;
    const stretches: Stretch[] = [{ bars: 0, at: opening, options: this.options() }];
    for (let run = scanner.take(BARS); run; run = scanner.take(BARS))
      stretches.push({ bars: run[0].length, at: run.index, options: this.options() });
    if (stretches.length === 1)
      throw this.unexpected('a comma, or the | between Left’s options and Right’s,');
    if (!scanner.take(/\}/y)) throw this.unexpected('a comma or }');
    return this.split(stretches)[0];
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
    const part = notation.read(inside?.[0] ?? '', this.algebra);
    if (typeof part !== 'string') return part;
    const written = quote(scanner.text.slice(at, scanner.at));
    throw scanner.fault(`in ${written}, ${part}. Write it like ${usage}`, inside?.index);
  }
}

/** The names of the user's own games in an expression: `own`, `own2` and so on. */
export function ownNamesIn(expression: string): string[] {
  if (expression.length > LONGEST_EXPRESSION) return [];
  const names = new Scanner(expression).text.match(/own\d*(?=\s*\()/g);
  return [...new Set(names)];
}

/** The parts of a sum, in the order written. Nothing is worked out until it is asked for. */
export function parseSum(
  text: string,
  notations: readonly Notation[],
  algebra: Algebra,
): Summand[] {
  if (text.length > LONGEST_EXPRESSION)
    throw tooLarge(`An expression is limited to ${formatCount(LONGEST_EXPRESSION)} characters.`);
  if (text.trim() === '')
    throw badInput('The expression is empty. Write one like nim(3,4,5) + *2.');
  return new Parser(new Scanner(text), notations, algebra).whole();
}
