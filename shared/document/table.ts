export type Cell = string | number;

/** Any table that the product shows, as it is copied or saved. A number stays a number. */
export interface TableData {
  /** Null for a table with no header row. */
  columns: string[] | null;
  rows: Cell[][];
}
