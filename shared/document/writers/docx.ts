// An article as a Word document. It brings in the library docx, so import it only on demand.
import {
  Bookmark,
  Document,
  Footer,
  Packer,
  PageNumber,
  Paragraph,
  SimpleField,
  TableOfContents,
  TextRun,
  type FileChild,
  type ImageRun,
} from 'docx';
import { estimatePageNumbersWith } from 'docx/layout';
import { allowedInXml } from '../../figure/markup';
import {
  canStayTogether,
  columnsOf,
  CONTENTS_TITLE,
  contentsOf,
  openingParagraphs,
  WRITING_SPACE,
  type Article,
} from '../article';
import type { Block, Caption, ReferringBlock, TableBlock } from '../blocks';
import { captionName, captionOf } from '../outline';
import { PLACES, type PaperSize } from '../places';
import { drawFigures } from './docx-figures';
import { DOCUMENT_STYLES, STYLES } from './docx-styles';
import { docxTable } from './docx-table';
import { textParagraph, textRuns, twips } from './docx-text';
import type { WriteOptions } from './options';
import { isLeadIn, MARGINS } from './page-breaks';

const HEADINGS = { title: 'Title', section: 'Heading1', subsection: 'Heading2' } as const;

type Images = Map<Block, ImageRun[]>;

/** Word hides a bookmark whose name begins so. */
function bookmarkOf({ of, number }: Caption): string {
  return `_Ref${of}${number}`;
}

/** Its number is a field, so that Word counts it among the captions that its reader adds. */
function captionParagraph(caption: Caption, keepNext: boolean): Paragraph {
  const { of, number, text } = caption;
  const counter = new SimpleField(`SEQ ${of} \\* ARABIC`, String(number));
  const name = new Bookmark({
    id: bookmarkOf(caption),
    children: [new TextRun(`${of} `), counter],
  });
  return new Paragraph({
    style: STYLES.caption,
    alignment: of === 'Figure' ? 'center' : undefined,
    keepNext,
    children: [name, ...textRuns(`. ${text}`)],
  });
}

function referringParagraph({ parts }: ReferringBlock, keepNext: boolean): Paragraph {
  const children = parts.flatMap((part): (TextRun | SimpleField)[] =>
    typeof part === 'string'
      ? textRuns(part)
      : [new SimpleField(`REF ${bookmarkOf(part)} \\h`, captionName(part))],
  );
  return new Paragraph({ style: STYLES.body, keepNext, children });
}

function bodyParagraph(text: string, keepNext = false): Paragraph {
  return textParagraph(text, { style: STYLES.body, keepNext });
}

function tableChildren(block: TableBlock, keepNext: boolean): FileChild[] {
  const { name, caption, table } = block;
  return [
    ...(name ? [bodyParagraph(name, true)] : []),
    ...(caption ? [captionParagraph(caption, true)] : []),
    ...docxTable(table, columnsOf(block), keepNext, caption && captionName(caption)),
  ];
}

function figureChildren(block: Block, images: Images, keepNext: boolean): FileChild[] {
  const caption = captionOf(block);
  const sheets = images.get(block) ?? [];
  const pictures = sheets.map((image, index) => {
    const isCaptioned = caption !== undefined && index === sheets.length - 1;
    return new Paragraph({
      style: STYLES.figure,
      keepNext: keepNext || isCaptioned,
      children: [image],
    });
  });
  return caption ? [...pictures, captionParagraph(caption, keepNext)] : pictures;
}

function togetherChildren(blocks: Block[], images: Images): FileChild[] {
  const fits = canStayTogether(blocks);
  // Nothing holds this to what follows, so a page may end after it.
  const end = new Paragraph({ style: STYLES.gap });
  const start = fits
    ? []
    : [new Paragraph({ style: STYLES.gap, pageBreakBefore: true, keepNext: true })];
  return [...start, ...blocks.flatMap((block) => blockChildren(block, images, fits)), end];
}

/** With `keepNext`, a page may end neither within the block nor just after it. */
function blockChildren(block: Block, images: Images, keepNext: boolean): FileChild[] {
  if (typeof block === 'string')
    return block.split(/[\r\n]+/).map((text) => bodyParagraph(text, keepNext));
  switch (block.kind) {
    case 'title':
    case 'section':
    case 'subsection': {
      const pageBreakBefore = block.kind === 'title' || undefined;
      return [textParagraph(block.text, { heading: HEADINGS[block.kind], pageBreakBefore })];
    }
    case 'referring':
      return [referringParagraph(block, keepNext)];
    case 'space':
      return [
        new Paragraph({
          style: STYLES.body,
          keepNext,
          spacing: { after: twips(WRITING_SPACE / 2) },
        }),
      ];
    case 'together':
      return togetherChildren(block.blocks, images);
    case 'table':
      return tableChildren(block, keepNext);
    default:
      return figureChildren(block, images, keepNext);
  }
}

function frontMatter(article: Article): FileChild[] {
  const { title, author } = article;
  const children: FileChild[] = [textParagraph(title, { heading: HEADINGS.title })];
  if (author) children.push(textParagraph(author, { style: STYLES.author }));
  children.push(...openingParagraphs(article).map((text) => bodyParagraph(text)));
  if (contentsOf(article).length > 0) {
    children.push(
      textParagraph(CONTENTS_TITLE, { style: STYLES.contentsTitle }),
      new TableOfContents(CONTENTS_TITLE, { headingStyleRange: '1-1', hyperlink: true }),
    );
  }
  return children;
}

export async function articleDocx(
  article: Article,
  paper: PaperSize,
  options: WriteOptions,
): Promise<Uint8Array> {
  const images = await drawFigures(article.blocks, options);
  const body = article.blocks.flatMap((block, index, blocks) =>
    blockChildren(block, images, isLeadIn(blocks, index, paper)),
  );

  const { width, height } = PLACES[paper];
  const side = twips((width - PLACES.text.width) / 2);
  const end = twips(MARGINS[paper]);
  const page = {
    size: { width: twips(width), height: twips(height) },
    margin: { left: side, right: side, top: end, bottom: end, header: end / 2, footer: end / 2 },
  };
  const number = new TextRun({ children: [PageNumber.CURRENT] });
  const footer = new Footer({
    children: [new Paragraph({ style: STYLES.footer, children: [number] })],
  });

  const author = allowedInXml(article.author ?? '');
  const document = new Document({
    title: allowedInXml(article.title),
    creator: author,
    lastModifiedBy: author,
    styles: DOCUMENT_STYLES,
    // The contents are written with their page numbers, so Word need not ask to update them.
    pageNumbers:
      contentsOf(article).length > 0 ? estimatePageNumbersWith({ guess: true }) : undefined,
    sections: [
      {
        properties: { page },
        footers: { default: footer },
        children: [...frontMatter(article), ...body],
      },
    ],
  });
  return Packer.pack(document, 'uint8array');
}
