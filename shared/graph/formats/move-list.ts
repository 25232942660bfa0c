import { badInput, isBadInput, quote } from '../../core/errors';
import { lengthOf } from '../../core/lists';
import type { Outcome } from '../../core/players';
import type { Progress } from '../../core/progress';
import { formatCount, pluralise } from '../../core/text';
import { WarningList } from '../../core/warning-list';
import { removeGuard } from '../../document/csv-guard';
import { GraphBuilder, isOutcome, type MoveGraph } from '../model/move-graph';
import type { Row } from './csv-rows';
import { looksLikeMatrix } from './matrix-shape';
import { checkListSize } from './move-list-size';
import { eachBodyRow, tableOf, type Column, type MoveTable } from './move-table';
import { nearTwins } from './near-twins';
import { hasNumberNames, NumberNames } from './number-names';
import { isEndingWord, namesEndings, namesTurns } from './unread-data';

const ROWS_BETWEEN_REPORTS = 8192;

/** What programs write for a cell that is empty, or that could not be worked out. */
const MISSING_VALUE = /^(NaN|nan|NA|<NA>|[Nn]\/[Aa]|NULL|None|#N\/A|#NAME\?|#[A-Z/0]+!)$/;

class Reader {
  private readonly graph = new GraphBuilder(() => `That is at ${this.place()}.`);
  private readonly warnings = new WarningList();
  private readonly numbers: NumberNames | null;
  /** By position: the line that first names it, and the line of its first move or else 0. */
  private readonly namedAt: number[] = [];
  private readonly leftAt: number[] = [];
  /** The first ending that each position is given. */
  private readonly endings = new Map<number, { ending: Outcome; line: number }>();
  /** The columns that are not read, until each has had its warning. */
  private readonly unread = new Map<number, { heading: string; matters: boolean }>();
  private line = 1;

  constructor(
    private readonly table: MoveTable,
    private readonly name: string,
  ) {
    this.numbers = hasNumberNames(table) ? new NumberNames(this.graph, this.warnings) : null;
    const used = Object.values(table.columns);
    table.header?.cells.forEach((heading, index) => {
      const matters = namesEndings(heading) || namesTurns(heading);
      if (!used.includes(index)) this.unread.set(index, { heading, matters });
    });
  }

  read(progress: Progress): MoveGraph {
    const { table, name, numbers, warnings } = this;
    let rows = 0;
    eachBodyRow(table, (row) => {
      if (rows % ROWS_BETWEEN_REPORTS === 0)
        progress('Reading moves', row.offset, table.text.length);
      rows++;
      this.line = row.line;
      this.checkShape(row);
      this.readRow(row);
      this.checkUnread(row);
    });
    if (this.graph.keys.length === 0) throw badInput(`${name} lists no moves.`);
    const built = this.graph.finish();
    const graph: MoveGraph = {
      ...built,
      title: name,
      start: 0,
      json: false,
      keys: numbers?.longest ?? built.keys,
      labels: numbers?.shortest ?? built.keys,
      pictures: null,
      warnings: [],
    };
    if (table.header) this.checkTitle(table.header);
    else this.checkUnheaded(graph);
    this.checkEndings(graph);
    this.checkMissingValues(graph);
    this.checkTwins(graph);
    return { ...graph, warnings: warnings.toArray() };
  }

  private place(line = this.line): string {
    return `${this.name}, line ${formatCount(line)}`;
  }

  private places(first: number, second: number): string {
    if (first === second) return this.place(first);
    const lines = [first, second].sort((a, b) => a - b).map(formatCount);
    return `${this.name}, lines ${lines.join(' and ')}`;
  }

  private fault(cause: string, line = this.line): Error {
    return badInput(`${this.place(line)}: ${cause}.`);
  }

  private checkShape({ cells, misquoted }: Row): void {
    const { header, width } = this.table;
    if (misquoted) throw this.fault('a quote is not closed, or has more text after it');
    const filled = cells.filter((each) => each !== '');
    if (filled.length === 1) {
      throw this.fault(
        `this row has one cell, ${quote(filled[0])}, and a move needs two: the position that it leaves and the one that it reaches`,
      );
    }
    if (!header && cells[0] === 'position' && cells[1] === 'outcome')
      throw this.fault(
        'this is a table of positions, and has no moves. Export the table of moves, with --table moves',
      );
    if (cells.length <= width) return;
    const size = `this row has ${pluralise(cells.length, 'cell')}`;
    throw this.fault(
      header
        ? `${size}, and the header has ${width}. Put quotes round a position that holds the separator`
        : `${size}, and no header says which are “from” and “to”`,
    );
  }

  private readRow({ cells }: Row): void {
    const cell = (column: Column): string => {
      const index = this.table.columns[column];
      return index < 0 ? '' : removeGuard(cells[index] ?? '');
    };
    const fromName = cell('from');
    const toName = cell('to');
    const ending = cell('ending').toLowerCase();
    if (ending !== '' && !isOutcome(ending))
      throw this.fault(`the ending ${quote(cell('ending'))} is not win, loss or draw`);
    if (cell('type').toLowerCase() === 'undirected')
      throw this.fault('this edge is undirected, so it does not say which way the move goes');
    if (fromName === '') throw this.fault('the “from” cell is empty');
    if (toName === '' && ending === '') throw this.fault('the “to” cell is empty');

    const from = this.position(fromName);
    const to = toName === '' ? from : this.position(toName);
    if (toName !== '') {
      this.graph.move(from, to, cell('move'));
      this.leftAt[from] ||= this.line;
    }
    if (isOutcome(ending)) this.setEnding(to, toName || fromName, ending);
  }

  private position(name: string): number {
    const position = this.numbers?.position(name, () => this.place()) ?? this.graph.position(name);
    if (position === this.namedAt.length) {
      this.namedAt.push(this.line);
      this.leftAt.push(0);
    }
    return position;
  }

  /** Where rows disagree, the last win or draw counts. */
  private setEnding(position: number, name: string, ending: Outcome): void {
    const { line } = this;
    if (ending !== 'loss') this.graph.endings.set(position, ending);
    const first = this.endings.get(position);
    if (!first) this.endings.set(position, { ending, line });
    else if (first.ending !== ending) {
      this.warnings.add(
        'two endings',
        () =>
          `${this.places(first.line, line)}: ${quote(name)} is given two endings, ${first.ending} and ${ending}. A loss gives way, and otherwise the last one counts. Keep one.`,
      );
    }
  }

  private checkUnread({ cells }: Row): void {
    if (this.unread.size === 0) return;
    for (const [index, { heading, matters }] of this.unread) {
      const cell = cells[index] ?? '';
      if (cell === '' || !(matters || isEndingWord(cell))) continue;
      this.unread.delete(index);
      const column = heading === '' ? `column ${index + 1}` : `the column ${quote(heading)}`;
      const advice = namesTurns(heading)
        ? 'In a list of moves two players take turns, and nothing is left to chance. Write any other game as a tree.'
        : 'If it says how the game ends, call it “ending”, and write win, loss or draw for the player to move at “to”.';
      this.warnings.add('unread column', () => `${this.name}: ${column} was not read. ${advice}`);
    }
  }

  /** What is above the header is skipped as a title, but it may have been meant as moves. */
  private checkTitle(header: Row): void {
    const isPosition = (cell: string): boolean => this.graph.find(cell) !== undefined;
    for (const { cells, line } of this.table.opening) {
      if (line >= header.line) return;
      if (cells.length < 2 || !cells.some(isPosition)) continue;
      this.warnings.add(
        'above the header',
        () =>
          `${this.place(line)}: this row names a position, but was skipped, as it is above the header on line ${header.line}. If it is a move, put a header first.`,
      );
    }
  }

  private checkUnheaded({ labels, moves, moveLabels }: MoveGraph): void {
    const { first, values } = moves;
    // A header in words that are not known reads as a first move that no other move touches.
    const cutOff =
      first[1] === 1 && first[2] === 1 && values.lastIndexOf(1) === 0 && !values.includes(0);
    if (cutOff && values.length > 1) {
      const [from, to] = labels.slice(0, 2).map(quote);
      throw this.fault(
        `${from} and ${to} appear nowhere else, so this may be a header or a move. Put the header “from,to” first`,
        this.namedAt[0],
      );
    }
    if (moveLabels?.every((label) => label === '' || isEndingWord(label))) {
      this.warnings.add(
        'unread column',
        () =>
          `${this.name}: the third column was read as the names of moves. If it says how the game ends, put the header “from,to,ending” first.`,
      );
    }
  }

  private checkEndings({ labels, moves }: MoveGraph): void {
    for (const [position, { ending, line }] of this.endings) {
      if (lengthOf(moves, position) === 0) continue;
      this.warnings.add(
        'not an end',
        () =>
          `${this.places(line, this.leftAt[position])}: ${quote(labels[position])} has the ending ${ending}, but also a move, so the ending was not used. Remove the ending, or the moves from there.`,
      );
    }
  }

  private checkMissingValues({ labels }: MoveGraph): void {
    labels.forEach((label, position) => {
      if (!MISSING_VALUE.test(label)) return;
      this.warnings.add(
        'missing value',
        () =>
          `${this.place(this.namedAt[position])}: ${quote(label)} looks like a missing value, but was read as a position. Where there is no move, leave the row out.`,
      );
    });
  }

  private checkTwins(graph: MoveGraph): void {
    const { labels } = graph;
    for (const [one, other] of nearTwins(graph)) {
      this.warnings.add(
        'near twins',
        () =>
          `${this.places(this.namedAt[one], this.namedAt[other])}: ${quote(labels[one])} and ${quote(labels[other])} were read as two positions. If they are one, spell them alike.`,
      );
    }
  }
}

/** A list of moves in CSV or TSV, as people save them. Play starts where the first move does. */
export function readMoveList(source: string, name: string, progress: Progress): MoveGraph {
  const table = tableOf(source);
  checkListSize(table, name);
  const reader = new Reader(table, name);
  if (!looksLikeMatrix(table)) return reader.read(progress);

  const likeness = `${name} looks like a matrix of payoffs`;
  const advice = 'A list of moves has the header “from,to”, and then a row for each move.';
  try {
    const graph = reader.read(progress);
    const message = `${likeness}, but was read as a list of moves. ${advice}`;
    return { ...graph, warnings: [{ message }, ...graph.warnings] };
  } catch (error) {
    if (!isBadInput(error)) throw error;
    throw badInput(`${likeness}, and cannot be read as a list of moves. ${advice}`);
  }
}
