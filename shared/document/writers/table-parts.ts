import type { TableData } from '../table';
import { layOutTable, runWidth, type TableBand } from '../table-layout';

/** Where a table runs in columns, none has more rows than this. */
const MAX_RUN_ROWS = 24;

/** Runs of a table that stand side by side, and are read from the left. A table in one column has one. */
export type TablePart = TableBand[];

function cutEvenly<T>(items: readonly T[], count: number): T[][] {
  const length = Math.ceil(items.length / count);
  const cuts = Array.from({ length: count }, (_, cut) =>
    items.slice(cut * length, (cut + 1) * length),
  );
  return cuts.filter((cut) => cut.length > 0);
}

/**
 * A table in `count` columns, for a program that breaks its own pages. A page that ended within
 * runs would muddle their order, so they come in parts that are short enough to stay whole.
 * `room` and `padding` are as for `layOutTable`.
 */
export function tableParts(
  table: TableData,
  count: number,
  room: number,
  padding: number,
): TablePart[] {
  return layOutTable(table, runWidth(room, count), padding).flatMap((band) => {
    if (count === 1) return [[band]];
    const partCount = Math.ceil(band.rows.length / (count * MAX_RUN_ROWS));
    const runs = cutEvenly(band.rows, count * partCount).map((rows) => ({ ...band, rows }));
    const parts = Array.from({ length: partCount }, (_, part) =>
      runs.slice(part * count, (part + 1) * count),
    );
    return parts.filter((part) => part.length > 0);
  });
}
