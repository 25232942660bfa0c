import { capitalise } from '../../../shared/core/text';
import type { Figure } from '../../../shared/document/figure';
import type { FormatListing } from '../../../shared/document/format';
import type { TableData } from '../../../shared/document/table';
import { tableFigure } from '../../../shared/document/table-figure';
import { TABLE_FORMATS, withMarkIfAsked } from '../../../shared/document/table-writers';
import {
  ARTICLE_FORMATS,
  PICTURE_FORMATS,
  type ArticleFormat,
  type PictureFormat,
} from '../../../shared/document/writers';
import { htmlPage } from '../../../shared/document/writers/html';
import { htmlTable } from '../../../shared/document/writers/html-table';
import { stemOf, type Exportable } from '../../core/exportable';

/** A format as the dialog offers it. */
export type FormatOffer = { name: string; label: string; about: string; extension: string } & (
  | { kind: 'picture'; format: PictureFormat }
  | { kind: 'article'; format: ArticleFormat }
  | { kind: 'data'; format: FormatListing }
  | { kind: 'table'; write(table: TableData, title: string): string }
);

const TABLE_OFFERS: FormatOffer[] = [
  {
    kind: 'table',
    name: 'csv',
    label: 'CSV',
    extension: 'csv',
    about: 'For a spreadsheet.',
    write: (table) =>
      [...withMarkIfAsked({ format: 'csv', bom: true }, [TABLE_FORMATS.CSV(table)])].join(''),
  },
  {
    kind: 'table',
    name: 'latex',
    label: 'LaTeX',
    extension: 'tex',
    about: 'It needs no package, and a long one breaks over pages.',
    write: TABLE_FORMATS.LaTeX,
  },
  {
    kind: 'table',
    name: 'html',
    label: 'HTML',
    extension: 'html',
    about: 'A word processor opens it as a table.',
    write: (table, title) => htmlPage(title, htmlTable(table)),
  },
  {
    kind: 'table',
    name: 'markdown',
    label: 'Markdown',
    extension: 'md',
    about: 'Plain text.',
    write: TABLE_FORMATS.Markdown,
  },
];

export function offersFor(exportable: Exportable): FormatOffer[] {
  const offers: FormatOffer[] = [];
  if (exportable.figures)
    offers.push(
      ...PICTURE_FORMATS.map((format): FormatOffer => ({ ...format, kind: 'picture', format })),
    );
  if (exportable.report)
    offers.push(
      ...ARTICLE_FORMATS.map((format): FormatOffer => ({ ...format, kind: 'article', format })),
    );
  if (exportable.table) offers.push(...TABLE_OFFERS);
  for (const format of exportable.data?.formats ?? [])
    offers.push({ ...format, kind: 'data', extension: format.name, format });
  return offers;
}

/** Its figure's caption is the key, so that each page has it. */
export function tableExport(name: string, table: TableData): Exportable {
  const label = capitalise(name);
  const figures = (): Figure[] => [
    tableFigure(label, table.key ?? '', [{ table: { ...table, key: undefined } }]),
  ];
  return { id: 'table', label, stem: stemOf(name, 'table'), table, figures };
}
