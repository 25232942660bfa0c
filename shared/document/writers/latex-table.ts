import { markFinder, type CellMark, type TableData } from '../table';
import { COLUMN_GAP, lineCount, RUN_GAP, type TableBand } from '../table-layout';
import { latexParagraph, latexText } from './latex-text';
import { tableParts } from './table-parts';

/**
 * The text width of a plain article, in ems. Cells are measured in Inter, which is wider than
 * LaTeX's fonts, so a table that fits here fits there.
 */
const PLAIN_WIDTH = 35;
/** How large a table's text is beside the document's, and in ems the gap between its columns and the padding of a cell. */
const USUAL = { scale: 1, gap: 1.1, padding: 0.55, open: '' };
const SMALL = { scale: 0.8, gap: 0.5, padding: 0.25, open: '\\footnotesize' };
/** LaTeX's small type is wide for its size, so its cells are padded by less than was allowed for. */
const IN_REPORT = {
  ...SMALL,
  gap: COLUMN_GAP,
  padding: 0.35,
  open: `${SMALL.open}\\renewcommand{\\arraystretch}{1.15}`,
};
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

function tabulars(
  band: TableBand,
  markAt: ReturnType<typeof markFinder>,
  position: string,
): string[] {
  const alignment = band.columns.map(({ numeric }) => (numeric ? 'r' : 'l')).join('');
  const header = rowLines(band.header, () => undefined);
  const rows = band.rows.map(({ index, cells }) =>
    rowLines(cells, (place) => markAt(index, band.columns[place].index)?.emphasis),
  );
  const total = rows.flat().length;
  const isLong = total > MAX_UNBROKEN;
  const evenStretch = Math.ceil(total / Math.ceil(total / STRETCH));

  const stretches: string[][] = [[]];
  for (const lines of rows) {
    for (const [index, line] of lines.entries()) {
      const { length } = stretches[stretches.length - 1];
      // A stretch ends between rows, unless one row alone would fill a page.
      if (isLong && length >= (index === 0 ? evenStretch : MAX_UNBROKEN)) stretches.push([]);
      stretches[stretches.length - 1].push(line);
    }
  }
  return stretches.map((lines) =>
    [
      `\\begin{tabular}${position}{${alignment}}`,
      '  \\hline',
      ...header,
      '  \\hline',
      ...lines,
      '  \\hline',
      '\\end{tabular}',
    ].join('\n'),
  );
}

/** `width` is that of the document's text, in ems, and the table runs in `count` columns. `continued` stands over each part after the first. */
function tableIn(
  size: typeof USUAL,
  given: TableData,
  width: number,
  count: number,
  continued?: string,
): string {
  const { table, parts } = tableParts(given, count, width / size.scale, size.gap);
  const markAt = markFinder(table);
  const blocks = parts.flatMap((runs) => {
    if (count === 1) return tabulars(runs[0], markAt, '');
    const boxes = runs.flatMap((run) => tabulars(run, markAt, '[t]'));
    // The runs may close up, should their text be wider than it was measured.
    const between = `\\hspace{${2 * RUN_GAP}em minus ${2 * RUN_GAP}em}%\n`;
    return boxes.join(between);
  });
  const heading = continued ? `\\noindent\\textbf{${continued}}\\par\\nopagebreak\n` : '';
  const body = blocks.map((block) => `\\noindent${block}`).join(`\n\\par\\medskip\n${heading}`);
  const key = table.key
    ? `\\par\\nopagebreak\\smallskip\n\\noindent{\\footnotesize ${latexParagraph(table.key)}\\par}\n`
    : '';
  const settings = `${size.open}\\setlength{\\tabcolsep}{${size.padding}em}\\setlength{\\fboxsep}{1pt}`;
  return `{${settings}\n${body}\n${key}\\par}\n`;
}

/** For anybody's document. It needs no package. */
export function latexTable(table: TableData): string {
  const isWide = (table.rows.at(0)?.length ?? 0) > MAX_USUAL_COLUMNS;
  return tableIn(isWide ? SMALL : USUAL, table, PLAIN_WIDTH, 1);
}

/** For a report, all of whose tables are in one small size. */
export function reportTable(
  table: TableData,
  width: number,
  count: number,
  continued?: string,
): string {
  return tableIn(IN_REPORT, table, width, count, continued);
}
