/** A text's words, without their capitals, accents or punctuation. */
function wordsOf(text: string): string[] {
  const plain = text.normalize('NFD').replace(/\p{M}|['’]/gu, '');
  return plain.toLowerCase().match(/[\p{L}\d]+/gu) ?? [];
}

const UNITS = ['one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine'];

/** The numbers that some words spell, in digits, so that “21” finds “Twenty-one”. */
function numbersSpelled(words: string[]): string[] {
  return words.flatMap((word, index) => {
    const units = UNITS.indexOf(word) + 1;
    const tens = words[index - 1] === 'twenty' ? 20 : 0;
    return units > 0 ? String(tens + units) : [];
  });
}

/** A single letter is a word of its own, as in “P position”, unless it is still being typed. */
function begins(word: string, typed: string, isLast: boolean): boolean {
  if (typed.length === 1 && !isLast) return word === typed;
  return word.startsWith(typed) || `${word}s` === typed;
}

function hasAll(text: string, typed: string[]): boolean {
  const words = wordsOf(text);
  const isRunTogether = words.length > 1 && words.join('').startsWith(typed.join(''));
  const known = [...words, ...numbersSpelled(words)];
  return (
    isRunTogether ||
    typed.every((each, index) =>
      known.some((word) => begins(word, each, index === typed.length - 1)),
    )
  );
}

export interface Findable {
  name: string;
  about: string;
  /** Whether it only defines what it names. */
  isDefinition?: boolean;
  /** Whether it shows what it names, which is then worth more than a definition. */
  isShowing?: boolean;
}

/** The items that have every word that was typed: first those that are so named, and last those that only mention them. */
export function search<T>(items: readonly T[], text: string, describe: (item: T) => Findable): T[] {
  const typed = wordsOf(text);
  if (typed.length === 0) return [...items];
  const rankOf = (item: T): number => {
    const { name, about, isDefinition, isShowing } = describe(item);
    if (wordsOf(name).join('') === typed.join('')) return isDefinition ? 2 : 0;
    if (hasAll(name, typed)) return isShowing ? 1 : 3;
    return hasAll(`${name} ${about}`, typed) ? 4 : Infinity;
  };
  const ranked = items.map((item) => ({ item, rank: rankOf(item) }));
  const found = ranked.filter(({ rank }) => rank < Infinity);
  return found.sort((a, b) => a.rank - b.rank).map(({ item }) => item);
}
