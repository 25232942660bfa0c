// Blank rows and columns may part one player's payoffs from the other's, or may only be spacing.
import type { Answers } from '../../../core/reading';
import { commonest, firstCells, hasPayoffs, isName, isPayoff, type CellBlock } from './cells';
import { isMarginName } from './margins';
import { previewOf } from './table';

/** The parts between blank lines. Where every line is followed by a blank one, it takes more. */
function partsDown(rows: CellBlock): CellBlock[] {
  const gaps = rows.map(([{ line }], index) => (index === 0 ? 0 : line - rows[index - 1][0].line));
  const spacing = gaps
    .filter((_, index) => index > 0 && hasPayoffs(rows[index]) && hasPayoffs(rows[index - 1]))
    .reduce((least, gap) => Math.min(least, gap), Infinity);
  const parts: CellBlock[] = [];
  for (const [index, row] of rows.entries()) {
    // Lines of words belong to the payoffs under them.
    const isApart =
      index === 0 || (gaps[index] > Math.min(spacing, 2) && hasPayoffs(rows[index - 1]));
    if (isApart) parts.push([]);
    parts[parts.length - 1].push(row);
  }
  return parts;
}

/** The name of each row of payoffs. Null if any has none. */
function rowNames(part: CellBlock): string[] | null {
  const firsts = part.map((row) => row.find(({ text }) => text !== '') ?? row[0]);
  return firsts.every(isName) ? firsts.map(({ text }) => text) : null;
}

/** A line under the payoffs that gives their source, or their size as pandas does. */
function isNote(part: CellBlock): boolean {
  const isSentence = ([first, ...rest]: CellBlock[number]): boolean =>
    /^(\[\d+ rows|(source|notes?)\b|.*: )/i.test(`${first.text} `) &&
    !isMarginName(first.text) &&
    rest.filter(isPayoff).length < 2;
  return part.every((row) => !hasPayoffs(row) || isSentence(row));
}

/** Whether the rows of payoffs in these parts are those of one matrix. */
function areOneMatrix(parts: CellBlock[], answers: Answers): boolean {
  const later = parts.slice(1);
  if (later.some(([top]) => !hasPayoffs(top) || top[0].text === '')) return false;
  const bodies = parts.map((part) => part.filter(hasPayoffs));
  const names = bodies.map((body) => rowNames(body.filter(([{ text }]) => text !== '')));
  if (names.every((own) => own !== null)) return new Set(names.flat()).size === names.flat().length;
  if (later.every((part) => firstCells(part).every(({ text }) => isMarginName(text)))) return true;
  const widths = bodies.map((body) => commonest(body.map(({ length }) => length)));
  const heights = bodies.map((body) => body.filter(([{ text }]) => text !== '').length);
  if (new Set(widths).size > 1 || (parts.length === 2 && heights[0] === heights[1])) return false;
  const body = bodies.flat();
  answers.choose(
    `The rows go on at line ${later[0][0][0].line}, after a blank one, and are not as many as a second player’s block would have. Are they all one matrix?`,
    [
      {
        name: 'one-matrix',
        label: 'One matrix',
        preview: () => previewOf({ corner: '', names: [null, null], body }),
      },
    ],
  );
  return true;
}

/** Where each run of columns that are in use begins. Titles may stand anywhere, and do not count. */
function columnStarts(block: CellBlock): { used: Set<number>; starts: number[] } {
  const cells = block.filter(hasPayoffs).flat();
  const used = new Set(cells.flatMap(({ text, column }) => (text === '' ? [] : column)));
  const starts = [...used].filter((column) => !used.has(column - 1)).sort((a, b) => a - b);
  return { used, starts };
}

function trimmed(block: CellBlock): CellBlock {
  return block
    .map((row) => row.slice(0, row.findLastIndex(({ text }) => text !== '') + 1))
    .filter((row) => row.length > 0);
}

/** A column that is empty all the way down parts two blocks, unless it only sets off a single column. */
function sideBySide(block: CellBlock): CellBlock[] {
  const { used, starts } = columnStarts(block);
  const header = block.findLast((row, index) => !hasPayoffs(row) && index < block.length - 1) ?? [];
  const isSpacing = starts.length > 1 && starts.some((start) => !used.has(start + 1));
  if (starts.length === 1) return [trimmed(block.map((row) => row.slice(starts[0])))];
  if (!isSpacing)
    return starts.map((start, index) =>
      trimmed(block.map((row) => row.slice(start, starts.at(index + 1)))),
    );
  const named = new Set(header.flatMap(({ text, column }) => (text === '' ? [] : column)));
  const isKept = (column: number): boolean => used.has(column) || named.has(column);
  return [trimmed(block.map((row) => row.filter(({ column }) => isKept(column))))];
}

/** Each block may have titles and a header above its payoffs. */
export function blocksOf(rows: CellBlock, answers: Answers): CellBlock[] {
  const last = rows.at(-1);
  const hasFootnote = last?.length === 1 && last[0].text.includes(' ') && /[:.]/.test(last[0].text);
  const parts = partsDown(hasFootnote && isName(last[0]) ? rows.slice(0, -1) : rows);
  while (parts.length > 0 && isNote(parts[parts.length - 1])) parts.pop();
  // A title with a number in it, such as Game 3, is a part with one row.
  const hasTitle = parts.length > 1 && parts[0].length === 1 && isName(parts[0][0][0]);
  if (hasTitle) parts.splice(0, 2, [...parts[0], ...parts[1]]);
  const joined = parts.length > 1 && areOneMatrix(parts, answers) ? [parts.flat()] : parts;
  return joined.flatMap(sideBySide);
}
