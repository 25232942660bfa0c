import type { MoveTable } from './move-table';

/** A longer table of two or three columns is surely a list. */
const MAX_NARROW_ROWS = 12;

/** A number, or one for each player: 3, -1/2, or (3, 0). */
const PAYOFF = /^[([]?[-−+]?\.?\d[-−+\d.,;/ ]*[)\]]?$/;
const NEGATIVE = /^[-−]/;

function arePayoffs(rows: string[][]): boolean {
  const width = rows.at(0)?.length ?? 0;
  if (rows.length < 2 || width < 2) return false;
  return rows.every((row) => row.length === width && row.every((cell) => PAYOFF.test(cell)));
}

/** Whether the table is a block of numbers with no header, perhaps with its rows and columns named. */
export function looksLikeMatrix({ header, opening, width }: MoveTable): boolean {
  if (header) return false;
  const rows = opening.map(({ cells }) => cells);
  if (arePayoffs(rows)) {
    if (rows[0].length > width || rows[0].length === rows.length) return true;
    // Few lists of moves have a negative position, or a move that goes nowhere.
    const isOdd = (row: string[]): boolean =>
      row[0] === row[1] || NEGATIVE.test(row[0]) || NEGATIVE.test(row[1]);
    return rows.length <= MAX_NARROW_ROWS && rows.some(isOdd);
  }
  const [top = [], ...body] = rows;
  const hasNamedColumns = top[0] === '' || !top.some((cell) => PAYOFF.test(cell));
  const hasNamedRows = body.every(([name]) => !PAYOFF.test(name));
  if (top[0] === '' || (hasNamedColumns && hasNamedRows))
    return arePayoffs(body.map((row) => row.slice(1)));
  return false;
}
