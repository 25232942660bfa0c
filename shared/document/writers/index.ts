import type { Article } from '../article';
import { articlePages } from '../article-pages';
import type { PaperSize, PlaceName } from '../places';
import type { Page } from '../typeset';
import { articleHtml } from './html';
import { articleLatex } from './latex';
import { withNeeds } from './latex-preamble';
import { latexText, missingInLatex } from './latex-text';
import { checkLetters } from './missing-letter';
import type { WriteOptions } from './options';
import { pageSvg } from './page-svg';
import { pngWriterFor } from './png';
import { pageTikz } from './tikz';

// The formats that figures and reports are written in. The window and the command line both use these.

/** One file's content, or one for each page. */
export type Output = (string | Uint8Array)[];

export type { WriteOptions };

interface Listing {
  name: string;
  label: string;
  extension: string;
  about: string;
}

export interface PictureFormat extends Listing {
  /** Where a figure stands unless the user says otherwise. */
  usualPlace: PlaceName;
  /** Whether one file holds all the pages. */
  paged: boolean;
  write(pages: readonly Page[], options: WriteOptions): Promise<Output>;
}

export interface ArticleFormat extends Listing {
  write(article: Article, paper: PaperSize, options: WriteOptions): Promise<Output>;
}

async function eachPage<T>(
  pages: readonly Page[],
  { turnPage }: WriteOptions,
  write: (page: Page) => T | Promise<T>,
): Promise<T[]> {
  const results: T[] = [];
  for (const [index, page] of pages.entries()) {
    await turnPage(index, pages.length);
    results.push(await write(page));
  }
  return results;
}

async function writePdf(
  pages: readonly Page[],
  { title, readFont, turnPage }: WriteOptions,
  author?: string,
): Promise<Output> {
  const { pagesPdf } = await import('./pdf');
  const pdf = await pagesPdf(pages, { title, author }, readFont, (index) =>
    turnPage(index, pages.length),
  );
  return [pdf];
}

function pageLatex(page: Page): string {
  const picture = `\\noindent${pageTikz(page)}`;
  if (page.frameTitle === undefined) return picture;
  return `\\begin{frame}{${latexText(page.frameTitle)}}\n${picture}\\end{frame}\n`;
}

export const PICTURE_FORMATS: readonly PictureFormat[] = [
  {
    name: 'pdf',
    label: 'PDF',
    extension: 'pdf',
    about: 'Sharp at any size, with real text.',
    usualPlace: 'a4',
    paged: true,
    write: writePdf,
  },
  {
    name: 'png',
    label: 'PNG',
    extension: 'png',
    about: 'Pixels, which any program takes.',
    usualPlace: 'natural',
    paged: false,
    async write(pages, options) {
      const writePage = await pngWriterFor(pages, options.dpi, options);
      return eachPage(pages, options, writePage);
    },
  },
  {
    name: 'svg',
    label: 'SVG',
    extension: 'svg',
    about: 'Sharp at any size, and can be edited.',
    usualPlace: 'natural',
    paged: false,
    write: (pages, options) =>
      eachPage(pages, options, (page) => `${pageSvg(page, options.title)}\n`),
  },
  {
    name: 'tikz',
    label: 'TikZ',
    extension: 'tex',
    about: 'For \\input in LaTeX, with \\usepackage{tikz}.',
    usualPlace: 'text',
    paged: true,
    async write(pages, options) {
      checkLetters(pages, 'TikZ', missingInLatex);
      const parts = await eachPage(pages, options, pageLatex);
      return [withNeeds(parts.join('\n'))];
    },
  },
];

export const ARTICLE_FORMATS: readonly ArticleFormat[] = [
  {
    name: 'pdf',
    label: 'PDF',
    extension: 'pdf',
    about: 'Ready to print.',
    write: (article, paper, options) =>
      writePdf(articlePages(article, paper), options, article.author),
  },
  {
    name: 'docx',
    label: 'Word',
    extension: 'docx',
    about: 'To write on in Word, Google Docs or LibreOffice.',
    async write(article, paper, options) {
      const { articleDocx } = await import('./docx');
      return [await articleDocx(article, paper, options)];
    },
  },
  {
    name: 'latex',
    label: 'LaTeX',
    extension: 'tex',
    about: 'One whole document, to write on in.',
    write: (article, paper) => Promise.resolve([articleLatex(article, paper)]),
  },
  {
    name: 'html',
    label: 'HTML',
    extension: 'html',
    about: 'One web page that needs no other file.',
    write: (article) => Promise.resolve([articleHtml(article)]),
  },
];

/** "tree-03.png", for the third of twelve files. One file keeps its name. */
export function numberedName(name: string, index: number, count: number): string {
  if (count === 1) return name;
  const number = String(index + 1).padStart(String(count).length, '0');
  return name.replace(/(\.[^./\\]*)?$/, (ending) => `-${number}${ending}`);
}
