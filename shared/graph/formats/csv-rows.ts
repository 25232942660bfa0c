import Papa from 'papaparse';
import { tidyName } from '../model/move-graph';

export interface Row {
  /** Tidied, and without the empty ones at the end. */
  cells: string[];
  /** Where it begins: the line is counted from 1. */
  line: number;
  offset: number;
  misquoted: boolean;
}

const SPACE_BESIDE_QUOTE = /[ \t\u00a0]"|"[ \t\u00a0]/;

/** A quote opens a cell only at its very start, so the spaces round a quoted cell must go. */
export function trimQuotedCells(text: string, delimiter: string): string {
  if (!SPACE_BESIDE_QUOTE.test(text)) return text;
  const space = delimiter === '\t' ? '[ \\u00a0]*' : '[ \\t\\u00a0]*';
  const cell = new RegExp(
    `(?<=^|[\\n${delimiter}])${space}("[^"]*(?:""[^"]*){0,2000}")${space}`,
    'g',
  );
  return text.replace(cell, '$1');
}

/** Visits the rows that are not blank, until the visitor calls `stop`. */
export function eachRow(
  text: string,
  delimiter: string,
  visit: (row: Row, stop: () => void) => void,
): void {
  let offset = 0;
  let line = 1;
  let lineEnd = text.indexOf('\n');
  Papa.parse(text, {
    delimiter,
    newline: '\n',
    fastMode: false,
    step({ data, errors, meta }, parser) {
      const cells = data.map(tidyName);
      while (cells.at(-1) === '') cells.pop();
      const misquoted = errors.length > 0;
      if (cells.length > 0 || misquoted)
        visit({ cells, line, offset, misquoted }, () => parser.abort());
      offset = meta.cursor;
      while (lineEnd >= 0 && lineEnd < offset) {
        line++;
        lineEnd = text.indexOf('\n', lineEnd + 1);
      }
    },
  });
}
