import { addGuard } from './csv-guard';
import { markFinder, type Cell, type TableData } from './table';
import { withNeeds } from './writers/latex-preamble';
import { latexTable } from './writers/latex-table';

function csvCell(cell: Cell | boolean): string {
  if (typeof cell !== 'string') return String(cell);
  const text = addGuard(cell);
  return /[",;\n\r\t]|^\s|\s$/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** A string stays text in a spreadsheet, so a number or a truth value must be given as one. */
export function csvRow(cells: readonly (Cell | boolean)[]): string {
  return `${cells.map(csvCell).join(',')}\n`;
}

/** Excel takes a CSV file for UTF-8 only if it begins with a byte-order mark. */
export function* withMarkIfAsked(
  { format, bom }: { format: string; bom?: boolean },
  pieces: Iterable<string>,
): Iterable<string> {
  if (bom && format === 'csv') yield '\ufeff';
  yield* pieces;
}

function allRows({ columns, rows }: TableData): Cell[][] {
  return columns ? [columns, ...rows] : rows;
}

function oneLine(cell: Cell): string {
  return String(cell).replace(/\s*[\r\n]\s*/g, ' ');
}

function columnCount(table: TableData): number {
  return allRows(table).at(0)?.length ?? 0;
}

function keyLine({ key }: TableData): string {
  return key ? `\n${key}\n` : '';
}

function plainText(table: TableData): string {
  const rows = allRows(table).map((row) => row.map(oneLine));
  const widths = Array.from({ length: columnCount(table) }, (_, i) =>
    rows.reduce((max, row) => Math.max(max, row[i].length), 0),
  );
  const line = (row: string[]): string => row.map((cell, i) => cell.padEnd(widths[i])).join('  ');
  return rows.map((row) => `${line(row).trimEnd()}\n`).join('') + keyLine(table);
}

function markdown(table: TableData): string {
  const escape = (cell: Cell): string => oneLine(cell).replace(/[\\|*_`<>[\]&~$]/g, '\\$&');
  const line = (cells: string[]): string => `| ${cells.join(' | ')} |\n`;
  const markAt = markFinder(table);
  const header = table.columns?.map(escape) ?? Array<string>(columnCount(table)).fill('');
  const rows = table.rows.map((cells, row) =>
    cells.map((cell, column) =>
      markAt(row, column)?.emphasis ? `**${escape(cell)}**` : escape(cell),
    ),
  );
  const key = table.key ? `\n${escape(table.key)}\n` : '';
  return [header, header.map(() => '---'), ...rows].map(line).join('') + key;
}

export const TABLE_FORMATS = {
  Text: plainText,
  Markdown: markdown,
  LaTeX: (table: TableData): string => withNeeds(latexTable(table)),
  CSV: (table: TableData): string => allRows(table).map(csvRow).join(''),
};

export type TableFormat = keyof typeof TABLE_FORMATS;
