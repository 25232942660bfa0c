import { markFinder, type CellMark, type TableData } from '../table';
import { layOutTable, lineCount, type TableBand } from '../table-layout';
import { latexParagraph, latexText } from './latex-text';

/**
 * The text width of a plain article, in ems. Cells are measured in Inter, which is wider than
 * LaTeX's fonts, so a table that fits here fits there.
 */
const PLAIN_WIDTH = 35;
/** How large a table's text is beside the document's, and the gap between its columns in ems. */
const USUAL = { scale: 1, gap: 1.1, open: '' };
const SMALL = { scale: 0.8, gap: 0.5, open: '\\footnotesize' };
/** A table with more columns than this is set small. */
const MAX_USUAL_COLUMNS = 7;
/** In lines. A longer table is several, one after another, so that a page may end between them with no package. */
const MAX_UNBROKEN = 32;
const STRETCH = 16;

function cellLatex(text: string, emphasis: CellMark['emphasis']): string {
  const latex = latexText(text);
  if (text === '' || !emphasis) return latex;
  return emphasis === 'ring' ? `\\fbox{\\textbf{${latex}}}` : `\\textbf{${latex}}`;
}

/** A row whose cells are wrapped takes several of LaTeX's. */
function rowLines(
  cells: string[][],
  emphasisAt: (place: number) => CellMark['emphasis'],
): string[] {
  return Array.from({ length: lineCount(cells) }, (_, line) => {
    const texts = cells.map((lines, place) => cellLatex(lines.at(line) ?? '', emphasisAt(place)));
    return `  ${texts.join(' & ')} \\\\`;
  });
}

function tabulars(band: TableBand, markAt: ReturnType<typeof markFinder>): string[] {
  const alignment = band.columns.map(({ numeric }) => (numeric ? 'r' : 'l')).join('');
  const header = rowLines(band.header, () => undefined);
  const rows = band.rows.map(({ index, cells }) =>
    rowLines(cells, (place) => markAt(index, band.columns[place].index)?.emphasis),
  );
  const isLong = rows.flat().length > MAX_UNBROKEN;

  const stretches: string[][] = [[]];
  for (const lines of rows) {
    for (const [index, line] of lines.entries()) {
      const { length } = stretches[stretches.length - 1];
      // A stretch ends between rows, unless one row alone would fill a page.
      if (isLong && length >= (index === 0 ? STRETCH : MAX_UNBROKEN)) stretches.push([]);
      stretches[stretches.length - 1].push(line);
    }
  }
  return stretches.map((lines) =>
    [
      `\\noindent\\begin{tabular}{${alignment}}`,
      '  \\hline',
      ...header,
      '  \\hline',
      ...lines,
      '  \\hline',
      '\\end{tabular}',
    ].join('\n'),
  );
}

/** It needs no package. `width` is that of the document's text, in ems. */
export function latexTable(table: TableData, width = PLAIN_WIDTH): string {
  const size = (table.rows.at(0)?.length ?? 0) > MAX_USUAL_COLUMNS ? SMALL : USUAL;
  const markAt = markFinder(table);
  const blocks = layOutTable(table, width / size.scale, size.gap).flatMap((band) =>
    tabulars(band, markAt),
  );
  if (table.key) blocks.push(`\\noindent{\\footnotesize ${latexParagraph(table.key)}\\par}`);
  const settings = `${size.open}\\setlength{\\tabcolsep}{${size.gap / 2}em}\\setlength{\\fboxsep}{1pt}`;
  return `{${settings}\n${blocks.join('\n\\par\\medskip\n')}\n\\par}\n`;
}
