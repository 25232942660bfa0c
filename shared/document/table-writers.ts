import { addGuard } from './csv-guard';
import type { Cell, TableData } from './table';
import { SUPERSCRIPTS } from '../core/text';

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

function plainText(table: TableData): string {
  const rows = allRows(table).map((row) => row.map(oneLine));
  const widths = Array.from({ length: columnCount(table) }, (_, i) =>
    rows.reduce((max, row) => Math.max(max, row[i].length), 0),
  );
  const line = (row: string[]): string => row.map((cell, i) => cell.padEnd(widths[i])).join('  ');
  return rows.map((row) => `${line(row).trimEnd()}\n`).join('');
}

function markdown(table: TableData): string {
  const escape = (cell: Cell): string => oneLine(cell).replace(/[\\|*_`<>[\]&~$]/g, '\\$&');
  const line = (cells: Cell[]): string => `| ${cells.map(escape).join(' | ')} |\n`;
  const blank = Array<string>(columnCount(table)).fill('');
  return (
    line(table.columns ?? blank) + line(blank.map(() => '---')) + table.rows.map(line).join('')
  );
}

const LATEX: Partial<Record<string, string>> = {
  '\\': '\\textbackslash{}',
  '~': '\\textasciitilde{}',
  '^': '\\textasciicircum{}',
  '|': '\\textbar{}',
  '<': '\\textless{}',
  '>': '\\textgreater{}',
  // After the \\ that ends a row, these two would be read as part of it.
  '[': '{[}',
  '*': '{*}',
  '→': '$\\rightarrow$',
  '←': '$\\leftarrow$',
  '†': '\\dag{}',
  '‡': '\\ddag{}',
  '…': '\\ldots{}',
  '′': "$'$",
  '↑': '$\\uparrow$',
  '↓': '$\\downarrow$',
  '↙': '$\\swarrow$',
  '−': '$-$',
  '×': '$\\times$',
  '–': '--',
  '’': "'",
};

function latexCell(cell: Cell): string {
  return oneLine(cell)
    .replace(
      /[\\~^|<>[*→←↑↓↙†‡…′−×–’&%$#_{}]/g,
      (character) => LATEX[character] ?? `\\${character}`,
    )
    .replace(
      new RegExp(`[${SUPERSCRIPTS}]+`, 'g'),
      (run) => `\\textsuperscript{${run.normalize('NFKC')}}`,
    );
}

/** A plain `tabular`, which needs no package. */
function latex(table: TableData): string {
  const isNumeric = (i: number): boolean =>
    table.rows.every((row) => typeof row[i] === 'number' || row[i] === '');
  const alignment = Array.from({ length: columnCount(table) }, (_, i) =>
    isNumeric(i) ? 'r' : 'l',
  ).join('');
  const line = (cells: Cell[]): string => `  ${cells.map(latexCell).join(' & ')} \\\\\n`;
  const header = table.columns ? `${line(table.columns)}  \\hline\n` : '';
  const tabular = `\\begin{tabular}{${alignment}}\n  \\hline\n${header}${table.rows.map(line).join('')}  \\hline\n\\end{tabular}\n`;
  // At the usual size, a table this wide would run off the page.
  return columnCount(table) > 10
    ? `{\\footnotesize\\setlength{\\tabcolsep}{2pt}\n${tabular}}\n`
    : tabular;
}

export const TABLE_FORMATS = {
  Text: plainText,
  Markdown: markdown,
  LaTeX: latex,
  CSV: (table: TableData): string => allRows(table).map(csvRow).join(''),
};

export type TableFormat = keyof typeof TABLE_FORMATS;
