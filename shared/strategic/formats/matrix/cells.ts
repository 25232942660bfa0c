// The cells of a matrix's text, each of which knows its place, and what each may be.
import { Misreading, tooLarge } from '../../../core/errors';
import { formatCount } from '../../../core/text';
import { columnName } from '../../../document/table';
import { MAX_NODES } from '../../model/tree';

export interface TextCell {
  text: string;
  line: number;
  column: number;
  /** Where the way that it is written leaves no doubt, as with R's [1,] or a number in a Python list. */
  role?: 'name' | 'payoff';
}

/** Rows of cells that stand together. */
export type CellBlock = TextCell[][];

/** One number or several, in any notation. */
const NUMBERS = /^[([]?[-−+ ]*\.?\d(?:[-−+\d.,;/'’ ]|(?<=[\d.])e(?=[-+]?\d))*[)\]]?$/i;
/** Such as $5 or 10%: a name only in a table whose other names leave no doubt. */
const ALMOST_A_NUMBER = /^(?=.*\d)[\p{Sc}\s\d.,%+−–()-]+$/u;
/** What programs write for a number that they do not have, or do not show. */
const NO_NUMBER = /^(#[A-Z/0]+[!?]?|#+|<?NA>?|N\/A|NaN|nan|NULL|-?[Ii]nf|\.\.\.?|…)$/;

export function placeOf({ line, column }: TextCell): string {
  return `line ${line}, column ${columnName(column)}`;
}

export function refuse(cell: TextCell, cause: string): never {
  throw new Misreading(`At ${placeOf(cell)}: ${cause}.`);
}

export function checkCellCount(count: number): void {
  if (count > MAX_NODES) throw tooLarge(`A matrix is limited to ${formatCount(MAX_NODES)} cells.`);
}

export function isNumeric(text: string): boolean {
  return NUMBERS.test(text);
}

export function isPayoff({ text, role }: TextCell): boolean {
  return role ? role === 'payoff' : isNumeric(text);
}

export function isName(cell: TextCell): boolean {
  return cell.text !== '' && !isPayoff(cell) && !NO_NUMBER.test(cell.text);
}

export function isAlmostNumber({ text, role }: TextCell): boolean {
  return role !== 'name' && ALMOST_A_NUMBER.test(text);
}

/** Whether a row is more than a title or a note: it has a payoff, or something in the place of one. */
export function hasPayoffs(row: TextCell[]): boolean {
  return row.some((cell) => cell.text !== '' && !isName(cell));
}

export function firstCells(rows: CellBlock): TextCell[] {
  return rows.map(([first]) => first);
}

/** The item that is commonest. Of two that are as common, the later. */
export function commonest<T>(items: T[]): T | undefined {
  const counts = new Map<T, number>();
  let best: T | undefined;
  let most = 0;
  for (const item of items) {
    const count = (counts.get(item) ?? 0) + 1;
    counts.set(item, count);
    if (count >= most) best = item;
    most = Math.max(most, count);
  }
  return best;
}
