// What a board game's sentences call its sides, pieces, sites and directions.
import { formatList } from '../core/text';
import type { BoardData, BoardGameData, DirectionWord } from './schema';

export type Letter = 'A' | 'B';

const EDGES = ['top', 'bottom', 'left', 'right'];

const REGION = /^(top|bottom|left|right|all|ring|row ?\d+|column ?\d+)$/i;

const DIRECTIONS: Partial<Record<DirectionWord, string>> = {
  'forward-diagonal': 'diagonally forward',
  'backward-diagonal': 'diagonally backward',
  straight: 'along a row or column',
  diagonal: 'diagonally',
};

/** A name that was typed in the plural. */
const PLURAL = /(men|geese|mice|[^su]s)$/i;

/** The first that matches makes the plural. A noun that matches none takes an s. */
const PLURALS: [ending: RegExp, plural: string][] = [
  [PLURAL, '$1'],
  [/(sheep|deer|fish)$/i, '$1'],
  [/(g)oose$/i, '$1eese'],
  [/(m)ouse$/i, '$1ice'],
  [/(?<!hu)(m)an$/i, '$1en'],
  [/(wol|el|thie|lea)f$/i, '$1ves'],
  [/^(ox)$/i, '$1en'],
  [/(s|.x|z|ch|sh)$/i, '$1es'],
  [/([^aeiou])y$/i, '$1ies'],
];

export function pluralOf(noun: string): string {
  const rule = PLURALS.find(([ending]) => ending.test(noun));
  return rule ? noun.replace(...rule) : `${noun}s`;
}

export function withArticle(noun: string): string {
  if (PLURAL.test(noun)) return `one of the ${noun}`;
  const startsWithVowel = noun.length === 1 ? /[aefhilmnorsx]/i : /^(?!uni)[aeiou]/i;
  return `${startsWithVowel.test(noun) ? 'an' : 'a'} ${noun}`;
}

export function siteNoun({ shape, playOn }: BoardData): string {
  if (playOn === 'lines') return 'line';
  if (shape === 'square') return 'square';
  return shape === 'hexagonal' ? 'cell' : 'point';
}

/** What one side's piece is called or, with no side, what fits both. */
export function pieceOf({ sides }: BoardGameData, side: Letter | undefined): string {
  if (side) return sides[side].piece ?? 'piece';
  return sides.A.piece === sides.B.piece ? (sides.A.piece ?? 'piece') : 'piece';
}

/** "B (the hounds)". It is only the letter, unless the other side's pieces have another name. */
export function sideName(data: BoardGameData, letter: Letter): string {
  const { piece, start = [], hand = 0 } = data.sides[letter];
  if (piece === undefined || piece === pieceOf(data, undefined)) return letter;
  const isAlone = start.length + hand === 1 && !start.some((name) => REGION.test(name));
  // With “with”, the verb that follows agrees with the player, however many the pieces are.
  return isAlone ? `${letter} (the ${piece})` : `${letter} (with the ${pluralOf(piece)})`;
}

function placeWords(name: string): string {
  if (EDGES.includes(name)) return `the ${name} edge`;
  if (name === 'centre' || name === 'ring') return `the ${name}`;
  return name.replace(/^(row|column)(\d+)$/, '$1 $2');
}

/** "the top edge or r2c2". A list that has still to be filled in is a gap. */
export function placesText(names: readonly string[], joiner = 'or'): string {
  if (names.length === 0) return '…';
  if (names.includes('all')) return joiner === 'or' ? 'any part of the board' : 'the whole board';
  const isRun = names.every((name, index) => name === String(Number(names[0]) + index));
  if (isRun && names.length > 2)
    return `${joiner === 'or' ? 'any of ' : ''}${names[0]} to ${names[names.length - 1]}`;
  return formatList(names.map(placeWords), joiner);
}

/** "forward or sideways". */
export function waysText(directions: readonly DirectionWord[]): string {
  if (directions.includes('any')) return 'in any direction';
  const words = directions.map((direction) => DIRECTIONS[direction] ?? direction);
  return formatList(words, 'or');
}
