import { FONT_FAMILY } from '../../figure/font';
import { element, escapeXml } from '../../figure/markup';
import { LIGHT } from '../../figure/palette';
import {
  asFigure,
  columnsOf,
  CONTENTS_TITLE,
  contentsOf,
  openingParagraphs,
  WRITING_SPACE,
  type Article,
} from '../article';
import { figurePages } from '../article-figures';
import type { Block, Caption, ReferringBlock, TableBlock } from '../blocks';
import type { Figure } from '../figure';
import { captionAnchor, captionName, type Heading } from '../outline';
import { runsOf } from '../table-layout';
import { htmlKey, htmlTable, htmlText } from './html-table';
import { pageSvg } from './page-svg';

const STYLE = `
body { max-width: 16cm; margin: 2em auto; padding: 0 1em; color: ${LIGHT.ink}; background: ${LIGHT.paper}; font: 10.5pt/1.45 ${FONT_FAMILY}; }
h1, h2, h3 { line-height: 1.2; break-after: avoid; }
p, td { overflow-wrap: anywhere; }
table { margin: 0.8em 0; border: 0; border-collapse: collapse; font-size: 9.5pt; }
th, td { padding: 2px 8px; border: 0; border-bottom: 1px solid ${LIGHT.border}; vertical-align: top; }
.ring { border: 2px solid ${LIGHT.match}; }
figure { margin: 1.2em 0; break-inside: avoid; text-align: center; }
svg { max-width: 100%; height: auto; }
figcaption { margin: 0.3em 0; font-size: 9.5pt; }
figure.table { text-align: left; break-inside: auto; }
figure.table figcaption { break-after: avoid; }
figure.table table { margin: 0; }
tr { break-inside: avoid; }
.runs { display: flex; flex-wrap: wrap; align-items: start; gap: 0 0.8em; overflow-x: auto; }
.runs td { overflow-wrap: normal; }
.runs.several table { flex: 1; font-size: 8.5pt; }
.runs.several :is(th, td) { padding: 1px 4px; }
.runs.several td { white-space: nowrap; }
.author { margin-top: -0.8em; font-size: 12pt; }
nav ul { margin: 0; padding: 0; list-style: none; columns: 2 14em; }
nav li { break-inside: avoid; }
a { color: ${LIGHT.accent}; }
.key { color: ${LIGHT.muted}; font-size: 9pt; }
`;

/** A whole web page, which refers to no other file. `body` is markup. */
export function htmlPage(title: string, body: string, author = ''): string {
  return [
    '<!doctype html>',
    '<html lang="en">',
    '<meta charset="utf-8">',
    '<meta name="viewport" content="width=device-width, initial-scale=1">',
    ...(author === '' ? [] : [`<meta name="author" content="${escapeXml(author)}">`]),
    `<title>${escapeXml(title)}</title>`,
    `<style>${STYLE}</style>`,
    `<body>\n${body}</body>`,
    '</html>\n',
  ].join('\n');
}

function linkHtml(anchor: string, text: string): string {
  return element('a', { href: `#${anchor}` }, htmlText(text));
}

function referringHtml({ parts }: ReferringBlock): string {
  const written = parts.map((part) =>
    typeof part === 'string' ? htmlText(part) : linkHtml(captionAnchor(part), captionName(part)),
  );
  return `<p>${written.join('')}</p>\n`;
}

function captionHtml(caption: Caption): string {
  return `<figcaption><b>${captionName(caption)}.</b> ${htmlText(caption.text)}</figcaption>`;
}

/** Where the window is too narrow for them, its runs stand one under another. */
function captionedTableHtml(block: TableBlock, caption: Caption): string {
  const runs = runsOf(block.table, columnsOf(block));
  const classes = runs.length > 1 ? 'runs several' : 'runs';
  const tables = element('div', { class: classes }, runs.map(htmlTable).join(''));
  const content = captionHtml(caption) + tables + htmlKey(block.table);
  return `${element('figure', { class: 'table', id: captionAnchor(caption) }, content)}\n`;
}

function figureHtml(figure: Figure, caption?: Caption): string {
  const sheets = figurePages(figure).map((page) => pageSvg(page, caption?.text ?? figure.title));
  const content = sheets.join('\n') + (caption ? captionHtml(caption) : '');
  return `${element('figure', { id: caption && captionAnchor(caption) }, content)}\n`;
}

function blockHtml(block: Block, anchor?: string): string {
  if (typeof block === 'string') return `<p>${htmlText(block)}</p>\n`;
  switch (block.kind) {
    case 'title':
      return `<h1 style="break-before: page">${htmlText(block.text)}</h1>\n`;
    case 'referring':
      return referringHtml(block);
    case 'space':
      return `<div style="height: ${WRITING_SPACE}pt"></div>\n`;
    case 'together':
      return `<div style="break-inside: avoid">\n${block.blocks.map((each) => blockHtml(each)).join('')}</div>\n`;
    case 'section':
      return `${element('h2', { id: anchor }, htmlText(block.text))}\n`;
    case 'subsection':
      return `<h3>${htmlText(block.text)}</h3>\n`;
    case 'table':
      if (block.caption) return captionedTableHtml(block, block.caption);
      return (block.name ? blockHtml(block.name) : '') + htmlTable(block.table);
    case 'figure':
      return figureHtml(block.figure, block.caption);
    default:
      return figureHtml(asFigure(block));
  }
}

function contentsHtml(entries: Heading[]): string {
  if (entries.length === 0) return '';
  const items = entries.map(({ block, anchor }) => `<li>${linkHtml(anchor, block.text)}</li>\n`);
  return `<nav><h2>${CONTENTS_TITLE}</h2>\n<ul>\n${items.join('')}</ul></nav>\n`;
}

export function articleHtml(article: Article): string {
  const { title, author = '', blocks } = article;
  const contents = contentsOf(article);
  const anchors = new Map<Block, string>(contents.map(({ block, anchor }) => [block, anchor]));
  const parts = [
    `<h1>${htmlText(title)}</h1>\n`,
    author === '' ? '' : `<p class="author">${htmlText(author)}</p>\n`,
    ...openingParagraphs(article).map((text) => blockHtml(text)),
    contentsHtml(contents),
    ...blocks.map((block) => blockHtml(block, anchors.get(block))),
  ];
  return htmlPage(title, parts.join(''), author);
}
