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

/** A line for each row, with its cells in columns. A row may be shorter than the others. */
export function alignedLines(rows: readonly Cell[][]): string[] {
  const widths: number[] = [];
  for (const row of rows) {
    for (const [column, cell] of row.entries())
      widths[column] = Math.max(widths.at(column) ?? 0, String(cell).length);
  }
  const padded = (cell: Cell, column: number): string => String(cell).padEnd(widths[column]);
  return rows.map((row) => row.map(padded).join('  ').trimEnd());
}

function plainText(table: TableData): string {
  const lines = alignedLines(allRows(table).map((row) => row.map(oneLine)));
  if (table.key) lines.push('', table.key);
  return lines.map((line) => `${line}\n`).join('');
}

function markdown(table: TableData): string {
  const escape = (cell: Cell): string => oneLine(cell).replace(/[\\|*_`<>[\]&~$]/g, '\\$&');
  const line = (cells: string[]): string => `| ${cells.join(' | ')} |\n`;
  const markAt = markFinder(table);
  const header = table.columns?.map(escape) ?? table.rows.at(0)?.map(() => '') ?? [];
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
