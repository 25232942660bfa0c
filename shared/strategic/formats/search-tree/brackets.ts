// Brackets of any kind, as JSON, Python, Lisp and MATLAB write them. What they mean is left to nested.ts.
import { quote } from '../../../core/errors';
import { checkLevel, placeOf, refuse, type Word } from './places';
import { unquoted } from './words';

/** A word, or an opening bracket with the `items` that it holds. Either may follow a key and a colon. */
export interface Item {
  word: Word;
  items?: Item[];
  key?: Word;
}

const CLOSING = new Map([
  ['[', ']'],
  ['(', ')'],
  ['{', '}'],
]);

function isClosing({ text }: Word): boolean {
  return /^[)\]}]$/.test(text);
}

/** Semicolons part the rows of [1 2; 3 4], but only the numbers of [1; 2; 3]. */
function itemsOfRows(rows: Item[][]): Item[] {
  const filled = rows.filter((row) => row.length > 0);
  const areRows = filled.length > 1 && filled.some((row) => row.length > 1);
  return areRows ? filled.map((items) => ({ word: items[0].word, items })) : filled.flat();
}

/** The one item that the words make. */
export function itemOf(words: Word[]): Item {
  let next = 0;

  function readItem(level: number): Item {
    const word = words[next++];
    checkLevel(level, word);
    if (CLOSING.has(word.text)) return { word, items: readGroup(word, level) };
    if (/^[)\]},;:=]$/.test(word.text))
      refuse(word, `a value is missing before ${quote(word.text)}`);
    if (!/^[:=]$/.test(words.at(next)?.text ?? '')) return { word: unquoted(word) };
    if (++next === words.length) refuse(word, `nothing follows ${quote(word.text)}`);
    const item = readItem(level + 1);
    // In "1/2: MIN: [3, 4]", the inner key is kept by a group of its own.
    const keyed = item.key ? { word: { ...item.word, text: '{' }, items: [item] } : item;
    return { ...keyed, key: unquoted(word) };
  }

  function readGroup(opening: Word, level: number): Item[] {
    const rows: Item[][] = [[]];
    for (let word = words.at(next); word; word = words.at(next)) {
      if (isClosing(word)) {
        if (word.text !== CLOSING.get(opening.text))
          refuse(
            word,
            `${quote(word.text)} does not match the ${quote(opening.text)} at ${placeOf(opening)}`,
          );
        next++;
        return itemsOfRows(rows);
      }
      rows[rows.length - 1].push(readItem(level + 1));
      const separator = words.at(next)?.text;
      if (separator === ';') rows.push([]);
      if (separator === ',' || separator === ';') next++;
    }
    return refuse(opening, `this ${quote(opening.text)} is never closed`);
  }

  const item = readItem(0);
  const extra = words.slice(next).find(({ text }) => !/^[,;.]$/.test(text));
  if (extra && isClosing(extra)) refuse(extra, `this ${quote(extra.text)} closes nothing`);
  if (extra)
    refuse(
      extra,
      `${quote(extra.text)} comes after the tree has closed. One pair of brackets must hold it all`,
    );
  return item;
}
