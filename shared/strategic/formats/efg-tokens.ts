import { badInput, quote, tooLarge, type PlyscopeError } from '../../core/errors';
import { readExact, type Fraction } from '../../core/fraction';
import { MAX_PLAYERS, tidyLabel } from '../model/tree';

export const WHOLE = /^\d{1,15}$/;

const GAP = /[\s\u200b,]*/y;
const WORD = /[^\s{}",]+/y;

/** Goes through the words, strings and braces of a Gambit file. Commas count as spaces between them. */
export class Tokens {
  /** Where the next token begins. */
  at = 0;
  private readonly numbers = new Map<string, Fraction>();

  constructor(
    private readonly text: string,
    private readonly name: string,
  ) {
    this.skip(0);
  }

  /** The next token's first character, or nothing at the end. */
  get next(): string {
    return this.text.charAt(this.at);
  }

  fault(cause: string, at = this.at, make = badInput): PlyscopeError {
    const { line, column } = this.placeOf(at);
    return make(`${this.name} cannot be read. At line ${line}, column ${column}: ${cause}.`);
  }

  /** The words of a warning. */
  remark(finding: string, at: number): string {
    return `${this.name}, line ${this.placeOf(at).line}: ${finding}.`;
  }

  unexpected(wanted: string): PlyscopeError {
    if (this.next === '')
      return this.fault(
        `the file is cut short where ${wanted} should be`,
        this.text.trimEnd().length,
      );
    WORD.lastIndex = this.at;
    return this.fault(
      `${wanted} should come here, but there is ${quote(WORD.exec(this.text)?.[0] ?? this.next)}`,
    );
  }

  /** Moves past a brace if it comes next. */
  take(brace: '{' | '}'): boolean {
    if (this.next !== brace) return false;
    this.skip(this.at + 1);
    return true;
  }

  /** The word must match the pattern. */
  word(wanted: string, pattern = /./): string {
    WORD.lastIndex = this.at;
    const word = WORD.exec(this.text)?.[0];
    if (word === undefined || !pattern.test(word)) throw this.unexpected(wanted);
    this.skip(this.at + word.length);
    return word;
  }

  string(wanted: string): string {
    const { text, at } = this;
    if (this.next !== '"') throw this.unexpected(`${wanted} in quotes`);
    let end = at;
    do end = text.indexOf('"', end + 1);
    while (end > 0 && text[end - 1] === '\\');
    if (end < 0)
      throw this.fault('the file is cut short inside this string, which has no closing quote');
    this.skip(end + 1);
    return text.slice(at + 1, end).replaceAll('\\"', '"');
  }

  label(wanted: string): string {
    return tidyLabel(this.string(wanted));
  }

  list<T>(wanted: string, readItem: () => T): T[] {
    if (!this.take('{')) throw this.unexpected(`a brace before ${wanted}`);
    const items: T[] = [];
    while (!this.take('}')) items.push(readItem());
    return items;
  }

  number(wanted: string): Fraction {
    return this.typedNumber(wanted).value;
  }

  /** A number, and how it is written. */
  typedNumber(wanted: string): { text: string; value: Fraction } {
    const { at } = this;
    const text = this.word(wanted);
    const value = this.numbers.get(text) ?? readExact(text);
    if (typeof value === 'string') throw this.fault(`${quote(text)} ${value}`, at);
    this.numbers.set(text, value);
    return { text, value };
  }

  /** What follows the version, in a tree and in a matrix. */
  heading(): { title: string; players: string[] } {
    this.word('R or D', /^[RD]$/i);
    const title = this.label('the title');
    const { at } = this;
    const players = this.list('the players', () =>
      this.label('a player’s name, or a closing brace,'),
    );
    if (players.length <= MAX_PLAYERS) return { title, players };
    const cause = `there are ${players.length} players, and the limit is ${MAX_PLAYERS}`;
    throw this.fault(cause, at, tooLarge);
  }

  /** Empty if there is none. */
  comment(): string {
    return this.next === '"' ? this.string('a comment').replace(/\r\n?/g, '\n') : '';
  }

  private placeOf(at: number): { line: number; column: number } {
    const lines = this.text.slice(0, at).split(/\r\n?|\n/);
    return { line: lines.length, column: Array.from(lines[lines.length - 1]).length + 1 };
  }

  private skip(from: number): void {
    GAP.lastIndex = from;
    GAP.exec(this.text);
    this.at = GAP.lastIndex;
  }
}
