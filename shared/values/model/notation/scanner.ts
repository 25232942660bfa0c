import { badInput, type PlyscopeError } from '../../../core/errors';
import { SUPERSCRIPTS } from '../../../core/text';

const PLAIN: Partial<Record<string, string>> = {
  ...Object.fromEntries(Array.from('−–—‐‑﹣', (dash) => [dash, '-'])),
  '↑': '^',
  '↓': 'v',
  '⇑': '^^',
  '⇓': 'vv',
  '⤊': '^^^',
  '⤋': 'vvv',
  '∗': '*',
  '⋆': '*',
  '★': '*',
  '∣': '|',
  '│': '|',
  '‖': '||',
  '∥': '||',
  '⁄': '/',
  '∕': '/',
};
/** Of the text on each side of a fault, this much is repeated in the message. */
const SHOWN = 30;

/** A stretch of the scanner's text, and what to type in its place. */
export interface Rewrite {
  from: number;
  to: number;
  text: string;
}

/** Goes through an expression as plain lower-case text, and knows where each piece was typed. */
export class Scanner {
  readonly text: string = '';
  at = 0;
  private readonly typed: string[];
  private readonly columns: number[] = [];

  constructor(source: string) {
    this.typed = Array.from(source);
    for (const [column, character] of this.typed.entries()) {
      const opensPower =
        SUPERSCRIPTS.includes(character) && !SUPERSCRIPTS.includes(this.typed[column - 1] ?? ' ');
      const spelled = character
        .normalize('NFKC')
        .toLowerCase()
        .replace(/\p{Cf}/gu, '');
      // A one-character fraction must not run into the whole number before it.
      const gap = /\d⁄/.test(spelled) ? ' ' : '';
      const lead = opensPower ? '^' : gap;
      const plain = lead + Array.from(spelled, (each) => PLAIN[each] ?? each).join('');
      this.text += plain;
      this.columns.push(...Array<number>(plain.length).fill(column));
    }
  }

  /** The next character that is no space, or nothing at the end. */
  peek(): string {
    while (/\s/.test(this.text.charAt(this.at))) this.at++;
    return this.text.charAt(this.at);
  }

  /** Moves past the pattern if it comes next. It must have the sticky flag. */
  take(pattern: RegExp): RegExpExecArray | null {
    this.peek();
    pattern.lastIndex = this.at;
    const match = pattern.exec(this.text);
    if (match) this.at = pattern.lastIndex;
    return match;
  }

  /** Like `take`, but only if no space comes first. */
  takeAdjoining(pattern: RegExp): RegExpExecArray | null {
    return /\s/.test(this.text.charAt(this.at)) ? null : this.take(pattern);
  }

  /** Whether the pattern comes next. It must have the sticky flag. */
  sees(pattern: RegExp): boolean {
    const { at } = this;
    const match = this.take(pattern);
    this.at = at;
    return match !== null;
  }

  /** Whether this place was typed as a superscript, and so is no up arrow though it reads as ^. */
  isRaised(at: number): boolean {
    return SUPERSCRIPTS.includes(this.typed[this.columnOf(at)] ?? ' ');
  }

  /** What was typed for a stretch of the text. */
  typedBetween(from: number, to: number): string {
    return this.typed.slice(this.columnOf(from), this.columnOf(to)).join('');
  }

  /** The expression, or a stretch of it, as it was typed but for these changes, which must be in order. */
  rewritten(rewrites: readonly Rewrite[], start = 0, end = this.text.length): string {
    let result = '';
    let reached = start;
    for (const { from, to, text } of rewrites) {
      result += this.typedBetween(reached, from) + text;
      reached = to;
    }
    return result + this.typedBetween(reached, end);
  }

  private columnOf(at: number): number {
    return this.columns.at(at) ?? this.typed.length;
  }

  /** What was typed at the place reached. */
  get found(): string {
    return this.typed[this.columns[this.at]];
  }

  /** The message's last two lines show the place. */
  fault(cause: string, at = this.at, make = badInput): PlyscopeError {
    const column = this.columnOf(at);
    const from = Math.max(0, column - SHOWN);
    const excerpt = this.typed
      .slice(from, column + SHOWN)
      .join('')
      .replace(/\s/g, ' ');
    const lead = from > 0 ? '…' : '';
    const pointer = `${' '.repeat(lead.length + column - from)}^`;
    return make(`At column ${column + 1}: ${cause}.\n  ${lead}${excerpt}\n  ${pointer}`);
  }
}
