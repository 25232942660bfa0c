import { asFigure, canStayTogether, figurePages, WRITING_SPACE, type Article } from '../article';
import type { Block } from '../blocks';
import { referringText } from '../outline';
import type { PaperSize } from '../places';
import { ENGINE_LINES, preambleFor } from './latex-preamble';
import { latexTable } from './latex-table';
import { latexParagraph, latexText } from './latex-text';
import { pageTikz } from './tikz';

/** 16 cm, in ems of 10 pt. */
const TEXT_WIDTH = 45;

const PARAGRAPH_GAP = '\\setlength{\\parskip}{0.6em}';

function titleLatex(title: string): string {
  return `{\\raggedright\\LARGE\\bfseries ${latexText(title)}\\par}\n`;
}

function blockLatex(block: Block): string {
  if (typeof block === 'string') {
    const paragraphs = block.split(/[\r\n]+/).map(latexParagraph);
    return `${paragraphs.join('\n\n')}\n`;
  }
  switch (block.kind) {
    case 'title':
      return `\\clearpage\n${titleLatex(block.text)}`;
    case 'referring':
      return blockLatex(referringText(block));
    case 'space':
      return `\\vspace{${WRITING_SPACE}pt}\n`;
    case 'together': {
      const body = block.blocks.map(blockLatex).join('\n');
      if (!canStayTogether(block.blocks)) return `\\clearpage\n${body}`;
      return `\\bigskip\n\\begin{minipage}{\\textwidth}${PARAGRAPH_GAP}\n${body}\\end{minipage}\n`;
    }
    case 'section':
      return `\\section*{${latexText(block.text)}}\n`;
    case 'subsection':
      return `\\subsection*{${latexText(block.text)}}\n`;
    case 'table':
      // The sentence that introduces it stays on its page.
      return `${block.name ? `${blockLatex(block.name)}\n` : ''}\\nopagebreak\n${latexTable(block.table, TEXT_WIDTH)}`;
    case 'figure':
      return figurePages(block.figure)
        .map((page) => `{\\centering\n${pageTikz(page)}\\par}\n`)
        .join('\n');
    default:
      return blockLatex({ kind: 'figure', figure: asFigure(block) });
  }
}

/** A whole document. It is for pdflatex, unless its letters need LuaLaTeX. */
export function articleLatex({ title, blocks }: Article, paper: PaperSize): string {
  const body = [titleLatex(title), ...blocks.map(blockLatex)].join('\n');
  const forLetters = preambleFor(body);
  return [
    ...(forLetters.length > 0 ? ENGINE_LINES : []),
    `\\documentclass[${paper}paper]{article}`,
    '\\usepackage[textwidth=16cm,vmargin=2cm]{geometry}',
    '\\usepackage{tikz}',
    ...forLetters,
    '\\setlength{\\parindent}{0pt}',
    PARAGRAPH_GAP,
    '\\raggedbottom\\sloppy',
    '\\begin{document}',
    body,
    '\\end{document}\n',
  ].join('\n');
}
