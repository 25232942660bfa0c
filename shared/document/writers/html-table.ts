import { element, escapeXml } from '../../figure/markup';
import { LIGHT } from '../../figure/palette';
import { isNumeric, markFinder, type Cell, type CellMark, type TableData } from '../table';

// Styles are written on each cell, since a word processor drops any style sheet when a table is pasted.
const CELL_STYLE = `padding:2px 8px;border-bottom:1px solid ${LIGHT.border};vertical-align:top`;

export function htmlText(text: string): string {
  return escapeXml(text).replace(/\r\n?|\n/g, '<br>');
}

function cellHtml(tag: 'th' | 'td', cell: Cell, numeric: boolean, mark?: CellMark): string {
  const styles = [CELL_STYLE, `text-align:${numeric ? 'right' : 'left'}`];
  if (mark?.tone) styles.push(`background:${LIGHT[`${mark.tone}Soft`]}`);
  if (mark?.emphasis) styles.push('font-weight:bold');
  if (mark?.emphasis === 'ring') styles.push(`border:2px solid ${LIGHT.trap}`);
  // This tells Excel that a text such as 1/2 is no date.
  if (typeof cell === 'string') styles.push("mso-number-format:'\\@'");
  return element(tag, { style: styles.join(';') }, htmlText(String(cell)));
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
  const key = table.key ? `<p class="key">${htmlText(table.key)}</p>\n` : '';
  return `<table style="border-collapse:collapse">${head}<tbody>\n${rows.map(line).join('')}</tbody></table>\n${key}`;
}
