import type { Cell } from '../../shared/document/table';
import { alignedLines } from '../../shared/document/table-writers';

/** A table as indented lines of text. */
export function alignColumns(rows: Cell[][]): string[] {
  return alignedLines(rows).map((line) => `  ${line}`.trimEnd());
}
