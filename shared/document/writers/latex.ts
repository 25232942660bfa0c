import { figurePages, type Article, type ArticleBlock } from '../article';
import type { Paper } from '../places';
import { latexTable } from './latex-table';
import { latexParagraph, latexText } from './latex-text';
import { pageTikz } from './tikz';

/** 16 cm, in ems of 10 pt. */
const TEXT_WIDTH = 45;

function blockLatex(block: ArticleBlock): string {
  switch (block.kind) {
    case 'section':
      return `\\section*{${latexText(block.text)}}\n`;
    case 'subsection':
      return `\\subsection*{${latexText(block.text)}}\n`;
    case 'paragraph':
      return `${block.text
        .split(/[\r\n]+/)
        .map(latexParagraph)
        .join('\n\n')}\n`;
    case 'table':
      // The sentence that introduces it stays on its page.
      return `\\nopagebreak\n${latexTable(block.table, TEXT_WIDTH)}`;
    case 'figure':
      return figurePages(block.figure)
        .map((page) => `{\\centering\n${pageTikz(page)}\\par}\n`)
        .join('\n');
  }
}

/** A whole document for pdflatex. */
export function articleLatex({ title, blocks }: Article, paper: Paper): string {
  return [
    `\\documentclass[${paper}paper]{article}`,
    '\\usepackage[textwidth=16cm,vmargin=2cm]{geometry}',
    '\\usepackage{tikz}',
    '\\setlength{\\parindent}{0pt}',
    '\\setlength{\\parskip}{0.6em}',
    '\\raggedbottom\\sloppy',
    '\\begin{document}',
    `{\\raggedright\\LARGE\\bfseries ${latexText(title)}\\par}\n`,
    ...blocks.map(blockLatex),
    '\\end{document}\n',
  ].join('\n');
}
