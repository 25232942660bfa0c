import {
  Paragraph,
  Table,
  TableCell,
  TableRow,
  type IBorderOptions,
  type ITableCellBorders,
} from 'docx';
import { readsFromRight } from '../../figure/direction';
import { LIGHT } from '../../figure/palette';
import { MIN_POINTS, PLACES } from '../places';
import { markFinder, type CellMark, type TableData } from '../table';
import { COLUMN_GAP, lineCount, RUN_GAP, runWidth, type TableBand } from '../table-layout';
import { STYLES, wordColour } from './docx-styles';
import { textParagraph, textRuns, twips } from './docx-text';
import { tableParts, type HeadedTable, type TablePart } from './table-parts';

/** In points. Cells are measured in Inter of this size, which is about as wide as the document's type. */
const EM = MIN_POINTS;
const ROOM = PLACES.text.width / EM;
/** On each side of a cell's text. It is under half the gap, so a text that is a little wider here still fits. */
const CELL_MARGIN = twips(0.3 * COLUMN_GAP * EM);
/** Where there is room, a column is widened by this share and by so many ems, since Arial is wider for some letters. */
const EASE = { share: 0.1, ems: 0.8 };
/** A table of this many lines stays on one page, and a longer one leaves no row alone. */
const MAX_UNCUT_LINES = 14;
/** A row with more lines than this may be cut, since Word loses what does not fit on a page. */
const MAX_KEPT_LINES = 20;

/** Its size is in eighths of a point. */
function rule(colour: string, size: number): IBorderOptions {
  return { style: 'single', color: wordColour(colour), size };
}

const RING = rule(LIGHT.match, 14);
const HEAD_RULE = rule(LIGHT.muted, 6);
const ROW_RULE = rule(LIGHT.border, 4);
const NO_RULE: IBorderOptions = { style: 'nil' };

type Column = TableBand['columns'][number];

function widthOf({ width }: Column): number {
  return twips((width + COLUMN_GAP) * EM);
}

/** The same runs, with their columns eased as far as the text's width allows. */
function eased(runs: TablePart, count: number): TablePart {
  const [{ columns: tight }] = runs;
  const wanted = ({ width }: Column): number => EASE.share * width + EASE.ems;
  const used = tight.reduce((sum, { width }) => sum + width + COLUMN_GAP, 0);
  const spare = Math.max(0, runWidth(ROOM, count) - used);
  const granted = Math.min(1, spare / tight.reduce((sum, column) => sum + wanted(column), 0));
  const columns = tight.map((column) => ({
    ...column,
    width: column.width + granted * wanted(column),
  }));
  return runs.map((run) => ({ ...run, columns }));
}

function emptyCell(size: number, borders?: ITableCellBorders): TableCell {
  const children = [new Paragraph({ style: STYLES.cell })];
  return new TableCell({ width: { size, type: 'dxa' }, borders, children });
}

function textCell(text: string, column: Column, isHead: boolean, mark?: CellMark): TableCell {
  const fromRight = readsFromRight(text);
  const paragraph = new Paragraph({
    style: isHead ? STYLES.head : STYLES.cell,
    bidirectional: fromRight || undefined,
    // Numbers stand at the right and words at the left, whichever way they read.
    alignment: column.numeric === fromRight ? undefined : 'end',
    children: textRuns(text, mark?.emphasis && STYLES.marked),
  });
  const ring = { top: RING, left: RING, bottom: RING, right: RING };
  const underline = isHead ? { bottom: HEAD_RULE } : undefined;
  return new TableCell({
    width: { size: widthOf(column), type: 'dxa' },
    verticalAlign: isHead ? 'bottom' : undefined,
    borders: mark?.emphasis === 'ring' ? ring : underline,
    shading: mark?.tone && { type: 'clear', fill: wordColour(LIGHT[`${mark.tone}Soft`]) },
    children: [paragraph],
  });
}

/** One table of Word's, in which an empty column parts each run from the next. */
function partTable(runs: TablePart, data: HeadedTable, keepNext: boolean): Table {
  const markAt = markFinder(data);
  const [{ columns, rows }] = runs;
  const gap = twips(RUN_GAP * EM);
  const across = <T>(ofRun: (run: TableBand) => T[], between: () => T): T[] =>
    runs.flatMap((run, order) => (order === 0 ? ofRun(run) : [between(), ...ofRun(run)]));
  const cellsOf = (cell: (run: TableBand, column: Column) => TableCell): TableCell[] =>
    across(
      (run) => columns.map((column) => cell(run, column)),
      () => emptyCell(gap, { top: NO_RULE, bottom: NO_RULE }),
    );

  const head = new TableRow({
    tableHeader: true,
    cantSplit: true,
    keepNext: true,
    children: cellsOf((_, column) => textCell(data.columns[column.index], column, true)),
  });
  const lines = rows.map(({ cells }) => lineCount(cells));
  const staysWhole =
    runs.length > 1 || lines.reduce((sum, each) => sum + each, 0) <= MAX_UNCUT_LINES;
  const last = rows.length - 1;
  const body = rows.map((_, place) => {
    const isTall = lines[place] > MAX_KEPT_LINES;
    const isHeld = place === last ? keepNext : staysWhole || place === 0 || place === last - 1;
    const children = cellsOf((run, column) => {
      const row = run.rows.at(place)?.index;
      if (row === undefined) return emptyCell(widthOf(column), { bottom: NO_RULE });
      const text = String(data.rows[row][column.index]);
      return textCell(text, column, false, markAt(row, column.index));
    });
    return new TableRow({
      cantSplit: !isTall,
      keepNext: (isHeld && !isTall) || undefined,
      children,
    });
  });

  const columnWidths = across(
    () => columns.map(widthOf),
    () => gap,
  );
  // No rule closes it, since Word and LibreOffice differ on whether one may hang below a page's text.
  const sides = { top: NO_RULE, left: NO_RULE, bottom: NO_RULE, right: NO_RULE };
  return new Table({
    layout: 'fixed',
    width: { size: columnWidths.reduce((sum, width) => sum + width), type: 'dxa' },
    columnWidths,
    margins: { left: CELL_MARGIN, right: CELL_MARGIN },
    borders: { ...sides, insideHorizontal: ROW_RULE, insideVertical: NO_RULE },
    rows: [head, ...body],
  });
}

/** A table in `count` columns, and then its key. `keepNext` holds it to what follows. With a `name`, each part after the first says that it is continued. */
export function docxTable(
  given: TableData,
  count: number,
  keepNext: boolean,
  name?: string,
): (Table | Paragraph)[] {
  const { table, parts: all } = tableParts(given, count, ROOM, COLUMN_GAP);
  const parts = all.filter(([{ columns }]) => columns.length > 0);
  return parts.flatMap((part, order) => {
    const key = order === parts.length - 1 ? table.key : undefined;
    // Word would join two tables that had no paragraph between them.
    const isContinued = name !== undefined && order < parts.length - 1;
    const after = isContinued
      ? textParagraph(`${name}, continued`, { style: STYLES.caption, keepNext: true })
      : textParagraph(key ?? '', { style: key ? STYLES.key : STYLES.gap, keepNext });
    return [partTable(eased(part, count), table, keepNext || Boolean(key)), after];
  });
}
