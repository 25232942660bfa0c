import type { z } from 'zod';
import type { BoardGameInput } from '../board/schema';
import { Misreading, quote, tooLarge } from '../core/errors';
import { TextIndex } from '../core/indexes';
import { memoize } from '../core/memoize';
import { textOption } from '../core/options';
import { SIDES, type Side } from '../core/players';
import { countersPicture } from '../figure/pictures/board/layout';
import { cellPart } from '../figure/pictures/picture';
import type { Algebra } from '../values/algebra/algebra';
import type { Value } from '../values/algebra/value';
import type { Notation, SizeTable, Summand, Walk } from '../values/model/summand';
import {
  laidOut,
  moveFinder,
  rowsOf,
  squareAt,
  type CounterBoard,
  type CounterData,
  type CounterMove,
  type Square,
} from './counter-moves';
import type { PartizanRules } from './partizan';

// A partizan game in which Left and Right each move their own counters about a board of squares.

const MAX_SIDE = 30;

export interface CounterRules {
  name: string;
  title: string;
  /** Left's and Right's. */
  letters: string;
  example: string;
  /** The board that two sizes stand for, as in `clobber(2,3)`. */
  sized(first: number, second: number): CounterBoard;
  /** What those two sizes are, and how far their table goes. */
  sizes: Pick<SizeTable, 'axes' | 'usual' | 'most' | 'about'>;
  /** Whether a board has only one row. */
  isStrip?: boolean;
  /** How the counters move. */
  data: CounterData;
  words(from: Square, to: Square): { label: string; action: string };
  /** Boards whose values add up to this one's, as small as they can be made. */
  pieces(board: CounterBoard): CounterBoard[];
  /** Why a piece is too large to value, if it is. */
  whyTooLarge(piece: CounterBoard): string | null;
  /** The board and its reflections, if those are the same game. */
  reflections?(board: CounterBoard): CounterBoard[];
  /** The same game with the players' counters exchanged, and their directions if they have any. */
  mirrored?(board: CounterBoard): CounterBoard;
  /** Play has at most this many positions. */
  positions(board: CounterBoard): number;
}

const finderOf = memoize(({ data, letters }: CounterRules) => moveFinder(data, letters));

function stepsOn(rules: CounterRules, board: CounterBoard, side: Side): CounterMove[] {
  return finderOf(rules)(board, side);
}

function after(board: CounterBoard, { from, to }: CounterMove): CounterBoard {
  // Joining slices would leave a string in pieces, which is slow to look up.
  const codes = new Array<number>(board.length);
  for (let index = 0; index < board.length; index++) codes[index] = board.charCodeAt(index);
  codes[to] = codes[from];
  codes[from] = '.'.charCodeAt(0);
  return String.fromCharCode(...codes);
}

export function countOf(board: CounterBoard, letter: string): number {
  return board.split(letter).length - 1;
}

function negativeOf(rules: CounterRules, board: CounterBoard): CounterBoard {
  const [left, right] = rules.letters;
  const mirrored = rules.mirrored?.(board) ?? board;
  return mirrored.replace(/[^./]/g, (letter) => (letter === left ? right : left));
}

function valuesOf({ name }: CounterRules, algebra: Algebra): Map<CounterBoard, Value> {
  return algebra.table(name, () => new Map<CounterBoard, Value>());
}

function pieceValue(rules: CounterRules, piece: CounterBoard, algebra: Algebra): Value {
  const values = valuesOf(rules, algebra);
  const known = values.get(piece);
  if (known) return known;
  const [left, right] = SIDES.map((side) =>
    stepsOn(rules, piece, side).map((step) => boardValue(rules, after(piece, step), algebra)),
  );
  const value = algebra.game(left, right);
  values.set(piece, value);
  for (const reflection of rules.reflections?.(piece) ?? []) {
    values.set(reflection, value);
    values.set(negativeOf(rules, reflection), algebra.negate(value));
  }
  return value;
}

/** Many orders of moves leave the same board, which is then cut into pieces only once. */
function boardValue(rules: CounterRules, board: CounterBoard, algebra: Algebra): Value {
  const values = valuesOf(rules, algebra);
  const known = values.get(board);
  if (known) return known;
  let total = algebra.zero;
  for (const piece of rules.pieces(board))
    total = algebra.add(total, pieceValue(rules, piece, algebra));
  values.set(board, total);
  return total;
}

/** Why a board cannot be valued, if it cannot. No move makes a piece larger, so only its own are asked. */
function refusalOf(rules: CounterRules, board: CounterBoard): string | undefined {
  return rules
    .pieces(board)
    .flatMap((piece) => rules.whyTooLarge(piece) ?? [])
    .at(0);
}

function checkedValue(rules: CounterRules, board: CounterBoard, algebra: Algebra): Value {
  const known = valuesOf(rules, algebra).get(board);
  if (known) return known;
  const refusal = refusalOf(rules, board);
  if (refusal !== undefined) throw tooLarge(refusal);
  return boardValue(rules, board, algebra);
}

/** Throws a `Misreading` if the text is no board. */
function readBoard(rules: CounterRules, typed: string): CounterBoard {
  const { letters } = rules;
  if (typed.trim() === '')
    throw new Misreading(`it is empty, where it should be like ${rules.example}`);
  const sizes = /^\s*(\d+)\s*[,x×\s]\s*(\d+)\s*$/.exec(typed)?.slice(1).map(Number);
  if (sizes && (sizes.includes(0) || Math.max(...sizes) > MAX_SIDE))
    throw new Misreading(`a size is from 1 to ${MAX_SIDE}`);
  const spelled = letters === letters.toUpperCase() ? typed.toUpperCase() : typed.toLowerCase();
  // An editor may have made three dots into one character.
  const text = spelled.normalize('NFKC').trim().replace(/[_□-]/g, '.');
  const rows = sizes ? rowsOf(rules.sized(sizes[0], sizes[1])) : text.split(/\s*[/|\n]\s*/);
  const stray = Array.from(rows.join('')).find((each) => !`${letters}.`.includes(each));
  if (stray !== undefined)
    throw new Misreading(`${quote(stray)} is not ${letters[0]}, ${letters[1]} or a dot`);
  const ragged = rows.findIndex((row) => row.length !== rows[0].length || row === '');
  if (ragged >= 0) throw new Misreading(`row ${ragged + 1} is empty, or not as long as the first`);
  if (Math.max(rows.length, rows[0].length) > MAX_SIDE)
    throw new Misreading(`a side is limited to ${MAX_SIDE}`);
  if (rules.isStrip && rows.length > 1) throw new Misreading('the game is played on one strip');
  return rows.join('/');
}

function boardSummand(rules: CounterRules, board: CounterBoard, algebra: Algebra): Summand {
  const { name, title, letters } = rules;
  const at = (other: CounterBoard): Summand => boardSummand(rules, other, algebra);
  return {
    title,
    impartial: false,
    text: () => `${name}(${board})`,
    short: () => board,
    value: () => checkedValue(rules, board, algebra),
    isPastValuing: () => refusalOf(rules, board) !== undefined,
    moves: (side) =>
      stepsOn(rules, board, side).map((step) => {
        const from = squareAt(board, step.from);
        const to = squareAt(board, step.to);
        const gestures = [[cellPart(...from), cellPart(...to)]];
        return { to: at(after(board, step)), ...rules.words(from, to), gestures };
      }),
    walk: (): Walk<CounterBoard> => ({
      start: board,
      next: (state, side) => stepsOn(rules, state, side).map((step) => after(state, step)),
      newIndex: () => new TextIndex((state) => state),
      summand: at,
    }),
    negative: () => at(negativeOf(rules, board)),
    pieces: () => rules.pieces(board).map(at),
    picture: () => countersPicture(rowsOf(board), letters),
    size: () => ({ positions: rules.positions(board), degree: countOf(board, letters[0]) / 2 + 1 }),
  };
}

/** The parts of a game's definition that follow from its counter rules. */
export function counterGame(rules: CounterRules): {
  name: string;
  title: string;
  notations: Notation[];
  sizeTable: SizeTable;
} {
  const { name, title, example, sizes } = rules;
  const read: Notation['read'] = (text, algebra) => readSummand(rules, text, algebra);
  const value: SizeTable['value'] = (first, second, algebra) =>
    checkedValue(rules, rules.sized(first, second), algebra);
  const sizeTable = { title, ...sizes, first: 1, notation: name, partizan: true, value };
  return { name, title, notations: [{ name, title, example, read }], sizeTable };
}

export function readSummand(rules: CounterRules, text: string, algebra: Algebra): Summand {
  return boardSummand(rules, readBoard(rules, text), algebra);
}

/** The whole game as data, in which Left is A. */
export function counterData(
  rules: CounterRules,
  text: string,
  { first, misere }: PartizanRules,
): BoardGameInput {
  return {
    ...laidOut(rules.data, readBoard(rules, text), rules.letters),
    first: first === 'left' ? 'A' : 'B',
    ends: misere ? [{ kind: 'stuck', result: 'win' }] : [],
  };
}

/** The option that holds a game's first board. */
export function boardOption(
  rules: CounterRules,
  label: string,
  help: string,
): z.ZodDefault<z.ZodString> {
  return textOption({ label, help }, rules.example, (text) => readBoard(rules, text));
}
