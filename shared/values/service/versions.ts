import { unlessRefused } from '../../core/errors';
import { isAlike } from '../../exercise/schema';
import type { Side } from '../../core/players';
import { pickFrom, seededRandom, shuffled } from '../../core/random';
import type { Algebra } from '../algebra/algebra';
import { isNumber } from '../algebra/value';
import { sumMoves } from '../model/moves';
import { isImpartial, textOf, totalOf, type Summand } from '../model/summand';
import type { ValuesParams } from './methods';
import type { OpenValues } from './open';
import { partsOf } from './sums';

const MAX_TRIED = 200;
/** A version has at most so many times more, or fewer, positions than the original. */
const MAX_GROWTH = 4;

/** A stalk's colours or a strip's counters, standing between brackets. */
const PATTERN = /(?<=\()(?:[LRG]+|[TF.]+|[xo.]+)(?=\))/g;
/** The colour of each edge in a Hackenbush drawing. */
const EDGE_COLOUR = /(?<=:)[LRG]/g;
/** A size or a number: no denominator, no part of a name, and nothing that belongs to a drawing. */
const AMOUNT = /(?<![\w/.]|\d-|@\[[^\]]*)\d+(?![\d.:@]|-\d)/g;

/** The same expression, with its sizes nudged and its patterns shuffled. */
function varied(text: string, random: () => number): string {
  const nudged = (digits: string): string => {
    const amount = Number(digits) + pickFrom([-2, -1, 0, 0, 1, 2], random);
    return amount > 0 && Number.isSafeInteger(amount) ? String(amount) : digits;
  };
  const colours = shuffled(text.match(EDGE_COLOUR) ?? [], random);
  return text
    .replace(EDGE_COLOUR, (colour) => colours.pop() ?? colour)
    .replace(AMOUNT, nudged)
    .replace(PATTERN, (letters) => shuffled(Array.from(letters), random).join(''));
}

function sizeOf(parts: Summand[]): number {
  return parts.reduce((total, part) => total + part.size().positions, 0);
}

/** What makes a question about a sum easy or hard. */
interface Difficulty {
  moves: number;
  wins: number;
  isNumber: boolean;
}

function difficultyOf(parts: Summand[], side: Side, algebra: Algebra): Difficulty {
  const { moves } = sumMoves(parts, side, algebra);
  return {
    moves: moves.length,
    wins: moves.filter(({ wins }) => wins).length,
    isNumber: !isImpartial(parts) && isNumber(totalOf(parts, algebra)),
  };
}

/** Sums of the same games at other sizes, on which the exercise is about as hard. */
export function sumVersions(
  { algebra, graphs }: OpenValues,
  { expression, side, exercise, count, seed }: ValuesParams<'sumVersions'>,
): string[] {
  const original = partsOf(expression, algebra, graphs);
  const wanted = difficultyOf(original, side, algebra);

  function isAsHard(parts: Summand[]): boolean {
    if (parts.length !== original.length) return false;
    const growth = sizeOf(parts) / sizeOf(original);
    if (growth > MAX_GROWTH || growth < 1 / MAX_GROWTH) return false;
    const other = difficultyOf(parts, side, algebra);
    if (!isAlike(wanted.moves, other.moves) || wanted.isNumber !== other.isNumber) return false;
    if (exercise.kind !== 'move') return true;
    return other.wins > 0 && other.wins < other.moves && Math.abs(wanted.wins - other.wins) <= 1;
  }

  const random = seededRandom(seed);
  const tried = new Set([textOf(original)]);
  const versions: string[] = [];
  for (let draws = 0; draws < MAX_TRIED && versions.length < count; draws++) {
    // A draw that is no position of its game is passed over.
    unlessRefused(() => {
      const parts = partsOf(varied(textOf(original), random), algebra, graphs);
      const text = textOf(parts);
      if (!tried.has(text) && isAsHard(parts)) versions.push(text);
      tried.add(text);
    });
  }
  return versions;
}
