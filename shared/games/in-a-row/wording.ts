// How the positions and moves of in-a-row are written. Its rules are data, like any board game's.
import { sitesOf, type BoardPosition, type BoardRules, type Mask } from '../../board/compiled';
import { isMet } from '../../board/goals';
import type { Presentation } from '../../board/plain';
import { bitCount } from '../../core/bits';
import { Misreading, quote, readPosition } from '../../core/errors';
import { otherSide, playerLetter } from '../../core/players';
import { pluralise } from '../../core/text';
import type { Move } from '../../figure/pictures/move';
import { cellPart } from '../../figure/pictures/picture';

export interface Shape {
  rows: number;
  columns: number;
  length: number;
  gravity: boolean;
  misere: boolean;
}

const MARKS = ['X', 'O'] as const;

/** The order of the moves: a column after another, each from the bottom. */
export function cellOrder({ rows, columns }: Shape): number[] {
  return Array.from({ length: rows * columns }, (_, index) => {
    const row = rows - 1 - (index % rows);
    return row * columns + Math.floor(index / rows);
  });
}

function hasLine({ sides }: BoardRules, marks: Mask): boolean {
  return sides[0].goals.some((goal) => isMet(goal, marks, 0, 0));
}

function read(shape: Shape, rules: BoardRules, text: string): BoardPosition {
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
  const pieces: [Mask, Mask] = [0, 0];
  Array.from(cells).forEach((cell, site) => {
    if (cell === '.') return;
    const row = Math.floor(site / columns);
    const column = site % columns;
    if (shape.gravity && cells.at(site + columns) === '.')
      throw new Misreading(`the ${cell} in row ${row + 1}, column ${column + 1} would fall`);
    pieces[Number(cell === 'O')] |= 1 << site;
  });
  const mover = bitCount(pieces[0]) - bitCount(pieces[1]);
  if (mover !== 0 && mover !== 1)
    throw new Misreading('X starts, so it has as many marks as O, or one more');
  if (hasLine(rules, pieces[mover]))
    throw new Misreading(`${MARKS[1 - mover]} has moved after ${MARKS[mover]} made a line`);
  if (named !== undefined && named !== playerLetter(mover))
    throw new Misreading(`by the marks, it is ${playerLetter(mover)}’s turn`);
  return { ...rules.start, pieces, mover };
}

/** Throws a `bad-input` error. */
export function readMarks(shape: Shape, rules: BoardRules, text: string): BoardPosition {
  const emptyRow = '.'.repeat(shape.columns);
  const example = `${emptyRow}/`.repeat(shape.rows - 1) + emptyRow.replace('.', 'X');
  return readPosition(text, `Write it like ${example}`, () => read(shape, rules, text));
}

export function wordingOf(shape: Shape, rules: BoardRules): Presentation['reword'] {
  const { rows, columns, gravity } = shape;
  const order = cellOrder(shape);

  function mark(
    { pieces, mover }: BoardPosition,
    to: BoardPosition,
    site: number,
  ): Move<BoardPosition> {
    const row = Math.floor(site / columns);
    const column = site % columns;
    // A mark may be dropped from anywhere above where it lands.
    const chosen = gravity ? Array.from({ length: row + 1 }, (_, above) => row - above) : [row];
    const offCentre = Math.abs(column - (columns - 1) / 2) + Math.abs(row - (rows - 1) / 2);
    return {
      to,
      label: gravity ? `drop in column ${column + 1}` : `mark row ${row + 1}, column ${column + 1}`,
      action: gravity ? `c${column + 1}` : `r${row + 1}c${column + 1}`,
      gestures: chosen.map((each) => [cellPart(each, column)]),
      merit(preference) {
        if (preference === 'centre') return -offCentre;
        const side = preference === 'block' ? otherSide(mover) : mover;
        return Number(hasLine(rules, pieces[side] | (1 << site)));
      },
    };
  }

  return (game) => ({
    ...game,
    // The sides alternate, so positions are told as won or lost for their mover.
    turns: undefined,
    moves(position) {
      const { pieces, mover } = position;
      return game
        .moves(position, mover)
        .map(({ to }) => ({ to, site: sitesOf(to.pieces[mover] ^ pieces[mover])[0] }))
        .sort((one, other) => order.indexOf(one.site) - order.indexOf(other.site))
        .map(({ to, site }) => mark(position, to, site));
    },
    format: (position, mover) =>
      (mover === undefined ? '' : `${playerLetter(position.mover)} `) + game.format(position),
    // Where marks fall, the empty rows above them go without saying.
    compact: (position) => game.format(position).replace(gravity ? /^(\.+\/)+/ : '', ''),
    parse(text) {
      const position = readMarks(shape, rules, text);
      return { position, mover: position.mover };
    },
  });
}
