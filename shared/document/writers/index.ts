import { quote } from '../../core/errors';
import { formatList } from '../../core/text';
import type { Warning } from '../../core/warning';
import { articlePages, type Article } from '../article';
import type { Paper, PlaceName } from '../places';
import type { Page } from '../typeset';
import { articleHtml } from './html';
import { articleLatex } from './latex';
import { pageSvg } from './page-svg';
import { pagePng, type PngRenderer } from './png';
import { pageTikz } from './tikz';

// The formats that figures and reports are written in. The window and the command line both use these.

export interface Output {
  /** One file's content, or one for each page. */
  files: (string | Uint8Array)[];
  warnings: Warning[];
}

export interface WriteOptions {
  title: string;
  dpi: number;
  renderPng: PngRenderer;
  /** Awaited before each page. It may show progress, or throw to cancel. */
  turnPage: (index: number, count: number) => Promise<void>;
}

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
  write(article: Article, paper: Paper, options: WriteOptions): Promise<Output>;
}

/** A message names only so many characters. */
const MAX_NAMED = 8;

function warnOfCharacters(characters: readonly string[], consequence: string): Warning[] {
  const distinct = [...new Set(characters)];
  if (distinct.length === 0) return [];
  const named = distinct.slice(0, MAX_NAMED).map(quote);
  if (distinct.length > MAX_NAMED) named.push(`${distinct.length - MAX_NAMED} more`);
  return [{ message: `This format has no letter for ${formatList(named)}. ${consequence}` }];
}

export function fontWarnings(missing: readonly string[]): Warning[] {
  return warnOfCharacters(missing, 'Each is printed as an empty box. SVG and HTML keep them.');
}

/** Finds the characters that `latexText` has written as numbers. */
export function latexWarnings(latex: string): Warning[] {
  const missing = Array.from(latex.matchAll(/\{\[\}U\+([0-9A-F]{4,5})\]/g), ([, code]) =>
    String.fromCodePoint(parseInt(code, 16)),
  );
  return warnOfCharacters(missing, 'Each is printed as its number in Unicode.');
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
  { title, turnPage }: WriteOptions,
): Promise<Output> {
  const [{ pagesPdf }, { fontsFor }] = await Promise.all([import('./pdf'), import('./fonts')]);
  const fonts = await fontsFor(pages);
  const pdf = await pagesPdf(pages, title, fonts, (index) => turnPage(index, pages.length));
  return { files: [pdf], warnings: fontWarnings(fonts.missing) };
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
      const files = await eachPage(pages, options, (page) =>
        pagePng(page, options.dpi, options.renderPng),
      );
      return { files, warnings: [] };
    },
  },
  {
    name: 'svg',
    label: 'SVG',
    extension: 'svg',
    about: 'Sharp at any size, and can be edited.',
    usualPlace: 'natural',
    paged: false,
    async write(pages, options) {
      return {
        files: await eachPage(pages, options, (page) => `${pageSvg(page, options.title)}\n`),
        warnings: [],
      };
    },
  },
  {
    name: 'tikz',
    label: 'TikZ',
    extension: 'tex',
    about: 'For \\input in LaTeX, with \\usepackage{tikz}.',
    usualPlace: 'text',
    paged: true,
    async write(pages, options) {
      const pictures = await eachPage(pages, options, pageTikz);
      const latex = pictures.map((picture) => `\\noindent${picture}`).join('\n');
      return { files: [latex], warnings: latexWarnings(latex) };
    },
  },
];

export const ARTICLE_FORMATS: readonly ArticleFormat[] = [
  {
    name: 'pdf',
    label: 'PDF',
    extension: 'pdf',
    about: 'Ready to print.',
    write: (article, paper, options) => writePdf(articlePages(article, paper), options),
  },
  {
    name: 'latex',
    label: 'LaTeX',
    extension: 'tex',
    about: 'One whole document for pdflatex, to write on in.',
    write(article, paper) {
      const latex = articleLatex(article, paper);
      return Promise.resolve({ files: [latex], warnings: latexWarnings(latex) });
    },
  },
  {
    name: 'html',
    label: 'HTML',
    extension: 'html',
    about: 'One web page that needs no other file.',
    write: (article) => Promise.resolve({ files: [articleHtml(article)], warnings: [] }),
  },
];

/** "tree-03.png", for the third of twelve files. One file keeps its name. */
export function numberedName(name: string, index: number, count: number): string {
  if (count === 1) return name;
  const number = String(index + 1).padStart(String(count).length, '0');
  return name.replace(/(\.[^./\\]*)?$/, (ending) => `-${number}${ending}`);
}
