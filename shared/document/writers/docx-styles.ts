// How a Word document looks. It is all in styles, so that its reader can change it in one place.
import type {
  IParagraphStyleOptions,
  ISpacingProperties,
  IRunStylePropertiesOptions,
  IStylesOptions,
} from 'docx';
import { LIGHT } from '../../figure/palette';
import { twips } from './docx-text';

/** Word and Google Docs have it, and LibreOffice has a font of the same widths. */
const FONT = 'Arial';

/** Those that Word also has bear its names, so that it takes them for its own. */
export const STYLES = {
  body: 'BodyText',
  author: 'Author',
  contentsTitle: 'TOCHeading',
  caption: 'Caption',
  figure: 'Figure',
  head: 'TableHead',
  cell: 'TableText',
  key: 'TableKey',
  gap: 'TableGap',
  footer: 'Footer',
  marked: 'MarkedCell',
};

export function wordColour(colour: string): string {
  return colour.slice(1).toUpperCase();
}

function type(points: number, colour = LIGHT.ink, bold?: true): IRunStylePropertiesOptions {
  return { size: 2 * points, color: wordColour(colour), bold };
}

/**
 * In points: above a paragraph, below it, and from line to line. Lines are set further apart than
 * the font asks, so that pages end in the same places when another font stands in for it.
 */
function spaced(before: number, after: number, line: number): ISpacingProperties {
  return { before: twips(before), after: twips(after), line: twips(line), lineRule: 'atLeast' };
}

function style(
  id: string,
  name: string,
  paragraph: IParagraphStyleOptions['paragraph'],
  run?: IRunStylePropertiesOptions,
): IParagraphStyleOptions {
  return { id, name, basedOn: 'Normal', quickFormat: true, paragraph, run };
}

function heading(
  points: number,
  before: number,
  outlineLevel?: number,
): Omit<IParagraphStyleOptions, 'id'> {
  return {
    next: STYLES.body,
    run: type(points, LIGHT.ink, true),
    paragraph: {
      spacing: spaced(before, 4, 1.25 * points),
      keepNext: true,
      keepLines: true,
      outlineLevel,
    },
  };
}

export const DOCUMENT_STYLES: IStylesOptions = {
  default: {
    document: { run: { font: FONT, ...type(10), language: { value: 'en-GB' } } },
    title: heading(20, 0),
    heading1: heading(14, 14, 0),
    heading2: heading(11, 10, 1),
    caption: {
      run: type(9, LIGHT.ink, true),
      paragraph: { spacing: spaced(6, 3, 11), keepLines: true },
    },
  },
  paragraphStyles: [
    style(STYLES.body, 'Body Text', { spacing: spaced(4, 4, 13) }),
    style(STYLES.author, 'Author', { spacing: spaced(0, 10, 15) }, type(12, LIGHT.muted)),
    { ...style(STYLES.contentsTitle, 'TOC Heading', {}), ...heading(11, 12) },
    style('TOC1', 'toc 1', { spacing: spaced(0, 0, 13) }),
    style(STYLES.figure, 'Figure', { spacing: spaced(6, 0, 13), alignment: 'center' }),
    style(
      STYLES.cell,
      'Table Text',
      { spacing: { ...spaced(0, 1, 10.5), lineRule: 'exact' } },
      type(8.5),
    ),
    {
      ...style(STYLES.head, 'Table Head', { keepNext: true }, { bold: true }),
      basedOn: STYLES.cell,
    },
    style(
      STYLES.key,
      'Table Key',
      { spacing: spaced(4, 6, 10.5), keepLines: true },
      type(8.5, LIGHT.muted),
    ),
    style(STYLES.gap, 'Table Gap', { spacing: { line: twips(6), lineRule: 'exact' } }),
    style(STYLES.footer, 'footer', { alignment: 'center' }, type(8.5, LIGHT.muted)),
  ],
  characterStyles: [{ id: STYLES.marked, name: 'Marked Cell', run: { bold: true } }],
};
