import type { Layout } from './move-table';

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

/** Whether a move's name is how far it goes, as where it is the number taken from a heap. */
export function isAmountMoved(from: string, to: string, move: string): boolean {
  return move !== '' && Math.abs(Number(from) - Number(to)) === Math.abs(Number(move));
}

/** Whether two or three rows of as many numbers make more sense as moves than as a square of payoffs. */
function isShortList(rows: string[][]): boolean {
  if (rows.length > 2) return rows.every(([from, to, move]) => isAmountMoved(from, to, move));
  const [first, [from, to]] = rows;
  return first.includes(from) && !first.includes(to);
}

/** Whether it is a list as R and pandas save one, with its rows numbered, but with no known header. */
export function hasNumberedRows({ header, opening, width }: Layout): boolean {
  const [top = [], ...body] = opening.map(({ cells }) => cells);
  const named = top.length - 1;
  if (header || top[0] !== '' || named < 2 || named > width || body.length === 0) return false;
  return [0, 1].some((first) => body.every(([name], index) => name === String(first + index)));
}

/** Whether the table is a block of numbers with no header, perhaps with its rows and columns named. */
export function looksLikeMatrix({ header, opening, width }: Layout): boolean {
  if (header) return false;
  const rows = opening.map(({ cells }) => cells);
  if (arePayoffs(rows)) {
    if (rows[0].length > width) return true;
    if (rows[0].length === rows.length && !isShortList(rows)) return true;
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
