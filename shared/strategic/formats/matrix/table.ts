import type { Reading } from '../../../core/errors';
import { abridge, pluralise } from '../../../core/text';
import { commonest, refuse, type CellBlock, type TextCell } from './cells';

/** A block whose names have been told from its payoffs. */
export interface TypedTable {
  corner: string;
  /** Of the rows and of the columns, where they are given. */
  names: (TextCell[] | null)[];
  body: CellBlock;
}

const PREVIEW_SIDE = 5;

/** The length that most rows have. Of two that are as common, the shorter is likelier to lack a cell. */
export function usualWidth(rows: CellBlock): number {
  const widths = rows.map(({ length }) => length).sort((a, b) => a - b);
  return commonest(widths) ?? 0;
}

export function sizeOf({ body }: TypedTable): string {
  return `${body.length} by ${usualWidth(body)}`;
}

/** Refuses a table unless every row has a payoff for every column. */
export function checkShape({ names: [rowNames, header], body }: TypedTable): void {
  const width = usualWidth(body);
  const endOf = (row: number): TextCell =>
    [...(rowNames?.slice(row, row + 1) ?? []), ...body[row]].slice(-1)[0];
  const usualRow = body.findIndex(({ length }) => length === width);
  const model = usualRow === 0 ? 'the first' : `line ${endOf(usualRow).line}`;
  for (const [index, { length }] of body.entries()) {
    if (length === 0) refuse(endOf(index), 'this row has no payoffs');
    if (length !== width && width > 0)
      refuse(
        endOf(index),
        `this row has ${pluralise(length, 'payoff')}, and ${model} has ${width}`,
      );
  }
  if (header && header.length !== width)
    refuse(
      header.at(0) ?? body[0][0],
      `${pluralise(header.length, 'column is', 'columns are')} named, but each row has ${pluralise(width, 'payoff')}`,
    );
}

/** The top left of the matrix that a reading gives. `show` puts a cell as it would be understood. */
export function previewOf(
  table: TypedTable,
  show = ({ text }: TextCell): string => text,
): Required<Reading['preview']> {
  const { names, body } = table;
  const nameOf = (player: number, index: number): string =>
    abridge(names[player]?.at(index)?.text ?? String(index + 1), 16);
  const width = Math.min(usualWidth(body), PREVIEW_SIDE);
  const header = Array.from({ length: width }, (_, column) => nameOf(1, column));
  const rows = body.slice(0, PREVIEW_SIDE).map((row, index) => {
    const cells = row.slice(0, PREVIEW_SIDE).map((cell) => abridge(show(cell), 16));
    return [nameOf(0, index), ...cells];
  });
  return { words: sizeOf(table), rows: [['', ...header], ...rows] };
}
