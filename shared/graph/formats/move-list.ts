import Papa from 'papaparse';
import { badInput, quote } from '../../core/errors';
import type { Progress } from '../../core/progress';
import { formatCount, pluralise } from '../../core/text';
import { removeGuard } from '../../document/table-writers';
import { GraphBuilder, isOutcome, tidyName, type MoveGraph } from '../model/move-graph';

/** In order of preference: a comma is the likeliest to be part of a position. */
const DELIMITERS = ['\t', ';', ','];
/** How much of a file is looked at for its header and its delimiter. */
const OPENING_CHARACTERS = 64_000;
const OPENING_ROWS = 50;

const HEADINGS = {
  from: ['from', 'source', 'src'],
  to: ['to', 'target', 'dst', 'next'],
  move: ['move', 'label', 'action'],
  ending: ['ending'],
  type: ['type'],
};

/** Each column's place, or −1. `width` is how many cells a row may have. */
type Columns = Record<keyof typeof HEADINGS | 'width', number>;

const UNHEADED: Columns = { from: 0, to: 1, move: 2, ending: -1, type: -1, width: 3 };

interface Row {
  /** Without the empty ones at the end. */
  cells: string[];
  offset: number;
  misquoted: boolean;
}

function eachRow(text: string, delimiter: string, visit: (row: Row) => void): void {
  let offset = 0;
  Papa.parse(text, {
    delimiter,
    newline: '\n',
    fastMode: false,
    step({ data, errors, meta }) {
      const cells = data.map((cell) => removeGuard(tidyName(cell)));
      while (cells.at(-1) === '') cells.pop();
      if (cells.length > 0 || errors.length > 0)
        visit({ cells, offset, misquoted: errors.length > 0 });
      offset = meta.cursor;
    },
  });
}

/** A quote opens a cell only at its very start, so the spaces round a quoted cell must go. */
function trimQuotedCells(text: string, delimiter: string): string {
  if (!text.includes('"')) return text;
  const space = delimiter === '\t' ? '[ \\u00a0]*' : '[ \\t\\u00a0]*';
  const cell = new RegExp(
    `(?<=^|[\\n${delimiter}])${space}("[^"]*(?:""[^"]*){0,2000}")${space}`,
    'g',
  );
  return text.replace(cell, '$1');
}

function readHeader(cells: string[]): Columns | null {
  const names = cells.map((cell) =>
    cell.toLowerCase().replace(/^#\s*|[ _-]?(state|node|position)$/g, ''),
  );
  const place = (column: keyof typeof HEADINGS): number =>
    HEADINGS[column].map((name) => names.indexOf(name)).find((index) => index >= 0) ?? -1;
  const from = place('from');
  const to = place('to');
  if (from < 0 || to < 0) return null;
  return {
    from,
    to,
    move: place('move'),
    ending: place('ending'),
    type: place('type'),
    width: cells.length,
  };
}

/** The delimiter that shows a header, or failing that the one that parts the most rows cleanly. */
function layoutOf(text: string): { delimiter: string; header: string[] | null } {
  const opening = text.slice(0, OPENING_CHARACTERS);
  let best = { delimiter: ',', parted: 0 };
  for (const delimiter of DELIMITERS) {
    const rows: Row[] = [];
    eachRow(trimQuotedCells(opening, delimiter), delimiter, (row) => {
      if (rows.length < OPENING_ROWS) rows.push(row);
    });
    const header = rows.find(({ cells }) => readHeader(cells));
    if (header) return { delimiter, header: header.cells };
    const parted = rows.filter(
      ({ cells, misquoted }) =>
        cells.length > 1 && !misquoted && cells.every((cell) => cell.split('"').length % 2 === 1),
    ).length;
    if (parted > best.parted) best = { delimiter, parted };
  }
  return { delimiter: best.delimiter, header: null };
}

/** A list of moves in CSV or TSV, as people save them. Play starts where the first move does. */
export function readMoveList(source: string, name: string, progress: Progress): MoveGraph {
  // A spreadsheet may name its delimiter on a first line of its own.
  const lines = source.replace(/\r\n?/g, '\n').replace(/^\ufeff?"?sep=.?"?(?=\n)/i, '');
  const { delimiter, header } = layoutOf(lines);
  const text = trimQuotedCells(lines, delimiter);
  const columns = (header && readHeader(header)) ?? UNHEADED;
  let offset = 0;
  let rows = 0;
  const place = (): string => {
    let line = 1;
    for (let at = text.indexOf('\n'); at >= 0 && at < offset; at = text.indexOf('\n', at + 1))
      line++;
    return `${name}, line ${formatCount(line)}`;
  };
  const fault = (cause: string): Error => badInput(`${place()}: ${cause}.`);
  const graph = new GraphBuilder(() => `That is at ${place()}.`);

  function read({ cells, misquoted }: Row): void {
    if (misquoted) throw fault('a quote is not closed, or has more text after it');
    const cell = (column: keyof typeof HEADINGS): string => cells[columns[column]] ?? '';
    if (cells.length === 1 && cells[0].startsWith('#')) return;
    const ending = cell('ending').toLowerCase();
    if (ending !== '' && !isOutcome(ending))
      throw fault(`the ending ${quote(cell('ending'))} is not win, loss or draw`);
    const filled = cells.filter((each) => each !== '');
    if (filled.length === 1) {
      throw fault(
        `this row has one cell, ${quote(filled[0])}, and a move needs two: the position that it leaves and the one that it reaches`,
      );
    }
    if (!header && cells[0] === 'position' && cells[1] === 'outcome')
      throw fault(
        'this is a table of positions, and has no moves. Export the table of moves, with --table moves',
      );
    if (cells.length > columns.width) {
      throw fault(
        header
          ? `this row has ${pluralise(cells.length, 'cell')}, and the header has ${columns.width}. Put quotes round a position that holds the separator`
          : `this row has ${pluralise(cells.length, 'cell')}, and no header says which are “from” and “to”`,
      );
    }
    if (/^undirected$/i.test(cell('type')))
      throw fault('this edge is undirected, so it does not say which way the move goes');
    if (cell('from') === '') throw fault('the “from” cell is empty');
    if (cell('to') === '' && ending === '') throw fault('the “to” cell is empty');
    const from = graph.position(cell('from'));
    const to = cell('to') === '' ? from : graph.position(cell('to'));
    if (cell('to') !== '') graph.move(from, to, cell('move'));
    if (isOutcome(ending) && ending !== 'loss') graph.endings.set(to, ending);
  }

  // Whatever comes before a header is a title, and is skipped.
  let beforeHeader = header !== null;
  eachRow(text, delimiter, (row) => {
    offset = row.offset;
    if (rows % 8192 === 0) progress('Reading moves', offset, text.length);
    rows++;
    // Lists that have been joined repeat their header.
    const isHeader = header?.every((cell, index) => cell === row.cells[index]) ?? false;
    if (isHeader) beforeHeader = false;
    else if (!beforeHeader) read(row);
  });
  if (graph.keys.length === 0) throw badInput(`${name} lists no moves.`);
  const built = graph.finish();
  const { first, values } = built.moves;
  // A header in words that are not known reads as a first move that no other move touches.
  const cutOff =
    first[1] === 1 && first[2] === 1 && values.lastIndexOf(1) === 0 && !values.includes(0);
  if (!header && cutOff && values.length > 1) {
    offset = text.search(/[^\s,;]/);
    const [from, to] = graph.keys.slice(0, 2).map(quote);
    throw fault(
      `${from} and ${to} appear nowhere else, so this may be a header or a move. Put the header “from,to” first`,
    );
  }
  return {
    ...built,
    title: name,
    start: 0,
    json: false,
    labels: graph.keys,
    pictures: null,
  };
}
