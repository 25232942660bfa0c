import { TABLE_FORMATS, type TableFormat } from '../../shared/document/table-writers';
import type { TableData } from '../../shared/document/table';
import { notices } from '../core/notices.svelte';

export async function copyTable(table: TableData, format: TableFormat): Promise<void> {
  await navigator.clipboard.writeText(TABLE_FORMATS[format](table));
  notices.tell(`Copied as ${format === 'Text' ? 'text' : format}.`);
}

export async function copyImage(png: Promise<Blob>): Promise<void> {
  await navigator.clipboard.write([new ClipboardItem({ 'image/png': png })]);
  notices.tell('Copied the image.');
}
