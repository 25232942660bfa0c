import type { Tone } from '../figure/styles';

export type Cell = string | number;

export interface PlacedCell {
  value: Cell;
  row: number;
  column: number;
}

/** How one cell stands out. Its row is counted from the first under the header. */
export interface CellMark {
  row: number;
  column: number;
  /** A tint, which is left out where there is no colour. */
  tone?: Tone | 'match';
  emphasis?: 'bold' | 'ring';
}

/** Any table that the product shows, as it is copied or saved. A number stays a number. */
export interface TableData {
  /** Null for a spreadsheet, whose cells are known by letter and number. */
  columns: string[] | null;
  rows: Cell[][];
  marks?: CellMark[];
  /** The columns that are set flush right although they hold text. */
  numeric?: number[];
  /** What its signs and marks mean. */
  key?: string;
}

/** Draws the eye to a cell. */
export function highlight(row: number, column: number): CellMark {
  return { row, column, tone: 'match', emphasis: 'bold' };
}

/** Finds a cell's mark. */
export function markFinder({
  marks = [],
}: TableData): (row: number, column: number) => CellMark | undefined {
  const byCell = new Map(marks.map((mark) => [`${mark.row} ${mark.column}`, mark]));
  return (row, column) => byCell.get(`${row} ${column}`);
}

/** Whether a column is set flush right. */
export function isNumeric({ rows, numeric = [] }: TableData, column: number): boolean {
  return (
    numeric.includes(column) ||
    rows.every((row) => typeof row[column] === 'number' || row[column] === '')
  );
}

/** A, B … Z, AA, AB, as in a spreadsheet. */
export function columnName(index: number): string {
  const letter = String.fromCharCode(65 + (index % 26));
  return index < 26 ? letter : columnName(Math.floor(index / 26) - 1) + letter;
}

/** Away from a spreadsheet, a table with no header needs its cells' letters and numbers written in. */
export function withHeader(table: TableData): TableData & { columns: string[] } {
  if (table.columns) return { ...table, columns: table.columns };
  const letters = (table.rows.at(0) ?? []).map((_, column) => columnName(column));
  return {
    columns: ['', ...letters],
    rows: table.rows.map((row, index) => [index + 1, ...row]),
    key: table.key,
  };
}

/** For a table that has no marks. */
export function withoutColumn(table: TableData, name: string): TableData {
  const { columns, rows } = withHeader(table);
  const isKept = (_: Cell, column: number): boolean => columns[column] !== name;
  return { columns: columns.filter(isKept), rows: rows.map((row) => row.filter(isKept)) };
}

export function renamedColumn(table: TableData, name: string, newName: string): TableData {
  const { columns } = withHeader(table);
  return { ...table, columns: columns.map((each) => (each === name ? newName : each)) };
}
