// Finds how a list of moves is laid out: its delimiter, its header and its columns.
import type { Reading } from '../../core/errors';
import { eachRow, trimQuotedCells, type Row } from './csv-rows';
import { roleOf } from './fields';

/** In order of preference: a comma is the likeliest to be part of a position. */
const DELIMITERS = ['\t', ';', ','];
const SPACE = ' ';
const ARROW = '→';
/** How much of a file is looked at for its header and its delimiter. */
const OPENING_CHARACTERS = 64_000;
const OPENING_ROWS = 50;
const PREVIEWED_MOVES = 4;

/** A remark, or the fence round a list that was pasted from Markdown. */
export const COMMENT = /^(#|```)/;
/** An edge's data, as NetworkX writes it after the edge. */
export const DICTIONARY = /^\{('.*)?\}$/;

export const MOVE_HEADINGS = ['move', 'label', 'action'];
const FROM_HEADINGS = ['from', 'source', 'src', 'current', 'state', 'position', 'node'];
const TO_HEADINGS = ['to', 'target', 'dst', 'next'];

/** Each column's place, or −1. */
export interface MoveColumns {
  from: number;
  to: number;
  /** Further moves from the same position. */
  moreTo: number[];
  move: number;
}

const UNHEADED: MoveColumns = { from: 0, to: 1, moreTo: [], move: 2 };
const UNHEADED_WIDTH = 3;

export interface Layout {
  delimiter: string;
  header: Row | null;
  columns: MoveColumns;
  /** How many cells a row may have. */
  width: number;
  /** The first few rows, with any title and header. */
  opening: Row[];
  /** The rows above this line are a title. */
  firstLine: number;
  hasDictionaries: boolean;
  /** Whether a “to” cell lists several positions. */
  hasListsInCells?: boolean;
}

function plainHeading(cell: string): string {
  return cell.toLowerCase().replace(/^#\s*|(?<=.)[ _-]?(state|node|position)$/g, '');
}

function placeOf(wanted: string[], headings: string[]): number {
  return wanted.map((name) => headings.indexOf(name)).find((index) => index >= 0) ?? -1;
}

/** The columns under a header, given where “from” and “to” are. */
function columnsUnder(cells: string[], from: number, to: number): MoveColumns {
  const headings = cells.map(plainHeading);
  // “To 2” and “to.1” repeat “to”.
  const stems = headings.map((heading) => heading.replace(/[ _.(-]{0,3}\d{1,3}\)?$/, ''));
  const repeats = (index: number): boolean =>
    index !== to && stems[index] === stems[to] && stems[to] !== stems[from];
  const moreTo = [...cells.keys()].filter(repeats);
  return { from, to, moreTo, move: placeOf(MOVE_HEADINGS, headings) };
}

function readHeader(cells: string[]): MoveColumns | null {
  const headings = cells.map(plainHeading);
  const unnumbered = headings.map((heading) => heading.replace(/[ _.-]?1$/, ''));
  const from = placeOf(FROM_HEADINGS, headings);
  const to = placeOf(
    TO_HEADINGS,
    headings.some((each) => TO_HEADINGS.includes(each)) ? headings : unnumbered,
  );
  return from < 0 || to < 0 ? null : columnsUnder(cells, from, to);
}

/** A remark, or something in quotes or brackets, keeps its spaces. The last group is a gap between cells. */
const SPACED_PART = /^#.*|"[^"\n]*"|\([^()\n]*\)|\[[^[\]\n]*\]|\{.*\}|(?:^ +| +$)|( +)/gm;

/** With any semicolon that ends its line. */
const ARROWS = /[ \t]*(?:-{1,3}>|=>|→|;$)[ \t]*/gm;

function spacesToTabs(text: string): string {
  return text.replace(SPACED_PART, (part, gap: string | undefined) => (gap ? '\t' : part));
}

/** Visits the rows that are not blank, until the visitor calls `stop`. */
function eachRowOf(
  lines: string,
  delimiter: string,
  visit: (row: Row, stop: () => void) => void,
): void {
  if (delimiter === SPACE) eachRow(trimQuotedCells(spacesToTabs(lines), '\t'), '\t', visit);
  else if (delimiter === ARROW) eachRow(lines.replace(ARROWS, '\t'), '\t', visit);
  else eachRow(trimQuotedCells(lines, delimiter), delimiter, visit);
}

function openingRows(lines: string, delimiter: string): Row[] {
  const rows: Row[] = [];
  eachRowOf(lines.slice(0, OPENING_CHARACTERS), delimiter, (row, stop) => {
    rows.push(row);
    if (rows.length === OPENING_ROWS) stop();
  });
  return rows;
}

function isComment({ cells, misquoted }: Row): boolean {
  return !misquoted && cells.length === 1 && COMMENT.test(cells[0]);
}

function isPartedCleanly({ cells, misquoted }: Row): boolean {
  return cells.length > 1 && !misquoted && cells.every((cell) => cell.split('"').length % 2 === 1);
}

/** Whether some row leaves a position that another reaches. */
function isChained(rows: Row[]): boolean {
  const sources = new Set(rows.map(({ cells }) => cells[0]));
  return rows.some(({ cells }) => sources.has(cells[1]));
}

/** The delimiter, other than a space, that shows a header or else parts the most rows cleanly. */
export function usualDelimiter(lines: string): string | null {
  let best: { delimiter: string | null; parted: number } = { delimiter: null, parted: 0 };
  for (const delimiter of DELIMITERS) {
    const rows = openingRows(lines, delimiter);
    if (rows.some(({ cells }) => readHeader(cells))) return delimiter;
    const parted = rows.filter(isPartedCleanly).length;
    if (parted > best.parted) best = { delimiter, parted };
  }
  return best.delimiter;
}

/** Arrows or spaces part the cells if nothing else does, or if only they make the rows into a game. */
function delimiterOf(lines: string): string {
  const usual = usualDelimiter(lines);
  const rows = usual === null ? [] : openingRows(lines, usual);
  if (usual !== null && (rows.some(({ cells }) => readHeader(cells)) || isChained(rows)))
    return usual;
  const arrowed = openingRows(lines, ARROW).filter((row) => !isComment(row));
  // The first row may be a title.
  const lastRows = arrowed.slice(arrowed.length > 1 ? 1 : 0);
  if (lastRows.length > 0 && lastRows.every(({ cells }) => cells.length === 2) && usual !== '\t')
    return ARROW;
  if (usual === null) return SPACE;
  const spaced = openingRows(lines, SPACE).filter((row) => !isComment(row));
  const isEdge = ({ cells }: Row): boolean => cells.length > 1 && !/[,;]$/.test(cells[0]);
  const hasData = spaced.some(({ cells }) => DICTIONARY.test(cells[2] ?? ''));
  const isEdgeList = spaced.filter(isEdge).length >= spaced.length - 1;
  return usual !== '\t' && isEdgeList && (hasData || isChained(spaced)) ? SPACE : usual;
}

/** With one kind of line end, and without the first line on which a spreadsheet may name its delimiter. */
export function plainLines(source: string): string {
  return source.replace(/\r\n?/g, '\n').replace(/^\ufeff?"?sep=.?"?(?=\n)/i, '');
}

/** Whether the first cells count the rows, as R and pandas save a table. */
function areNumbered(rows: Row[]): boolean {
  const countFrom = (first: number): boolean =>
    rows.every(({ cells }, index) => cells[0] === String(first + index));
  return rows.length > 0 && (countFrom(0) || countFrom(1));
}

/** R's write.table quotes the rows' numbers, and puts no heading over them. */
function withCorner(header: Row, opening: Row[]): Row {
  const body = opening.filter(({ line }) => line > header.line);
  const isShort = body.every(({ cells }) => cells.length === header.cells.length + 1);
  return isShort && areNumbered(body) ? { ...header, cells: ['', ...header.cells] } : header;
}

/** Looks only at the opening, so it is quick however long the list is. */
export function layoutOf(source: string, givenDelimiter?: string): Layout {
  // Two characters at the end of a line become one, so more than the opening is taken.
  const lines = plainLines(source.slice(0, 3 * OPENING_CHARACTERS));
  const delimiter = givenDelimiter ?? delimiterOf(lines);
  const opening = openingRows(lines, delimiter);
  // Among words, “from” and “to” may only be part of a title.
  const isHeader = ({ cells }: Row): boolean =>
    readHeader(cells) !== null && (delimiter !== SPACE || readHeader(cells.slice(0, 2)) !== null);
  const found = opening.find(isHeader) ?? null;
  const header = found && /^"1"/m.test(lines) ? withCorner(found, opening) : found;
  return {
    delimiter,
    header,
    columns: (header && readHeader(header.cells)) ?? UNHEADED,
    width: header?.cells.length ?? UNHEADED_WIDTH,
    opening,
    firstLine: (header ?? opening.find(({ cells }) => cells.length > 1))?.line ?? 1,
    hasDictionaries: !header && opening.some(({ cells }) => DICTIONARY.test(cells[2] ?? '')),
  };
}

/** The row over numbered rows, where the columns have no names that are known. */
export function numberedHeader(layout: Layout): Row | null {
  const [top, ...body] = layout.opening.filter((row) => isBody(row, layout));
  return !layout.header && areNumbered(body) && top.cells[0] === '' && top.cells.length > 2
    ? top
    : null;
}

/** With a header in words that are not known. The column after the two names the moves, unless its heading says otherwise. */
export function headedBy(layout: Layout, header: Row, from: number, to: number): Layout {
  const columns = columnsUnder(header.cells, from, to);
  const third = Math.max(from, to) + 1;
  const isUnknown =
    !columns.moreTo.includes(third) && roleOf(header.cells[third] ?? '') === 'other';
  if (columns.move < 0 && isUnknown) columns.move = third;
  return { ...layout, header, columns, width: Math.max(header.cells.length, third + 1) };
}

export function isBody(row: Row, { header, firstLine }: Layout): boolean {
  if (row.line < firstLine || isComment(row)) return false;
  // Lists that have been joined repeat their header.
  return (
    !header?.cells.every((cell, index) => cell === row.cells[index]) && row.line !== header?.line
  );
}

/** Visits the rows below the header, other than comments. */
export function eachBodyRow(lines: string, layout: Layout, visit: (row: Row) => void): void {
  eachRowOf(lines, layout.delimiter, (row) => {
    if (isBody(row, layout)) visit(row);
  });
}

/** The positions in a cell such as “[2, 1]” or “2; 1”. */
export function listedIn(cell: string): string[] {
  const bare = cell.replace(/^[[{](.*)[\]}]$/, '$1');
  const parts = bare.split(/[,;|]/.test(bare) ? /[,;|]/ : ' ');
  return parts.map((part) => part.trim().replace(/^'(.*)'$/, '$1')).filter((part) => part !== '');
}

/** The cells of a row that name the positions which it leads to. */
export function targetsIn(cells: string[], { columns, hasListsInCells }: Layout): string[] {
  const { to, moreTo } = columns;
  const given = [to, ...moreTo].map((column) => cells[column] ?? '').filter((cell) => cell !== '');
  return hasListsInCells ? given.flatMap(listedIn) : given;
}

/** The first few moves, as this layout reads them. */
export function previewOfMoves(layout: Layout): Reading['preview'] {
  const { from, move } = layout.columns;
  const body = layout.opening.filter((row) => isBody(row, layout));
  const moves = body.flatMap(({ cells }) =>
    targetsIn(cells, layout).map((to) => [cells[from], to, move < 0 ? '' : (cells.at(move) ?? '')]),
  );
  const rows = [['From', 'To', 'Move'], ...moves.slice(0, PREVIEWED_MOVES)];
  const areNamed = rows.slice(1).some((row) => row[2] !== '');
  return { rows: areNamed ? rows : rows.map((row) => row.slice(0, 2)) };
}
