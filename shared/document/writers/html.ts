import { FONT_FAMILY } from '../../figure/font';
import { escapeXml } from '../../figure/markup';
import { LIGHT } from '../../figure/palette';
import { asFigure, figurePages, WRITING_SPACE, type Article } from '../article';
import type { Block } from '../blocks';
import { referringText } from '../outline';
import { htmlTable, htmlText } from './html-table';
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
.key { color: ${LIGHT.muted}; font-size: 9pt; }
`;

/** A whole web page, which refers to no other file. `body` is markup. */
export function htmlPage(title: string, body: string): string {
  return [
    '<!doctype html>',
    '<html lang="en">',
    '<meta charset="utf-8">',
    '<meta name="viewport" content="width=device-width, initial-scale=1">',
    `<title>${escapeXml(title)}</title>`,
    `<style>${STYLE}</style>`,
    `<body>\n${body}</body>`,
    '</html>\n',
  ].join('\n');
}

function blockHtml(block: Block): string {
  if (typeof block === 'string') return `<p>${htmlText(block)}</p>\n`;
  switch (block.kind) {
    case 'title':
      return `<h1 style="break-before: page">${htmlText(block.text)}</h1>\n`;
    case 'referring':
      return blockHtml(referringText(block));
    case 'space':
      return `<div style="height: ${WRITING_SPACE}pt"></div>\n`;
    case 'together':
      return `<div style="break-inside: avoid">\n${block.blocks.map(blockHtml).join('')}</div>\n`;
    case 'section':
      return `<h2>${htmlText(block.text)}</h2>\n`;
    case 'subsection':
      return `<h3>${htmlText(block.text)}</h3>\n`;
    case 'table':
      return (block.name ? blockHtml(block.name) : '') + htmlTable(block.table);
    case 'figure':
      return figurePages(block.figure)
        .map((page) => `<figure>${pageSvg(page, block.figure.title)}</figure>\n`)
        .join('');
    default:
      return blockHtml({ kind: 'figure', figure: asFigure(block) });
  }
}

export function articleHtml({ title, blocks }: Article): string {
  return htmlPage(title, `<h1>${htmlText(title)}</h1>\n${blocks.map(blockHtml).join('')}`);
}
