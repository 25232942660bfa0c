import type { TableData } from '../../shared/document/table';
import { TABLE_FORMATS, type TableFormat } from '../../shared/document/table-writers';
import { htmlTable } from '../../shared/document/writers/html-table';
import type { Environment } from '../core/environment';

export async function copyTable(
  { notices }: Environment,
  table: TableData,
  format: TableFormat,
): Promise<void> {
  const text = TABLE_FORMATS[format](table);
  await navigator.clipboard.writeText(text);
  notices.tell(`Copied as ${format === 'Text' ? 'text' : format}.`);
}

/** A word processor pastes this as a table. */
export async function copyRichTable({ notices }: Environment, table: TableData): Promise<void> {
  const html = new Blob([htmlTable(table)], { type: 'text/html' });
  const text = new Blob([TABLE_FORMATS.Text(table)], { type: 'text/plain' });
  await navigator.clipboard.write([new ClipboardItem({ 'text/html': html, 'text/plain': text })]);
  notices.tell('Copied the table. A word processor pastes it as a table.');
}

export async function copyImage({ notices }: Environment, png: Promise<Blob>): Promise<void> {
  await navigator.clipboard.write([new ClipboardItem({ 'image/png': png })]);
  notices.tell('Copied the image.');
}
