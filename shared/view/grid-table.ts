import type { TableData } from '../model/table';
import type { Grid } from './types';
import { cellVerdict } from './verdict';

export function gridTable({ titles, rows, columns, cells }: Grid): TableData {
  const table = rows.map((label) => [label, ...columns.map(() => '')]);
  for (const { row, column, node } of cells) table[row][column + 1] = cellVerdict(node);
  return { columns: [titles.join(' / '), ...columns], rows: table };
}
