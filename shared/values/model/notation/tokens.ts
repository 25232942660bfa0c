import { unlessRefused } from '../../../core/errors';
import { readLiteral, type Literal } from './literal';
import type { Scanner } from './scanner';

// An expression as a row of tokens. This needs no game, so a stored study can be looked through without them.

export const DEEPEST_NESTING = 100;

/** A word, unless it is made of the names of arrows and stars. Only `own` takes a number after it. */
export const NAME = /own\d+|(?!(?:v|up|down|star)+(?![a-z]))[a-z]+(?:-(?=cake)[a-z]+)?/y;
/** The count in `5*{2|1}`, and in `(^*)*3`. */
export const MULTIPLIER = /(\d+)\s*\*\s*(?=[({])/y;
export const MULTIPLIER_AFTER = /\*\s*(\d+)/y;

const PATTERNS = [
  ['open', /(?:tiny|miny|cool)\s*\(|[({]/y],
  ['close', /[)}]/y],
  ['sign', /[-+±]/y],
  ['separator', /[,|·∅]|\.(?!\d)/y],
  ['multiplier', MULTIPLIER],
  ['game', new RegExp(`(?:${NAME.source})\\s*\\([^()]*\\)`, 'y')],
] as const;

export interface Token {
  kind: (typeof PATTERNS)[number][0] | 'multiplier-after' | 'literal';
  /** Its place in the scanner's text, and what stands there. */
  from: number;
  to: number;
  text: string;
  literal?: Literal;
  /** Of a bracket: the index of the one that goes with it. */
  partner?: number;
}

function readKind(scanner: Scanner, previous?: Token): Pick<Token, 'kind' | 'literal'> | null {
  const followsGame = previous?.kind === 'close' || previous?.kind === 'game';
  if (followsGame && scanner.take(MULTIPLIER_AFTER)) return { kind: 'multiplier-after' };
  for (const [kind, pattern] of PATTERNS) if (scanner.take(pattern)) return { kind };
  const literal = unlessRefused(() => readLiteral(scanner));
  return literal && { kind: 'literal', literal };
}

/** The tokens up to the first thing that is none. It is for the parser to say what is wrong there. */
export function tokensOf(scanner: Scanner): Token[] {
  const tokens: Token[] = [];
  const unclosed: number[] = [];
  while (scanner.peek() !== '' && unclosed.length <= DEEPEST_NESTING) {
    const from = scanner.at;
    const found = readKind(scanner, tokens.at(-1));
    if (!found) break;
    const text = scanner.text.slice(from, scanner.at).trimEnd();
    const token: Token = { ...found, from, to: from + text.length, text };
    if (token.kind === 'open') unclosed.push(tokens.length);
    if (token.kind === 'close') token.partner = unclosed.pop();
    if (token.partner !== undefined) tokens[token.partner].partner = tokens.length;
    tokens.push(token);
  }
  return tokens;
}

/** Whether a sign after this token stands between two terms. */
export function endsTerm(token: Token | undefined): boolean {
  return ['literal', 'game', 'close', 'multiplier-after'].includes(token?.kind ?? '');
}

/** The last token of the term that begins at this index, or undefined if no whole term does. */
export function lastOfTerm(tokens: readonly Token[], first: number): Token | undefined {
  let index = first;
  while (tokens.at(index)?.kind === 'sign' || tokens.at(index)?.kind === 'multiplier') index++;
  if (tokens.at(index)?.kind === 'open') index = tokens[index].partner ?? tokens.length;
  if (tokens.at(index + 1)?.kind === 'multiplier-after') index++;
  return endsTerm(tokens.at(index)) ? tokens[index] : undefined;
}
