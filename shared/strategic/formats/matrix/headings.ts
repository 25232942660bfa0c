// What stands above a block of payoffs: titles, the players' names, and a header in its several forms.
import { firstCells, hasPayoffs, isName, isPayoff, type CellBlock, type TextCell } from './cells';
import { usualWidth } from './table';

const NUMBERED_TITLE = /^(player|game|table|matrix|problem|exercise)$/i;

function filled(row: TextCell[]): TextCell[] {
  return row.filter(({ text }) => text !== '');
}

/** Takes off the players' names where they stand above and beside the strategies, and puts them in the corner. */
function withPlayersInCorner(block: CellBlock): CellBlock {
  const start = block.findIndex(hasPayoffs);
  if (start < 1) return block;
  const rows = block.slice(start);
  const beside = filled(firstCells(rows));
  const hasRowPlayer =
    rows.length > 1 && beside.length === 1 && rows.every((row) => row.length > 2 && isName(row[1]));
  const header = block[start - 1];
  if (!hasRowPlayer || header.length < 3) return block;
  const above = start > 1 ? filled(block[start - 2]) : [];
  const players = `${beside[0].text} / ${above.length === 1 ? above[0].text : 'Column'}`;
  const [, corner, ...names] = header;
  return [[{ ...corner, text: players }, ...names], ...rows.map((row) => row.slice(1))];
}

/** Whether a line at the top is too short, or too wordy, to be a header or a row of the table under it. */
function isTitle(row: TextCell[], below: CellBlock): boolean {
  const [next] = below;
  const width = usualWidth(below);
  if (isPayoff(row[0]) && !row.some(isName)) return false;
  // A lone word under a full header is a row that lacks its payoffs.
  const mayBeHeader = filled(next).length > 1 || filled(row).length < width - 1;
  const isOverHeader =
    below.length > 1 && mayBeHeader && (next[0].text === '' || !hasPayoffs(next));
  if (isOverHeader && (!hasPayoffs(row) || isName(row[0]))) return true;
  if (!hasPayoffs(row)) return filled(row).length === 1 && width > 2;
  // A title may have a number in it, as Game 3 has.
  const isUnlikeRow = row.length !== width || NUMBERED_TITLE.test(row[0].text);
  return isName(row[0]) && isUnlikeRow && firstCells(below).every(isPayoff);
}

const MAX_TITLES = 30;

function withoutTitles(block: CellBlock): CellBlock {
  let rows = block;
  for (let count = 0; count < MAX_TITLES && rows.length > 1; count++) {
    const [top, ...below] = rows;
    const isLoneWord = top.length === 1 && isName(top[0]);
    if (!isLoneWord && !isTitle(top, below)) return [top, ...below];
    rows = below;
  }
  return rows;
}

/** Where each column's name is merged over two cells, those are the two payoffs. */
function withPairsJoined(block: CellBlock): CellBlock {
  const [[corner, ...names], ...rows] = block;
  const isMerged =
    names.length > 2 &&
    names.every((cell, index) => (index % 2 === 0 ? isName(cell) : cell.text === '')) &&
    rows.every((row) => row.length === names.length + 2);
  if (!isMerged) return block;
  const firstOfEachPair = (cells: TextCell[]): TextCell[] =>
    cells.filter((_, index) => index % 2 === 0);
  const joined = rows.map(([name, ...cells]) => {
    const pairs = firstOfEachPair(cells).map((cell, index) => ({
      ...cell,
      text: `${cell.text}; ${cells[2 * index + 1].text}`,
    }));
    return [name, ...pairs];
  });
  return [[corner, ...firstOfEachPair(names)], ...joined];
}

/** The block with at most one line above its payoffs. */
export function withPlainHeading(block: CellBlock): CellBlock {
  return withPairsJoined(withoutTitles(withPlayersInCorner(block)));
}
