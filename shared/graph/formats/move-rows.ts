// Reads the rows of a list of moves into a draft, once its layout is known.
import { badInput, quote } from '../../core/errors';
import type { Progress } from '../../core/progress';
import { pluralise } from '../../core/text';
import { removeGuard } from '../../document/csv-guard';
import { GraphBuilder } from '../model/move-graph';
import type { Row } from './csv-rows';
import { isEnd, placeIn, type GraphDraft } from './draft';
import { addEntry, MISSING_VALUE, newField, type DraftField } from './fields';
import { SPARE_DIGITS } from './meaning/numbers';
import { DICTIONARY, eachBodyRow, MOVE_HEADINGS, targetsIn, type Layout } from './move-table';

const ROWS_BETWEEN_REPORTS = 8192;
const DICTIONARY_ENTRY = /'([^']*)':\s*(?:'([^']*)'|"([^"]*)"|([^,}]*))/g;

/** The columns other than “from” and “to”, each with its place. */
function fieldsOf({ header, columns, hasDictionaries }: Layout): [number, DraftField][] {
  const { from, to, moreTo, move } = columns;
  if (!header) {
    const hasThird = move >= 0 && !hasDictionaries;
    return hasThird ? [[move, newField('the third column', 'third', 'name')]] : [];
  }
  return [...header.cells.entries()]
    .filter(([index]) => ![from, to, ...moreTo].includes(index))
    .map(([index, heading]) => {
      const title = heading === '' ? `column ${index + 1}` : `the column ${quote(heading)}`;
      return [index, newField(title, heading, index === move ? 'name' : undefined)];
    });
}

export class RowReader {
  private readonly graph: GraphBuilder;
  private readonly lines: number[] = [];
  /** The positions that are written with an apostrophe. */
  private readonly literal = new Set<number>();
  private readonly columnFields: [number, DraftField][];
  private readonly dictionaryFields = new Map<string, DraftField>();
  /** The rows that name a position and nothing else. */
  private readonly loneCells: { position: number; line: number }[] = [];
  private readonly typeColumn: number;
  private readonly endingColumn: number;
  private line = 1;

  constructor(
    private readonly text: string,
    private readonly layout: Layout,
    private readonly name: string,
  ) {
    const spellings = SPARE_DIGITS.test(text) ? 2 : 1;
    this.graph = new GraphBuilder(() => `That is at ${placeIn(name, this.line)}.`, spellings);
    this.columnFields = fieldsOf(layout);
    this.typeColumn = layout.header?.cells.findIndex((cell) => /^type$/i.test(cell)) ?? -1;
    this.endingColumn = this.columnFields.find(([, { role }]) => role === 'ending')?.[0] ?? -1;
  }

  read(progress: Progress): GraphDraft {
    const { text, name, graph, lines, literal } = this;
    let rows = 0;
    eachBodyRow(text, this.layout, (row) => {
      if (rows % ROWS_BETWEEN_REPORTS === 0) progress('Reading moves', row.offset, text.length);
      rows++;
      this.line = row.line;
      this.checkShape(row);
      this.readRow(row.cells);
    });
    if (graph.keys.length === 0) throw badInput(`${name} lists no moves.`);
    const { keys, moves, moveLabels } = graph.finish();
    const fields = [
      ...this.columnFields.map(([, field]) => field),
      ...this.dictionaryFields.values(),
    ];
    const firstSource = graph.firstSource ?? 0;
    const draft = {
      name,
      isList: true,
      keys,
      labels: keys,
      moves,
      moveLabels,
      lines,
      literal,
      fields,
      firstSource,
    };
    this.checkLoneCells(draft);
    return draft;
  }

  private fault(cause: string, line = this.line): Error {
    return badInput(`${placeIn(this.name, line)}: ${cause}.`);
  }

  private checkShape({ cells, misquoted }: Row): void {
    const { header, width, delimiter } = this.layout;
    if (misquoted) throw this.fault('a quote is not closed, or has more text after it');
    if (!header && cells[0] === 'position' && cells[1] === 'outcome')
      throw this.fault(
        'this is a table of positions, and has no moves. Export the table of moves, with --table moves',
      );
    if (this.typeColumn >= 0 && cells.at(this.typeColumn)?.toLowerCase() === 'undirected')
      throw this.fault('this edge is undirected, so it does not say which way the move goes');
    if (cells.length <= width) return;
    const parted = delimiter === ' ' ? ' parted by spaces' : '';
    const size = `this row has ${pluralise(cells.length, 'cell')}${parted}`;
    throw this.fault(
      header
        ? `${size}, and the header has ${width}. Put quotes round a position that holds the separator`
        : `${size}, and no header says which are “from” and “to”`,
    );
  }

  private readRow(cells: string[]): void {
    const { line, layout } = this;
    const { from, move } = layout.columns;
    const cellAt = (column: number): string => (column < 0 ? '' : (cells[column] ?? ''));
    if (cellAt(from) === '') throw this.fault('the “from” cell is empty');
    const source = this.position(cells[from]);
    const data = layout.hasDictionaries ? dictionaryIn(cellAt(move)) : null;
    const label = data ? labelIn(data) : removeGuard(cellAt(move));

    let position = source;
    let targets = 0;
    for (const cell of targetsIn(cells, layout)) {
      position = this.position(cell);
      this.graph.move(source, position, targets === 0 && !MISSING_VALUE.test(label) ? label : '');
      targets++;
    }
    const hasEnding = cellAt(this.endingColumn) !== '';
    if (targets === 0 && !hasEnding) this.loneCells.push({ position, line });
    if (targets > 1 && hasEnding)
      throw this.fault(
        'this row has several moves and one ending. Give each move a row of its own',
      );

    for (const [column, field] of this.columnFields)
      addEntry(field, { position, source, line, text: removeGuard(cellAt(column)) });
    for (const [key, text] of data ?? [])
      addEntry(this.dictionaryField(key), { position, source, line, text });
  }

  private dictionaryField(key: string): DraftField {
    const role = MOVE_HEADINGS.includes(key) ? 'name' : undefined;
    const field = this.dictionaryFields.get(key) ?? newField(`the key ${quote(key)}`, key, role);
    this.dictionaryFields.set(key, field);
    return field;
  }

  private position(cell: string): number {
    const name = removeGuard(cell);
    const position = this.graph.position(name);
    if (position === this.lines.length) this.lines.push(this.line);
    if (name !== cell) this.literal.add(position);
    return position;
  }

  /** A position alone on its row says that it has no move, which must be true of one that is reached. */
  private checkLoneCells(draft: GraphDraft): void {
    if (this.loneCells.length === 0) return;
    const reached = new Set(draft.moves.values);
    for (const { position, line } of this.loneCells) {
      if (isEnd(draft, position) && reached.has(position)) continue;
      throw this.fault(
        `this row has one position, ${quote(draft.labels[position])}, and a move needs two: the one that it leaves and the one that it reaches`,
        line,
      );
    }
  }
}

function dictionaryIn(cell: string): Map<string, string> | null {
  if (!DICTIONARY.test(cell)) return null;
  const entries = [...cell.matchAll(DICTIONARY_ENTRY)];
  return new Map(entries.map(([, key, ...forms]) => [key, forms.join('').trim()]));
}

function labelIn(data: Map<string, string>): string {
  return MOVE_HEADINGS.map((key) => data.get(key)).find(Boolean) ?? '';
}
