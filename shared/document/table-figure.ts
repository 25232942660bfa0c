import { tooLarge } from '../core/errors';
import { formatCount } from '../core/text';
import { NODE_FONT, rectBetween } from '../figure/metrics';
import { LIGHT } from '../figure/palette';
import {
  label,
  rectangle,
  segment,
  type Graphic,
  type Shape,
  type TextStyle,
} from '../figure/shapes';
import { joinSentences, rulesOf, type Figure, type Subject } from './figure';
import type { Piece } from './pagination';
import { figureParts, headingPieces, paragraphPieces } from './pieces';
import { markFinder, type CellMark, type TableData } from './table';
import { COLUMN_GAP, layOutTable, lineCount, type TableBand } from './table-layout';

const LINE = 17;
/** Above and below a row's text. */
const ROW_PAD = 3;
/** The same, in a report's numbered tables. */
export const CLOSE_ROW_PAD = 1;
const TABLE_GAP = 18;
/** A row with more lines than this may be cut between them. */
const MAX_KEPT_LINES = 6;
/** A table this short is not cut if it can be helped, and a longer one leaves no row alone on a page. */
const MAX_UNCUT_ROWS = 14;
const MAX_CELLS = 60_000;
/** At its natural size, a table is wrapped to this. */
const NATURAL_WIDTH = 1500;

interface RowStyle {
  isHeader: boolean;
  markAt: (column: number) => CellMark | undefined;
  /** The colour of the line under it, if it has one. */
  rule: string | null;
  /** Above and below its text. */
  pad?: number;
}

export function rowGraphic(
  band: TableBand,
  cells: string[][],
  { isHeader, markAt, rule, pad: rowPad = ROW_PAD }: RowStyle,
): Graphic {
  const pad = (COLUMN_GAP * NODE_FONT) / 2;
  const height = lineCount(cells) * LINE + (rule === null ? 0 : 2 * rowPad);
  const shapes: Shape[] = [];
  let left = 0;
  for (const [place, { index, width, numeric }] of band.columns.entries()) {
    const right = left + width * NODE_FONT + 2 * pad;
    const mark = markAt(index);
    if (mark) {
      const fill = mark.tone && LIGHT[`${mark.tone}Soft`];
      const stroke = mark.emphasis === 'ring' ? LIGHT.match : undefined;
      shapes.push(
        rectangle(
          rectBetween(left + 1.5, 1.5, right - 1.5, height - 1.5),
          { fill, stroke, strokeWidth: 2.2 },
          3,
        ),
      );
    }
    const bold = isHeader || mark?.emphasis !== undefined;
    const style: TextStyle = {
      size: NODE_FONT,
      colour: LIGHT.ink,
      bold,
      align: numeric ? 'end' : 'start',
    };
    for (const [line, text] of cells[place].entries()) {
      if (text !== '')
        shapes.push(
          label(numeric ? right - pad : left + pad, rowPad + (line + 0.5) * LINE, text, style),
        );
    }
    left = right;
  }
  if (rule !== null) shapes.push(segment(0, height, left, height, { stroke: rule }));
  return { width: left, height, shapes };
}

export function headerGraphic(band: TableBand): Graphic {
  return rowGraphic(band, band.header, {
    isHeader: true,
    markAt: () => undefined,
    rule: LIGHT.muted,
  });
}

export function keyPieces({ key = '' }: TableData, width: number): Piece[] {
  return paragraphPieces(key, width, { size: NODE_FONT, colour: LIGHT.muted }, 5);
}

/** One graphic, or for a very tall row one for each of its lines. */
function rowGraphics(
  band: TableBand,
  cells: string[][],
  markAt: RowStyle['markAt'],
  pad: number,
): Graphic[] {
  const count = lineCount(cells);
  if (count <= MAX_KEPT_LINES)
    return [rowGraphic(band, cells, { isHeader: false, markAt, rule: LIGHT.border, pad })];
  return Array.from({ length: count }, (_, line) => {
    const slice = cells.map((lines) => lines.slice(line, line + 1));
    return rowGraphic(band, slice, {
      isHeader: false,
      markAt,
      pad,
      rule: line === count - 1 ? LIGHT.border : null,
    });
  });
}

/** A table's rows, with its header above each page of them, and then its key. */
export function tablePieces(table: TableData, width: number, gap: number, pad = ROW_PAD): Piece[] {
  const cells = table.rows.length * (table.rows.at(0)?.length ?? 0);
  if (cells > MAX_CELLS) {
    throw tooLarge(
      `This table has ${formatCount(cells)} cells, and a figure holds up to ${formatCount(MAX_CELLS)}. Save it as CSV.`,
    );
  }
  const markAt = markFinder(table);
  const rows = layOutTable(table, width / NODE_FONT, COLUMN_GAP).flatMap((band, order): Piece[] => {
    const header = headerGraphic(band);
    const body = band.rows.flatMap((row) =>
      rowGraphics(band, row.cells, (column) => markAt(row.index, column), pad),
    );
    const staysWithNext = (row: number): boolean =>
      row < body.length - 1 &&
      (body.length <= MAX_UNCUT_ROWS || row === 0 || row === body.length - 2);
    return [
      { ...header, gap: order === 0 ? gap : TABLE_GAP, keepWithNext: true },
      ...body.map((row, index) => ({
        ...row,
        repeated: header,
        keepWithNext: staysWithNext(index),
      })),
    ];
  });
  const keyWidth = Math.min(width, Math.max(rows[0].width, 480));
  return [...rows, ...keyPieces(table, keyWidth)];
}

export interface HeadedTable {
  heading?: string;
  table: TableData;
}

/** One or more tables as a figure, with the rules of the game that they are about. */
export function tableFigure(
  title: string,
  note: string,
  tables: HeadedTable[],
  subject?: Subject,
): Figure {
  return {
    title: subject ? `${subject.title}. ${title}` : title,
    caption: joinSentences(subject && rulesOf(subject), note),
    legend: [],
    layOut(room) {
      const width = room?.width ?? NATURAL_WIDTH;
      const pieces = tables.flatMap(({ heading = '', table }) => [
        ...headingPieces(heading, width, NODE_FONT + 1, TABLE_GAP),
        ...tablePieces(table, width, heading === '' ? TABLE_GAP : 2),
      ]);
      return figureParts(pieces, room);
    },
  };
}
