import type { TableData } from '../../shared/document/table';
import { TABLE_FORMATS, type TableFormat } from '../../shared/document/table-writers';
import type { Environment } from '../core/environment';

export async function copyTable(
  { notices }: Environment,
  table: TableData,
  format: TableFormat,
): Promise<void> {
  await navigator.clipboard.writeText(TABLE_FORMATS[format](table));
  notices.tell(`Copied as ${format === 'Text' ? 'text' : format}.`);
}

export async function copyImage({ notices }: Environment, png: Promise<Blob>): Promise<void> {
  await navigator.clipboard.write([new ClipboardItem({ 'image/png': png })]);
  notices.tell('Copied the image.');
}
