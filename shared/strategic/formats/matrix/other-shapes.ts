// Tables that hold a matrix in another shape than its own, or that hold no payoffs at all.
import { quote } from '../../../core/errors';
import type { Answers } from '../../../core/reading';
import { isName, isPayoff, type CellBlock, type TextCell } from './cells';
import { previewOf, type TypedTable } from './table';

/** What follows a strategy's name to say whose payoff is under it. pandas adds .1 to a repeated name. */
const PLAYER_SUFFIX = /[ _.(-]+(row|col|column|[pu]?[12]|[ab])\)?$/i;
const PREVIEWED_ROWS = 5;

function joined(cells: TextCell[]): TextCell {
  return { ...cells[0], text: cells.map(({ text }) => text).join('; ') };
}

/** The first cell with each text, as a name. */
function distinctNames(cells: TextCell[]): TextCell[] {
  const byText = new Map(cells.map((cell) => [cell.text, cell]));
  return [...byText.values()].map((cell) => ({ ...cell, role: 'name' }));
}

/** The matrix, if each row is one of its cells: two strategies, and what they pay. */
function gathered(rows: CellBlock): TypedTable | null {
  const hasShape = (row: TextCell[]): boolean =>
    row.length === rows[0].length &&
    row.length > 2 &&
    row.length < 5 &&
    row.slice(2).every(isPayoff);
  if (rows.length < 4 || !rows.every(hasShape)) return null;
  const [rowNames, columnNames] = [0, 1].map((side) => distinctNames(rows.map((row) => row[side])));
  const keyOf = (row: TextCell, column: TextCell): string => `${row.text}\n${column.text}`;
  const cells = new Map(rows.map(([row, column, ...paid]) => [keyOf(row, column), joined(paid)]));
  const isGrid = cells.size === rows.length && cells.size === rowNames.length * columnNames.length;
  if (!isGrid || rowNames.length < 2 || columnNames.length < 2) return null;
  const body = rowNames.map((row) =>
    columnNames.flatMap((column) => cells.get(keyOf(row, column)) ?? []),
  );
  return { corner: '', names: [rowNames, columnNames], body };
}

/** A table in long form, as statistics programs keep one. Null if the block is none. */
export function longForm(block: CellBlock, answers: Answers): TypedTable | null {
  const isHeaded = !block[0].slice(2).some(isPayoff);
  const rows = isHeaded ? block.slice(1) : block;
  const isIndexed = isHeaded && block[0][0].text === '';
  const table = gathered(isIndexed ? rows.map((row) => row.slice(1)) : rows);
  if (!table || table.names[1]?.some((cell) => isName({ ...cell, role: undefined }))) return table;
  const asWritten = block.slice(0, PREVIEWED_ROWS).map((row) => row.map(({ text }) => text));
  const reading = answers.choose(
    'The first two columns hold each pair of their numbers once. Is each line one cell of a matrix, or a row of payoffs?',
    [
      { name: 'long-form', label: 'Each line is one cell', preview: () => previewOf(table) },
      { name: 'wide-form', label: 'Each line is a row', preview: () => ({ rows: asWritten }) },
    ],
  );
  return reading === 'long-form' ? table : null;
}

/** Where each strategy's name stands over two columns, those may be the two players' payoffs. */
export function withDoubledColumnsJoined(table: TypedTable, answers: Answers): TypedTable {
  const [rowNames, header] = table.names;
  if (!header || header.length < 4 || header.length % 2 === 1) return table;
  const stems = header.map((cell) => ({ ...cell, text: cell.text.replace(PLAYER_SUFFIX, '') }));
  const names = stems.filter((_, column) => column % 2 === 0);
  const isDoubled = names.every(({ text }, index) => text === stems[2 * index + 1].text);
  const isPlain = (row: TextCell[]): boolean =>
    row.length === header.length && !row.some(({ text }) => /[,;]/.test(text));
  if (!isDoubled || distinctNames(names).length < names.length || !table.body.every(isPlain))
    return table;
  const body = table.body.map((row) =>
    names.map((_, index) => joined(row.slice(2 * index, 2 * index + 2))),
  );
  const paired = { ...table, names: [rowNames, names], body };
  const reading = answers.choose(
    `${quote(names[0].text)} stands over two columns. Are those the two players’ payoffs, or two strategies?`,
    [
      {
        name: 'paired-columns',
        label: 'The two players’ payoffs',
        preview: () => previewOf(paired),
      },
      { name: 'single-columns', label: 'Two strategies', preview: () => previewOf(table) },
    ],
  );
  return reading === 'paired-columns' ? paired : table;
}

/** Noughts and ones, between the same names and with none from a name to itself, are usually a graph. */
export function checkNotAdjacency(table: TypedTable, answers: Answers): void {
  const [rowNames, header] = table.names;
  if (!rowNames || !header || header.length < 3 || rowNames.length !== header.length) return;
  const isEdgeRow = (row: TextCell[], from: number): boolean =>
    rowNames[from].text === header[from].text &&
    row.every(({ text }, to) => /^[01](\.0)?$/.test(text) && (to !== from || Number(text) === 0));
  if (!table.body.every(isEdgeRow)) return;
  answers.choose(
    'This looks like the adjacency matrix of a graph. To solve that game, save it as a list of moves, with the header “from,to”. Or are its numbers payoffs?',
    [{ name: 'payoffs', label: 'They are payoffs', preview: () => previewOf(table) }],
  );
}
