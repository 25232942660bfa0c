import {
  asFigure,
  canStayTogether,
  columnsOf,
  contentsOf,
  openingParagraphs,
  WRITING_SPACE,
  type Article,
} from '../article';
import { figurePages } from '../article-figures';
import type { Block, Caption, ReferringBlock, TableBlock } from '../blocks';
import type { Figure } from '../figure';
import { captionAnchor } from '../outline';
import type { PaperSize } from '../places';
import { ENGINE_LINES, preambleFor } from './latex-preamble';
import { reportTable } from './latex-table';
import { latexParagraph, latexText } from './latex-text';
import { isLeadIn, MARGINS } from './page-breaks';
import { pagePgf, PGF_COMMANDS } from './pgf';

/** 16 cm, in ems of 10 pt. */
const TEXT_WIDTH = 45;

const PARAGRAPH_GAP = '\\setlength{\\parskip}{0.6em}';

const NO_BREAK = '\\par\\nopagebreak\n';

const SETTINGS = String.raw`\usepackage[font=small,labelfont=bf,labelsep=period,singlelinecheck=false,skip=2pt]{caption}
\captionsetup*[figure]{skip=5pt,justification=centering}
\setlength{\parindent}{0pt}
${PARAGRAPH_GAP}
\raggedbottom\sloppy
\clubpenalty=10000 \widowpenalty=10000
% Sections have no numbers, and the contents give a plain line to each.
\setcounter{secnumdepth}{0}
\setcounter{tocdepth}{1}
\makeatletter
\renewcommand{\l@section}{\@dottedtocline{1}{0pt}{0pt}}
\renewcommand{\section}{\@startsection{section}{1}{0pt}{-2.5ex plus -.5ex}{.1ex}{\raggedright\Large\bfseries}}
\renewcommand{\subsection}{\@startsection{subsection}{2}{0pt}{-1.8ex plus -.5ex}{.1ex}{\raggedright\large\bfseries}}
\makeatother`;

function titleLatex(title: string): string {
  return `{\\raggedright\\LARGE\\bfseries ${latexText(title)}\\par}\n`;
}

/** What no page may end within. */
function unbroken(latex: string): string {
  return `\\begin{minipage}{\\textwidth}${PARAGRAPH_GAP}\n${latex}\\end{minipage}\n`;
}

function captionLatex(caption: Caption): string {
  const text = latexParagraph(caption.text);
  return `\\captionof{${caption.of.toLowerCase()}}{${text}}\\label{${captionAnchor(caption)}}\n`;
}

function referringLatex({ parts }: ReferringBlock): string {
  const written = parts.map((part) =>
    typeof part === 'string' ? latexParagraph(part) : `${part.of}~\\ref{${captionAnchor(part)}}`,
  );
  return `${written.join('')}\n`;
}

function tableLatex(block: TableBlock): string {
  const { name, caption, table } = block;
  const parts = [
    ...(name ? [blockLatex(name)] : []),
    ...(caption ? [`\\vspace{0.4em}${unbroken(captionLatex(caption))}`] : []),
    reportTable(
      table,
      TEXT_WIDTH,
      columnsOf(block),
      caption && `Table~\\ref{${captionAnchor(caption)}}, continued`,
    ),
  ];
  return parts.join(NO_BREAK);
}

function figureLatex(figure: Figure, caption?: Caption): string {
  const pictures = figurePages(figure).map((page) => `{\\centering\n${pagePgf(page)}\\par}\n`);
  if (caption)
    pictures.push(`\\smallskip\n${unbroken(`${pictures.pop() ?? ''}${captionLatex(caption)}`)}`);
  return pictures.join('\n');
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
      return referringLatex(block);
    case 'space':
      return `\\vspace{${WRITING_SPACE}pt}\n`;
    case 'together': {
      const body = block.blocks.map(blockLatex).join('\n');
      return canStayTogether(block.blocks)
        ? `\\bigskip\n${unbroken(body)}`
        : `\\clearpage\n${body}`;
    }
    case 'section':
    case 'subsection':
      return `\\${block.kind}{${latexText(block.text)}}\n`;
    case 'table':
      return tableLatex(block);
    case 'figure':
      return figureLatex(block.figure, block.caption);
    default:
      return figureLatex(asFigure(block));
  }
}

/** The first pass leaves room for the lines that the second fills in, so that the second has true page numbers. */
function contentsLatex(lineCount: number): string {
  return String.raw`% Compile twice, to fill in the contents and the references.
{\setlength{\parskip}{0pt}
\IfFileExists{\jobname.toc}{\tableofcontents}{\tableofcontents\mbox{}\vspace{${lineCount - 1}\baselineskip}\par}}
`;
}

function frontMatter(article: Article): string[] {
  const { title, author } = article;
  const parts = [titleLatex(title)];
  if (author) parts.push(`{\\raggedright\\large ${latexParagraph(author)}\\par}\n`);
  parts.push(...openingParagraphs(article).map(blockLatex));
  const contents = contentsOf(article);
  if (contents.length > 0) parts.push(contentsLatex(contents.length));
  return parts;
}

/** A whole document. It is for pdflatex, unless its letters need LuaLaTeX. */
export function articleLatex(article: Article, paper: PaperSize): string {
  const blocks = article.blocks.map(
    (block, index, all) => blockLatex(block) + (isLeadIn(all, index, paper) ? NO_BREAK : ''),
  );
  const body = [...frontMatter(article), ...blocks].join('\n');
  const forLetters = preambleFor(body);
  return [
    ...(forLetters.length > 0 ? ENGINE_LINES : []),
    `\\documentclass[${paper}paper]{article}`,
    `\\usepackage[textwidth=16cm,vmargin=${MARGINS[paper]}bp,footskip=20bp]{geometry}`,
    '\\usepackage{tikz}',
    ...forLetters,
    SETTINGS,
    PGF_COMMANDS,
    '\\begin{document}',
    body,
    '\\end{document}\n',
  ].join('\n');
}
