// Cuts a table into rows of cells. They may be parted by tabs, semicolons, bars, commas or spaces.
import { eachRow, trimQuotedCells } from '../../../graph/formats/csv-rows';
import { checkCellCount, commonest, isNumeric, refuse, type CellBlock } from './cells';
import { spacedRows } from './spaced-rows';

const BRACKETED_PAIR = /(?<!")[([][^()[\]"\n]*[,;][^()[\]"\n]*[)\]](?!")/g;
const SPACED_NUMBERS = /[\d.)\]] +[-−+([.\d]/;
/** Plyscope copies a matrix with both players in its corner, and its columns lined up by spaces. */
const ALIGNED_PAIRS = /^[^\n/,;]+ \/ [^\n,;]+ {2}.*\n(.*\n)?.*\d, /;
/** What Plyscope's own export adds to a cell. */
const MARKS = /^'|\s*[*†‡]$/g;
/** A spreadsheet's hint, a comment as NumPy saves one, or a line that is ruled across the table. */
const NOT_A_ROW = /^(?:"?sep=.?"?|# .*|(?=.*[-=]{3})[-=+|: ]+)$/gim;
/** R writes the name of a row in quotes, and its numbers without. */
const QUOTED_NAME = /^"\d+"[^"]+$/;
const SAMPLE_LINES = 200;

/** What parts the cells of one line, if it ends as a row of payoffs does. */
function delimiterOfLine(line: string): string[] {
  if (!/\d[^\p{L}\d]*$/u.test(line)) return [];
  const bare = line
    .replace(BRACKETED_PAIR, '0')
    .replace(/"[^"]*"/g, '0')
    .trim();
  const sign = [';', '|'].find((each) => bare.includes(each));
  if (sign) return [sign];
  if (!bare.includes(',')) return bare.includes(' ') ? [' '] : [];
  // A row's name, such as Plan 1 2020, says nothing about how its payoffs are parted.
  const payoffs = bare.replace(/^\p{L}[^,]*,(?=\S+$)/u, '');
  return SPACED_NUMBERS.test(payoffs.replace(/\d \d+\/\d/g, '0')) ? [' '] : [','];
}

/** The rows decide, so that a title's punctuation does not. */
function delimiterOf(text: string): string {
  const lines = text.split('\n', SAMPLE_LINES);
  const votes = lines.flatMap((line) => {
    const cells = line.split('\t').filter((cell) => cell.trim() !== '');
    if (cells.length > 1 || (line.includes('\t') && isNumeric(line.trim()))) return ['\t'];
    return delimiterOfLine(line);
  });
  return commonest(votes) ?? ',';
}

function delimitedRows(source: string, delimiter: string): CellBlock {
  const text = delimiter === '\t' ? source : source.replace(BRACKETED_PAIR, '"$&"');
  const lines = source.split('\n');
  const rows: CellBlock = [];
  let count = 0;
  eachRow(trimQuotedCells(text, delimiter), delimiter, ({ cells, line, misquoted }) => {
    if (misquoted) refuse({ text: '', line, column: 0 }, 'a quotation mark is not closed');
    count += cells.length;
    checkCellCount(count);
    const isNamed = QUOTED_NAME.test(lines[line - 1]);
    rows.push(
      cells.map((cell, column) => ({
        text: cell.replace(MARKS, ''),
        line,
        column,
        role: isNamed && column === 0 ? 'name' : undefined,
      })),
    );
  });
  return rows;
}

/** Blank lines give no rows. */
export function rowsOf(source: string): CellBlock {
  const text = source.replace(NOT_A_ROW, '');
  if (ALIGNED_PAIRS.test(text) && !text.includes('\t'))
    return delimitedRows(text.replace(/^ +/gm, '').replace(/ {2,}/g, '\t'), '\t');
  const delimiter = delimiterOf(text);
  return delimiter === ' ' ? spacedRows(text) : delimitedRows(text, delimiter);
}
