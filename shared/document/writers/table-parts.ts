import { withHeader, type TableData } from '../table';
import { layOutTable, rowsFrom, runWidth, type TableBand } from '../table-layout';

/** Where a table runs in columns, none has more rows than this, so that three parts fill a page. */
const MAX_RUN_ROWS = 17;

/** Runs of a table that stand side by side, and are read from the left. A table in one column has one. */
export type TablePart = TableBand[];

export type HeadedTable = ReturnType<typeof withHeader>;

function cut<T>(items: readonly T[], length: number): T[][] {
  return Array.from({ length: Math.ceil(items.length / length) }, (_, piece) =>
    items.slice(piece * length, (piece + 1) * length),
  );
}

/**
 * A table in `count` columns, for a program that breaks its own pages. A page that ended within
 * runs would muddle their order, so they come in parts that are short enough to stay whole.
 * `room` and `padding` are as for `layOutTable`. In the `table` that is given back, the first row
 * of each run is filled in, so that it can be read without the run before.
 */
export function tableParts(
  given: TableData,
  count: number,
  room: number,
  padding: number,
): { table: HeadedTable; parts: TablePart[] } {
  const headed = withHeader(given);
  if (count === 1)
    return { table: headed, parts: layOutTable(headed, room, padding).map((band) => [band]) };

  const partCount = Math.ceil(headed.rows.length / (count * MAX_RUN_ROWS));
  const runLength = Math.ceil(headed.rows.length / (count * partCount));
  const filled = cut(headed.rows, runLength).flatMap((_, run) =>
    rowsFrom(headed.rows, run * runLength, (run + 1) * runLength),
  );
  const table = { ...headed, rows: filled };
  const parts = layOutTable(table, runWidth(room, count), padding).flatMap((band) => {
    const runs = cut(band.rows, runLength).map((rows) => ({ ...band, rows }));
    return cut(runs, count);
  });
  return { table, parts };
}
