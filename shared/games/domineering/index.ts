import { z } from 'zod';
import { Misreading } from '../../core/errors';
import { ListIndex } from '../../core/indexes';
import { wholeOption } from '../../core/options';
import type { Move } from '../../figure/pictures/move';
import { cellPart } from '../../figure/pictures/picture';
import { defineGame } from '../../graph/model/definition';
import type { Algebra } from '../../values/algebra/algebra';
import type { Notation, Summand, Walk } from '../../values/model/summand';
import { boardSizes, readNumbers } from '../impartial/numbers';
import { partizanOptions, startWords, summandGame } from '../partizan';
import {
  cropped,
  eachDomino,
  regionsOf,
  squaresIn,
  transposed,
  writeBoard,
  type FreeSquares,
} from './board';
import { boardValue } from './values';

const TITLE = 'Domineering';
/** A row is the bits of one integer. */
const MAX_SIDE = 30;

function emptyBoard(rows: number, columns: number): FreeSquares {
  return Array<number>(rows).fill(2 ** columns - 1);
}

/** A board may be typed with dots and hashes too. */
function respell(text: string): string {
  return /\d/.test(text) ? text : text.replaceAll('.', 'o').replaceAll('#', 'x');
}

function position(board: FreeSquares, columns: number, algebra: Algebra): Summand {
  const short = (): string => writeBoard(board, columns);
  return {
    title: TITLE,
    impartial: false,
    text() {
      const isEmpty = squaresIn(board) === board.length * columns;
      return isEmpty ? `domineering(${board.length},${columns})` : `domineering(${short()})`;
    },
    short,
    respelled: respell,
    value: () => boardValue(board, algebra),
    moves(side) {
      const moves: Move<Summand>[] = [];
      eachDomino(board, side, (after, row, column) => {
        const squares = [
          [row, column],
          [row + 1 - side, column + side],
        ];
        const [a, b] = squares.map(([down, across]) => cellPart(down, across));
        moves.push({
          to: position(after, columns, algebra),
          label: `place ${side === 0 ? 'down' : 'across'} from row ${row + 1}, column ${column + 1}`,
          action: `r${row + 1}c${column + 1}${side === 0 ? '↓' : '→'}`,
          gestures: [
            [a, b],
            [b, a],
          ],
        });
      });
      return moves;
    },
    walk: (): Walk<FreeSquares> => ({
      start: board,
      next(state, side) {
        const boards: FreeSquares[] = [];
        eachDomino(state, side, (after) => boards.push(after));
        return boards;
      },
      newIndex: () => new ListIndex(),
      summand: (state) => position(state, columns, algebra),
    }),
    negative: () => position(transposed(board, columns), board.length, algebra),
    pieces: () =>
      regionsOf(board)
        .map(cropped)
        .map((region) => position(region.rows, region.columns, algebra)),
    picture: () => ({ kind: 'dominoes', rows: short().split('/') }),
    // An even number of squares is covered.
    size: () => ({
      positions: 2 ** Math.max(0, squaresIn(board) - 1),
      degree: squaresIn(board) / 4,
    }),
  };
}

/** An empty board is `domineering(3,3)`, and any other its rows: `domineering(oox/ooo/xoo)`. */
const notation: Notation = {
  name: 'domineering',
  title: TITLE,
  example: '3,3',
  read(typed, algebra) {
    const text = respell(typed);
    const drawn = /^[ox/|\s]+$/.test(text) && text.trim() !== '';
    const rows = text.trim().split(/\s*[/|]\s*|\s+/);
    const sizes = drawn ? [rows.length, rows[0].length] : readNumbers(text, boardSizes);
    if (Math.max(...sizes) > MAX_SIDE) throw new Misreading(`a side is limited to ${MAX_SIDE}`);
    if (!drawn) return position(emptyBoard(sizes[0], sizes[1]), sizes[1], algebra);
    const ragged = rows.findIndex((row) => row.length !== sizes[1] || row === '');
    if (ragged >= 0)
      throw new Misreading(`row ${ragged + 1} is empty, or not as long as the first`);
    const board = rows.map((row) =>
      Array.from(row).reduce(
        (free, square, column) => free | (Number(square === 'o') << column),
        0,
      ),
    );
    return position(board, sizes[1], algebra);
  },
};

const options = z.object({
  rows: wholeOption('Rows', 'How many rows the board has.', 3, [1, MAX_SIDE]),
  columns: wholeOption('Columns', 'How many columns the board has.', 3, [1, MAX_SIDE]),
  ...partizanOptions,
});

export const domineering = defineGame({
  name: 'domineering',
  title: TITLE,
  about: 'Left places dominoes vertically and Right horizontally.',
  reading:
    'A position is its rows from the top, with x for a covered square. r1c2↓ is a domino down from row 1, column 2.',
  options,
  presets: [
    { name: 'classic', title: '3 by 3', about: 'Whoever starts wins.', rules: {} },
    {
      name: 'small',
      title: '2 by 3',
      about: 'Small enough to see the whole tree.',
      rules: { rows: 2 },
    },
    {
      name: 'large',
      title: '4 by 4',
      about: 'It soon falls into separate pieces.',
      rules: { rows: 4, columns: 4 },
    },
  ],
  notations: [notation],
  sizeTable: {
    title: TITLE,
    axes: ['rows', 'columns'],
    first: 1,
    usual: 4,
    most: 5,
    about: 'Turning a board swaps the players, so the values across the diagonal are negatives.',
    notation: 'domineering',
    partizan: true,
    value: (rows, columns, algebra) => boardValue(emptyBoard(rows, columns), algebra),
  },
  describe: (rules) => [
    `A board of ${rules.rows} by ${rules.columns}.`,
    'Left places dominoes vertically and Right horizontally.',
    startWords(rules),
  ],
  ...summandGame(({ rows, columns }: z.output<typeof options>, algebra) => [
    position(emptyBoard(rows, columns), columns, algebra),
  ]),
});
