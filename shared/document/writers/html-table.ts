import { element, escapeXml } from '../../figure/markup';
import { LIGHT } from '../../figure/palette';
import { isNumeric, markFinder, type Cell, type CellMark, type TableData } from '../table';

// A table's look is in plain attributes. A word processor drops any style sheet when a table is pasted,
// and the page's security policy refuses styles in what it copies.

export function htmlText(text: string): string {
  return escapeXml(text).replace(/\r\n?|\n/g, '<br>');
}

function cellHtml(tag: 'th' | 'td', cell: Cell, numeric: boolean, mark?: CellMark): string {
  const attributes = {
    align: numeric ? 'right' : 'left',
    bgcolor: mark?.tone && LIGHT[`${mark.tone}Soft`],
    class: mark?.emphasis,
  };
  const text = htmlText(String(cell));
  return element(tag, attributes, mark?.emphasis ? element('b', {}, text) : text);
}

export function htmlKey({ key }: TableData): string {
  return key ? `<p class="key">${htmlText(key)}</p>\n` : '';
}

export function htmlTable(table: TableData): string {
  const markAt = markFinder(table);
  const numeric = (table.columns ?? table.rows.at(0) ?? []).map((_, column) =>
    isNumeric(table, column),
  );
  const header = table.columns?.map((name, column) => cellHtml('th', name, numeric[column]));
  const rows = table.rows.map((cells, row) =>
    cells.map((cell, column) => cellHtml('td', cell, numeric[column], markAt(row, column))),
  );
  const line = (cells: string[]): string => `<tr>${cells.join('')}</tr>\n`;
  const head = header ? `<thead>${line(header)}</thead>` : '';
  return `<table border="1" cellspacing="0" cellpadding="4">${head}<tbody>\n${rows.map(line).join('')}</tbody></table>\n${htmlKey(table)}`;
}
