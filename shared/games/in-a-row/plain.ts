import type { BoardPosition } from '../../board/compiled';
import { pieceWords } from '../../board/words';
import { wordsThrough } from '../../conditions/vocabulary';
import { bitCount } from '../../core/bits';
import { Misreading, quote, readPosition } from '../../core/errors';
import { playerLetter, type Side } from '../../core/players';
import { pluralise } from '../../core/text';
import { marksPicture } from '../../figure/pictures/board/layout';
import type { Move } from '../../figure/pictures/move';
import { cellPart } from '../../figure/pictures/picture';
import type { Description } from '../../graph/model/game';
import {
  afterLine,
  cellBit,
  freeRows,
  lineFinder,
  moverOf,
  type BoardRules,
  type Bitboards,
} from './board';

const MARKS = ['X', 'O'] as const;

/** From the top. */
function rowsOf(shape: BoardRules, [crosses, noughts]: Bitboards): string[] {
  return Array.from({ length: shape.rows }, (_, down) =>
    Array.from({ length: shape.columns }, (_, column) => {
      const bit = cellBit(shape, shape.rows - 1 - down, column);
      if (crosses & bit) return 'X';
      return noughts & bit ? 'O' : '.';
    }).join(''),
  );
}

/** In the order of their bits. */
function cellNames({ rows, columns }: BoardRules): string[] {
  const nameOf = (bit: number): string => `r${rows - (bit % rows)}c${Math.floor(bit / rows) + 1}`;
  return Array.from({ length: rows * columns }, (_, bit) => nameOf(bit));
}

function parse(shape: BoardRules, text: string): { position: Bitboards; mover: Side } {
  const { rows, columns } = shape;
  const typed = text.normalize('NFKC').trim().toUpperCase();
  const named = /^[AB]/.exec(typed)?.[0];
  const given = typed
    .replace(/^[AB]:?|[\s/|,]/g, '')
    .replace(/[-_·]/g, '.')
    .replaceAll('0', 'O')
    .replaceAll('×', 'X');
  // Where marks fall, empty rows at the top may be left out.
  const short = shape.gravity && given !== '' && given.length % columns === 0;
  const cells = short ? given.padStart(rows * columns, '.') : given;
  const stray = /[^XO.]/u.exec(cells);
  if (stray) throw new Misreading(`a cell is X, O or a dot, and not ${quote(stray[0])}`);
  if (cells.length !== rows * columns)
    throw new Misreading(
      `it has ${pluralise(cells.length, 'cell')}, and the board has ${rows * columns}`,
    );
  const marks = [0, 0];
  Array.from(cells).forEach((cell, index) => {
    if (cell === '.') return;
    const down = Math.floor(index / columns);
    const column = index % columns;
    if (shape.gravity && cells.at(index + columns) === '.')
      throw new Misreading(`the ${cell} in row ${down + 1}, column ${column + 1} would fall`);
    marks[Number(cell === 'O')] |= cellBit(shape, rows - 1 - down, column);
  });
  const position = [marks[0], marks[1]] as const;
  const mover = moverOf(position);
  if (bitCount(marks[0]) - bitCount(marks[1]) !== mover)
    throw new Misreading('X starts, so it has as many marks as O, or one more');
  if (lineFinder(shape)(marks[mover]))
    throw new Misreading(`${MARKS[1 - mover]} has moved after ${MARKS[mover]} made a line`);
  if (named !== undefined && named !== playerLetter(mover))
    throw new Misreading(`by the marks, it is ${playerLetter(mover)}’s turn`);
  return { position, mover };
}

export function plainBoards(shape: BoardRules): Description<Bitboards> {
  const { rows, columns, gravity } = shape;
  const lined = lineFinder(shape);
  const won = ([crosses, noughts]: Bitboards): number => lined(crosses) | lined(noughts);
  const written = (board: Bitboards): string => rowsOf(shape, board).join('/');
  const advice = `Write it like ${written([cellBit(shape, 0, 0), 0])}`;

  function mark(board: Bitboards, row: number, column: number): Move<Bitboards> {
    const mover = moverOf(board);
    const bit = cellBit(shape, row, column);
    const to: Bitboards = mover === 0 ? [board[0] | bit, board[1]] : [board[0], board[1] | bit];
    const down = rows - 1 - row;
    // A mark may be dropped from anywhere above where it lands.
    const chosen = gravity ? Array.from({ length: down + 1 }, (_, above) => down - above) : [down];
    const offCentre = Math.abs(column - (columns - 1) / 2) + Math.abs(row - (rows - 1) / 2);
    return {
      to,
      label: gravity
        ? `drop in column ${column + 1}`
        : `mark row ${down + 1}, column ${column + 1}`,
      action: gravity ? `c${column + 1}` : `r${down + 1}c${column + 1}`,
      gestures: chosen.map((each) => [cellPart(each, column)]),
      merit: (preference) =>
        preference === 'centre'
          ? -offCentre
          : Number(lined(board[preference === 'block' ? 1 - mover : mover] | bit) !== 0),
    };
  }

  return {
    start: [0, 0],
    first: 0,
    ending: (board) => (won(board) ? afterLine(shape) : 'draw'),
    moves: (board) =>
      Array.from({ length: won(board) ? 0 : columns }, (_, column) =>
        freeRows(shape, (board[0] | board[1]) >> (column * rows)).map((row) =>
          mark(board, row, column),
        ),
      ).flat(),
    format: (board, mover) =>
      mover === undefined ? written(board) : `${playerLetter(moverOf(board))} ${written(board)}`,
    // Where marks fall, the empty rows above them go without saying.
    compact: (board) => (gravity ? written(board).replace(/^(\.+\/)+/, '') : written(board)),
    state: written,
    parts: wordsThrough(pieceWords(cellNames(shape), false), (board: Bitboards): BoardPosition => ({
      pieces: [board[0], board[1]],
      hands: [0, 0],
      scores: [0, 0],
      mover: moverOf(board),
    })),
    parse: (text) => readPosition(text, advice, () => parse(shape, text)),
    picture(board) {
      const line = Array.from(rowsOf(shape, [won(board), 0]).join(''));
      const completed = line.flatMap((cell, site) => (cell === '.' ? [] : site));
      return { ...marksPicture(rowsOf(shape, board)), completed };
    },
  };
}
