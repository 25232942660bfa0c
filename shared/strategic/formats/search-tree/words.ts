// A typed tree as a row of words: brackets, separators, numbers and names.
import { quote } from '../../../core/errors';
import type { Answers, ReadingOffer } from '../../../core/reading';
import { MAX_NODES, checkTreeSize } from '../../model/tree';
import { refuse, type Word } from './places';

const WORD =
  /"(?:[^"\\]|\\.)*"|'[^']*'(?![([])|[“‘][^”’]*[”’]|#.*|\/\/.*|[()[\]{},;:=]|[^\s()[\]{},;:=]+/g;
const COMMENT = /^(#|\/\/)/;
/** No form takes more words than this for a node. */
const WORDS_PER_NODE = 20;

/** A comma between digits, in a row whose other numbers are parted by something else. */
const INNER_COMMA =
  /\d,\d+(?: *; *|[ \t]+)-?\d+|\d(?: *; *|[ \t]+)-?\d+,\d+|\d,\d{3}, +-?\d+|\d, +-?\d{1,3},\d{3}\b/;
const MIXED_NUMBER = /(?<![\d/.])\d+ \d+\/\d+/;

export function offer<Name extends string>(
  name: Name,
  label: string,
  words: string,
): ReadingOffer<Name> {
  return { name, label, preview: () => ({ words }) };
}

function lineAt(text: string, index: number): number {
  return text.slice(0, index).split('\n').length;
}

/** The text with no comma inside a number. Every character keeps its column. */
function withCommasSettled(text: string, answers: Answers): string {
  const match = INNER_COMMA.exec(text);
  if (!match) return text;
  const mayBeThousands = !/\d,(?!\d{3}\b)\d/.test(text);
  const reading = answers.choose(
    `Line ${lineAt(text, match.index)} has ${quote(match[0])}. What does a comma between two digits mean?`,
    [
      offer('separator', 'It parts two numbers', '1,5 is 1 and then 5.'),
      offer('decimal-comma', 'It is a decimal comma', '1,5 is one and a half.'),
      ...(mayBeThousands ? [offer('thousands', 'It marks thousands', '1,500 is 1500.')] : []),
    ],
  );
  if (reading === 'separator') return text;
  return text.replace(/(?<=\d),(?=\d)/g, reading === 'thousands' ? '_' : '.');
}

/** Where commas part the numbers, "1 1/2" may be one number. If it is, an ampersand joins its parts. */
function withMixedNumbersSettled(text: string, answers: Answers): string {
  const match = /[,;]/.test(text) ? MIXED_NUMBER.exec(text) : null;
  if (!match) return text;
  const reading = answers.choose(
    `Line ${lineAt(text, match.index)} has ${quote(match[0])}. Is that one number, or two?`,
    [
      offer('mixed-number', 'One number', '1 1/2 is one and a half.'),
      offer('two-numbers', 'Two numbers', '1 1/2 is 1 and then a half.'),
    ],
  );
  return reading === 'mixed-number' ? text.replace(/(?<=\d) (?=\d+\/\d)/g, '&') : text;
}

function plainly(text: string): string {
  if (/^[-+]?\d[\d_.]*$/.test(text)) return text.replaceAll('_', '');
  return text.replace(/^([-+]?\d+)&/, '$1 ');
}

export function wordsOf(source: string, answers: Answers): Word[] {
  // A dash or a spaced sign before a digit is a minus.
  const signed = source.replace(/[−–—‐‑](?= ?[\d.])/g, '-').replace(/(?<!\d *)- (?=\d)/g, ' -');
  const text = withMixedNumbersSettled(withCommasSettled(signed, answers), answers);
  const words: Word[] = [];
  for (const [index, line] of text.split('\n').entries()) {
    for (const match of line.matchAll(WORD)) {
      const word = { text: plainly(match[0]), line: index + 1, column: match.index + 1 };
      if (word.text === '/') refuse(word, 'write a fraction with no spaces, such as 1/2');
      if (!COMMENT.test(word.text)) words.push(word);
      if (words.length > WORDS_PER_NODE * MAX_NODES) checkTreeSize(words.length);
    }
  }
  return words;
}

export function unquoted(word: Word): Word {
  const text = /^["'“‘](.*)["'”’]$/.exec(word.text)?.[1];
  if (text === undefined) return word;
  const unescape = (_: string, code: string | undefined, sign = ' '): string =>
    code ? String.fromCharCode(parseInt(code, 16)) : sign;
  // A name is one line, so an escaped line break or tab is a space.
  return { ...word, text: text.replace(/\\(?:u([\da-fA-F]{4})|(["\\/])|[nrt])/g, unescape) };
}
