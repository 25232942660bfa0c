import type { Cell, TableData } from '../../../document/table';
import type { ColourBy, Grid, SolvedPosition } from '../../drawing/drawing';
import { cellVerdict } from '../../words/verdict';

export function cellText(solved: SolvedPosition, show: ColourBy = 'winner'): Cell {
  if (show === 'winner' || show === 'temperature') return cellVerdict(solved);
  if (show === 'value' && solved.grundy !== null) return solved.grundy;
  return solved.outcome === 'win' ? 'N' : 'P';
}

export function gridTable(
  { titles, corner, rows, columns, cells }: Grid,
  show?: ColourBy,
): TableData {
  const table: Cell[][] = rows.map((label) => [label, ...columns.map(() => '')]);
  for (const { row, column, node } of cells) table[row][column + 1] = cellText(node, show);
  return { columns: [corner ?? titles.join(' / '), ...columns], rows: table };
}

/** How a table's note ends. */
export const OUTLINE_NOTE = 'Outlined: a move from the chosen position.';
