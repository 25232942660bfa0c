import { stacked } from '../figure/graphics';
import { NODE_FONT } from '../figure/metrics';
import { LIGHT } from '../figure/palette';
import { group, type Graphic } from '../figure/shapes';
import type { Piece } from './pagination';
import { markFinder, withHeader, type TableData } from './table';
import { CLOSE_ROW_PAD, headerGraphic, rowGraphic } from './table-figure';
import {
  COLUMN_GAP,
  layOutTable,
  rowsFrom,
  RUN_GAP,
  runWidth,
  type TableBand,
} from './table-layout';

// A long and narrow table as runs that stand side by side. Each page is read to its end before the next.

/** A page has at least so many rows in each run. */
const MIN_ROWS = 3;

/** With its spare width shared among its columns. */
function stretched(band: TableBand, room: number): TableBand {
  const taken = band.columns.reduce((sum, { width }) => sum + width + COLUMN_GAP, 0);
  const share = (room - taken) / band.columns.length;
  return { ...band, columns: band.columns.map((each) => ({ ...each, width: each.width + share })) };
}

/** `continued` stands over it on each page after the first. */
export function runsPiece(
  table: TableData,
  count: number,
  width: number,
  continued: Graphic,
): Piece {
  const { rows } = withHeader(table);
  const room = runWidth(width / NODE_FONT, count);
  const band = stretched(layOutTable(table, room, COLUMN_GAP)[0], room);
  const header = headerGraphic(band);
  const markAt = markFinder(table);

  function run(first: number, end: number): Graphic[] {
    return rowsFrom(rows, first, end).map((cells, row) =>
      rowGraphic(
        band,
        cells.map((cell) => [String(cell)]),
        {
          isHeader: false,
          markAt: (column) => markAt(first + row, column),
          rule: LIGHT.border,
          pad: CLOSE_ROW_PAD,
        },
      ),
    );
  }
  const rowHeight = run(0, 1)[0].height;

  function part(first: number, end: number): Piece {
    const length = Math.ceil((end - first) / count);
    const shapes = [];
    for (let top = first, x = 0; top < end; top += length, x += (room + RUN_GAP) * NODE_FONT) {
      const body = run(top, Math.min(end, top + length));
      shapes.push(group(stacked([header, ...body]).shapes, { x, y: 0 }));
    }
    const height = header.height + length * rowHeight;
    return { width, height, shapes, repeated: first > 0 ? continued : undefined };
  }

  function from(first: number): Piece {
    const whole = part(first, rows.length);
    const length = Math.ceil((rows.length - first) / count);
    if (length < 2 * MIN_ROWS) return whole;
    function at(height: number): [Piece, Piece] {
      const fitting = Math.floor((height - header.height) / rowHeight);
      const end = first + count * Math.max(1, Math.min(fitting, length - MIN_ROWS));
      return [part(first, end), from(end)];
    }
    return { ...whole, cutting: { least: header.height + MIN_ROWS * rowHeight, at } };
  }

  return from(0);
}
