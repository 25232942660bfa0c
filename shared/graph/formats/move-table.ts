// Finds how a list of moves is laid out: its delimiter, its header and its columns.

import { eachRow, trimQuotedCells, type Row } from './csv-rows';

/** In order of preference: a comma is the likeliest to be part of a position. */
const DELIMITERS = ['\t', ';', ','];
/** How much of a file is looked at for its header and its delimiter. */
const OPENING_CHARACTERS = 64_000;
const OPENING_ROWS = 50;

/** A remark, or the fence round a list that was pasted from Markdown. */
const COMMENT = /^(#|```)/;

const HEADINGS = {
  from: ['from', 'source', 'src'],
  to: ['to', 'target', 'dst', 'next'],
  move: ['move', 'label', 'action'],
  ending: ['ending'],
  type: ['type'],
};

export type Column = keyof typeof HEADINGS;

/** Each column's place, or −1. */
type Columns = Record<Column, number>;

const UNHEADED: Columns = { from: 0, to: 1, move: 2, ending: -1, type: -1 };
const UNHEADED_WIDTH = 3;

export interface Layout {
  delimiter: string;
  header: Row | null;
  columns: Columns;
  /** How many cells a row may have. */
  width: number;
  /** The first few rows, with any title and header. */
  opening: Row[];
}

export interface MoveTable extends Layout {
  text: string;
}

function readHeader(cells: string[]): Columns | null {
  const names = cells.map((cell) =>
    cell.toLowerCase().replace(/^#\s*|[ _-]?(state|node|position)$/g, ''),
  );
  const place = (column: Column): number =>
    HEADINGS[column].map((name) => names.indexOf(name)).find((index) => index >= 0) ?? -1;
  const from = place('from');
  const to = place('to');
  if (from < 0 || to < 0) return null;
  return { from, to, move: place('move'), ending: place('ending'), type: place('type') };
}

function openingRows(text: string, delimiter: string): Row[] {
  const rows: Row[] = [];
  const opening = trimQuotedCells(text.slice(0, OPENING_CHARACTERS), delimiter);
  eachRow(opening, delimiter, (row, stop) => {
    rows.push(row);
    if (rows.length === OPENING_ROWS) stop();
  });
  return rows;
}

function isPartedCleanly({ cells, misquoted }: Row): boolean {
  return cells.length > 1 && !misquoted && cells.every((cell) => cell.split('"').length % 2 === 1);
}

/** The delimiter that shows a header, or failing that the one that parts the most rows cleanly. */
function delimiterOf(text: string): string {
  let best = { delimiter: ',', parted: 0 };
  for (const delimiter of DELIMITERS) {
    const rows = openingRows(text, delimiter);
    if (rows.some(({ cells }) => readHeader(cells))) return delimiter;
    const parted = rows.filter(isPartedCleanly).length;
    if (parted > best.parted) best = { delimiter, parted };
  }
  return best.delimiter;
}

/** With one kind of line end, and without the first line on which a spreadsheet may name its delimiter. */
function plainLines(source: string): string {
  return source.replace(/\r\n?/g, '\n').replace(/^\ufeff?"?sep=.?"?(?=\n)/i, '');
}

/** Looks only at the opening, so it is quick however long the list is. */
export function layoutOf(source: string): Layout {
  // Two characters at the end of a line become one, so more than the opening is taken.
  const lines = plainLines(source.slice(0, 3 * OPENING_CHARACTERS));
  const delimiter = delimiterOf(lines);
  const opening = openingRows(lines, delimiter);
  const header = opening.find(({ cells }) => readHeader(cells)) ?? null;
  return {
    delimiter,
    header,
    columns: (header && readHeader(header.cells)) ?? UNHEADED,
    width: header?.cells.length ?? UNHEADED_WIDTH,
    opening,
  };
}

export function tableOf(source: string, layout: Layout): MoveTable {
  return { ...layout, text: trimQuotedCells(plainLines(source), layout.delimiter) };
}

/** Visits the rows below the header, other than comments. */
export function eachBodyRow(
  { text, delimiter, header }: MoveTable,
  visit: (row: Row, stop: () => void) => void,
): void {
  eachRow(text, delimiter, (row, stop) => {
    const { cells, line, misquoted } = row;
    if (header && line <= header.line) return;
    // Lists that have been joined repeat their header.
    if (header?.cells.every((cell, index) => cell === cells[index])) return;
    const isComment = !misquoted && cells.length === 1 && COMMENT.test(cells[0]);
    if (!isComment) visit(row, stop);
  });
}
