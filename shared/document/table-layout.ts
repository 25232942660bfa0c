import { textWidth } from '../figure/font';
import { wrapText } from './prose';
import { isNumeric, markFinder, withHeader, type Cell, type TableData } from './table';

/** In ems. A column of words is never wrapped to less than this. */
const MIN_WRAPPED = 9;
/** A table with more columns than this is a grid: it goes on in further bands, and is not wrapped. */
const MAX_WRAPPED_COLUMNS = 7;

/** In ems, between two columns. */
export const COLUMN_GAP = 1;
/** In ems, between two runs of a table that stand side by side. */
export const RUN_GAP = 1.2;
const MAX_RUNS = 4;
/** A table has no more runs than gives each about so many rows. */
const MIN_RUN_ROWS = 3;

/** As many of a table's columns as fit side by side. The first column is in every band. */
export interface TableBand {
  columns: { index: number; width: number; numeric: boolean }[];
  /** The lines of each cell. */
  header: string[][];
  rows: { index: number; cells: string[][] }[];
}

function widestLine(cell: Cell, bold: boolean): number {
  return String(cell)
    .split('\n')
    .reduce((max, line) => Math.max(max, textWidth(line, 1, bold)), 0);
}

function total(widths: readonly number[]): number {
  return widths.reduce((sum, width) => sum + width, 0);
}

/** Narrows the widest columns alike, until all fit in `room` or are as narrow as they may be. */
function narrowed(widths: readonly number[], room: number): number[] {
  const cappedAt = (cap: number): number[] => widths.map((width) => Math.min(width, cap));
  let cap = room;
  while (cap > MIN_WRAPPED && total(cappedAt(cap)) > room) cap -= 0.25;
  return cappedAt(cap);
}

type HeadedData = TableData & { columns: string[] };

function bodyWidths(table: HeadedData): number[] {
  const markAt = markFinder(table);
  return table.columns.map((_, column) =>
    table.rows.reduce(
      (max, row, index) =>
        Math.max(max, widestLine(row[column], markAt(index, column)?.emphasis !== undefined)),
      0,
    ),
  );
}

/** The widths with the headings wrapped between their words. A lone sign stays with the word before it. */
function tightWidths(table: HeadedData, bodies = bodyWidths(table)): number[] {
  const longestWord = (text: string): number =>
    Math.max(...text.split(/ (?=\S\S)/).map((word) => widestLine(word, true)));
  return bodies.map((body, column) => Math.max(body, longestWord(table.columns[column])));
}

function columnWidths(table: HeadedData, room: number, padding: number): number[] {
  const bodies = bodyWidths(table);
  const natural = bodies.map((body, column) =>
    Math.max(body, widestLine(table.columns[column], true)),
  );
  const inner = room - padding * natural.length;
  if (total(natural) <= inner) return natural;

  // Headings are wrapped first.
  const tight = tightWidths(table, bodies);
  if (total(tight) <= inner) {
    const share = (inner - total(tight)) / (total(natural) - total(tight));
    return tight.map((width, column) => width + share * (natural[column] - width));
  }
  if (tight.length <= MAX_WRAPPED_COLUMNS) return narrowed(tight, inner);
  return tight.map((width) => Math.min(width, room / 2 - padding));
}

function bandsOf(
  columns: TableBand['columns'],
  room: number,
  padding: number,
): TableBand['columns'][] {
  const bands = [columns.slice(0, 1)];
  for (const column of columns.slice(1)) {
    const band = bands[bands.length - 1];
    const wider = total([...band, column].map(({ width }) => width + padding));
    if (band.length > 1 && wider > room + 0.01) bands.push([columns[0], column]);
    else band.push(column);
  }
  return bands;
}

/** A heading that is too long breaks first before a bracket. */
function wrapHeading(text: string, width: number): string[] {
  const fits = widestLine(text, true) <= width + 0.01;
  return wrapText(fits ? text : text.replace(' (', '\n('), width, 1, true);
}

/** Wraps a table's cells to fit a width, in ems. `padding` is the space between two columns. */
export function layOutTable(given: TableData, room: number, padding: number): TableBand[] {
  const table = withHeader(given);
  const widths = columnWidths(table, room, padding);
  const columns = widths.map((width, index) => ({
    index,
    width,
    numeric: isNumeric(table, index),
  }));
  // The narrowest bands that are no more in number are the most even.
  let bands = bandsOf(columns, room, padding);
  for (let narrower = room - 1; bands.length > 1 && narrower > 0; narrower--) {
    const even = bandsOf(columns, narrower, padding);
    if (even.length > bands.length) break;
    bands = even;
  }

  return bands.map((band) => {
    const wrap = (cells: Cell[]): string[][] =>
      band.map(({ index, width }) => wrapText(String(cells[index]), width, 1));
    const rows = table.rows.map((cells, index) => ({ index, cells: wrap(cells) }));
    const hasContent = ({ cells }: TableBand['rows'][0]): boolean =>
      cells.slice(1).some(([line]) => line !== '');
    return {
      columns: band,
      header: band.map(({ index, width }) => wrapHeading(table.columns[index], width)),
      rows: bands.length > 1 ? rows.filter(hasContent) : rows,
    };
  });
}

export function lineCount(cells: readonly string[][]): number {
  return cells.reduce((max, { length }) => Math.max(max, length), 1);
}

/** In ems, the width of each of so many runs. */
export function runWidth(room: number, count: number): number {
  return (room - (count - 1) * RUN_GAP) / count;
}

/** How many runs of a table fit side by side in a width, in ems, with nothing wrapped but their headings. */
export function runCount(given: TableData, room: number): number {
  const table = withHeader(given);
  if (table.rows.some((row) => row.some((cell) => /[\r\n]/.test(String(cell))))) return 1;
  const needed = total(tightWidths(table).map((width) => width + COLUMN_GAP));
  const fitting = Math.floor((room + RUN_GAP) / (needed + RUN_GAP));
  return Math.max(1, Math.min(MAX_RUNS, fitting, Math.round(table.rows.length / MIN_RUN_ROWS)));
}

/** The rows from `first` up to `end`. Blank cells that begin the first of them stand for those above, and are filled in. */
export function rowsFrom(rows: readonly Cell[][], first: number, end: number): Cell[][] {
  const taken = rows.slice(first, end);
  if (taken.length === 0) return taken;
  const blanks = taken[0].findIndex((cell) => cell !== '');
  const above = rows.slice(0, first).findLast(([cell]) => cell !== '');
  if (blanks > 0 && above) taken[0] = [...above.slice(0, blanks), ...taken[0].slice(blanks)];
  return taken;
}

/** A table cut into runs of even length, which are read one after another. None has the key. */
export function runsOf(given: TableData, count: number): TableData[] {
  const { columns, rows, marks = [] } = withHeader(given);
  const numeric = [...columns.keys()].filter((column) => isNumeric(withHeader(given), column));
  const length = Math.ceil(rows.length / count);
  return Array.from({ length: count }, (_, run) => {
    const first = run * length;
    const own = marks.filter(({ row }) => row >= first && row < first + length);
    return {
      columns,
      numeric,
      rows: rowsFrom(rows, first, first + length),
      marks: own.map((mark) => ({ ...mark, row: mark.row - first })),
    };
  });
}
