import { isBody, numberedHeader, type Layout } from './move-table';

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

/** Whether the table is a block of numbers with no header, perhaps with its rows and columns named. */
export function looksLikeMatrix(layout: Layout): boolean {
  const { header, opening, width } = layout;
  if (header) return false;
  const rows = opening.filter((row) => isBody(row, layout)).map(({ cells }) => cells);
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

/** What a table with no known header may be, to judge by its opening. */
export function listOrMatrix(layout: Layout): 'list' | 'matrix' | 'either' {
  const all = layout.opening.filter((row) => isBody(row, layout)).map(({ cells }) => cells);
  const rows = numberedHeader(layout) ? all.slice(1).map((row) => row.slice(1)) : all;
  // A list in brackets, as Python prints one, leaves them open in its cells.
  const isWhole = (cell: string): boolean => cell.split('[').length === cell.split(']').length;
  const isMove = (row: string[]): boolean =>
    row.length > 1 && row.length <= layout.width && row[0] !== '' && row.every(isWhole);
  if (rows.every((row) => row.length === 1 && !row[0].includes('['))) return 'list';
  if (!rows.every(isMove)) return 'matrix';
  // A few moves that have nothing to do with each other make no game.
  const valueOf = (cell: string): number | string => Number(cell) || cell;
  const sources = new Set(rows.map(([from]) => valueOf(from)));
  const areJoined = sources.size === 1 || rows.some(([, to]) => sources.has(valueOf(to)));
  if (!areJoined && rows.length <= MAX_NARROW_ROWS) return 'matrix';
  return looksLikeMatrix(layout) ? 'either' : 'list';
}
