import { badInput, isBadInput, quote } from '../../core/errors';
import { lengthOf } from '../../core/lists';
import type { Outcome } from '../../core/players';
import type { Progress } from '../../core/progress';
import { formatCount, pluralise } from '../../core/text';
import { WarningList } from '../../core/warning-list';
import { removeGuard } from '../../document/csv-guard';
import { GraphBuilder, isOutcome, type MoveGraph } from '../model/move-graph';
import type { Row } from './csv-rows';
import { hasNumberedRows, isAmountMoved, looksLikeMatrix } from './matrix-shape';
import { checkListSize } from './move-list-size';
import { eachBodyRow, layoutOf, tableOf, type Column, type MoveTable } from './move-table';
import { nearTwins } from './near-twins';
import { hasNumberNames, NumberNames } from './number-names';
import { UnreadColumns } from './unread-columns';
import { isEndingWord } from './unread-data';

const ROWS_BETWEEN_REPORTS = 8192;

/** What programs write for a cell that is empty, or that could not be worked out. */
const MISSING_VALUE = /^(NaN|nan|NA|<NA>|[Nn]\/[Aa]|NULL|None|#N\/A|#NAME\?|#[A-Z/0]+!)$/;
/** What people write for “no move”. A position that has moves may well be called so. */
const NO_MOVE = /^([-–—−]{1,3}|none|null|nil)$/i;
const NUMERAL = /^-?[\d.]+$/;

interface GivenEnding {
  ending: Outcome;
  line: number;
}

function standsForNoMove({ labels, moves, moveLabels }: MoveGraph, position: number): boolean {
  if (!NO_MOVE.test(labels[position])) return false;
  if (labels[position] !== 'none' || !moveLabels) return true;
  // A move with a name may leave none, as the last cut in Hackenbush does.
  const isNamed = (name: string): boolean => name !== '' && !NO_MOVE.test(name);
  return moves.values.some((to, move) => to === position && !isNamed(moveLabels[move]));
}

/** Whether the rows may each be a position and then its options, and not “from”, “to” and “move”. */
function mayListOptions({ labels, moves, moveLabels }: MoveGraph): boolean {
  if (!moveLabels) return false;
  const sources = [...labels.keys()].filter((position) => lengthOf(moves, position) > 0);
  // Such a list has one row for each position, and so one move from each.
  if (sources.length < moves.values.length) return false;
  const areAmounts = sources.every((from, move) =>
    isAmountMoved(labels[from], labels[moves.values[move]], moveLabels[move]),
  );
  if (areAmounts) return false;
  const names = new Set(moveLabels);
  return labels.some((label) => names.has(label));
}

class Reader {
  private readonly graph = new GraphBuilder(() => `That is at ${this.place()}.`);
  private readonly warnings = new WarningList();
  private readonly numbers: NumberNames | null;
  /** By position: the line that first names it, and the line of its first move or else 0. */
  private readonly namedAt: number[] = [];
  private readonly leftAt: number[] = [];
  /** The first ending that each position is given. */
  private readonly endings = new Map<number, GivenEnding>();
  /** The first that disagrees with that. */
  private readonly otherEndings = new Map<number, GivenEnding>();
  /** The positions that are written with an apostrophe, and so are meant just as they are spelt. */
  private readonly guarded = new Set<number>();
  private readonly unread: UnreadColumns;
  private line = 1;

  constructor(
    private readonly table: MoveTable,
    private readonly name: string,
  ) {
    this.numbers = hasNumberNames(table) ? new NumberNames(this.graph, this.warnings) : null;
    this.unread = new UnreadColumns(table);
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
    this.unread.report(name, warnings, (position) => this.lacksEnding(position));
    if (table.header) this.checkTitle(table.header);
    else this.checkUnheaded(graph);
    this.checkMoveNames(graph);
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
    if (isOutcome(ending)) this.setEnding(to, ending);
    const { columns } = this.table;
    if (fromName !== cells[columns.from]) this.guarded.add(from);
    if (toName !== '' && toName !== cells[columns.to]) this.guarded.add(to);
    this.unread.see(cells, to);
  }

  private position(name: string): number {
    const position = this.numbers?.position(name, () => this.place()) ?? this.graph.position(name);
    if (position === this.namedAt.length) {
      this.namedAt.push(this.line);
      this.leftAt.push(0);
    }
    return position;
  }

  /** Whether no row gives the position a move or an ending. */
  private lacksEnding(position: number): boolean {
    return this.leftAt[position] === 0 && !this.endings.has(position);
  }

  /** Where rows disagree, the last win or draw counts. */
  private setEnding(position: number, ending: Outcome): void {
    const { line } = this;
    if (ending !== 'loss') this.graph.endings.set(position, ending);
    const first = this.endings.get(position);
    if (!first) this.endings.set(position, { ending, line });
    else if (first.ending !== ending && !this.otherEndings.has(position))
      this.otherEndings.set(position, { ending, line });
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

  private checkUnheaded(graph: MoveGraph): void {
    const { labels, moves } = graph;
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
    if (mayListOptions(graph)) {
      this.warnings.add(
        'unread column',
        () =>
          `${this.name}: the third column names positions, but was read as the names of moves. If it holds more moves, give each move a row of its own. If not, put the header “from,to,move” first.`,
      );
    }
  }

  private checkMoveNames({ moveLabels }: MoveGraph): void {
    const { header, columns } = this.table;
    const areEndings = moveLabels?.every((label) => label === '' || isEndingWord(label));
    if (!areEndings || columns.ending >= 0) return;
    const column = header ? `the column ${quote(header.cells[columns.move])}` : 'the third column';
    const advice = header ? 'call it “ending”' : 'put the header “from,to,ending” first';
    this.warnings.add(
      'unread column',
      () =>
        `${this.name}: ${column} was read as the names of moves. If it says how the game ends, ${advice}.`,
    );
  }

  private checkEndings({ labels, moves, endings }: MoveGraph): void {
    for (const [position, { ending, line }] of this.endings) {
      const isEnd = lengthOf(moves, position) === 0;
      const other = this.otherEndings.get(position);
      if (isEnd && other) {
        const used = endings.get(position) ?? 'loss';
        this.warnings.add(
          'two endings',
          () =>
            `${this.places(line, other.line)}: ${quote(labels[position])} is given two endings, ${ending} and ${other.ending}. It was read as a ${used}. Keep one.`,
        );
      }
      if (isEnd) continue;
      this.warnings.add(
        'not an end',
        () =>
          `${this.places(line, this.leftAt[position])}: ${quote(labels[position])} has the ending ${ending}, but also a move, so the ending was not used. Remove the ending, or the moves from there.`,
      );
    }
  }

  private checkMissingValues(graph: MoveGraph): void {
    const { labels } = graph;
    labels.forEach((label, position) => {
      const meansNoMove = this.lacksEnding(position) && standsForNoMove(graph, position);
      const looksMissing = MISSING_VALUE.test(label) || meansNoMove;
      if (!looksMissing || this.guarded.has(position)) return;
      this.warnings.add(
        'missing value',
        () =>
          `${this.place(this.namedAt[position])}: ${quote(label)} looks like a missing value, but was read as a position. Where there is no move, leave the row out.`,
      );
    });
  }

  private checkTwins(graph: MoveGraph): void {
    const { labels } = graph;
    // An export guards names such as (4,1) too, and another spelling of those is still a slip.
    const isGuardedNumber = (position: number): boolean =>
      this.guarded.has(position) && NUMERAL.test(labels[position]);
    for (const [one, other] of nearTwins(graph)) {
      if (isGuardedNumber(one) || isGuardedNumber(other)) continue;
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
  const layout = layoutOf(source);
  checkListSize(source, layout, name);
  const table = tableOf(source, layout);
  if (hasNumberedRows(table)) {
    throw badInput(
      `${name} has numbered rows, and no header says which columns are “from” and “to”. A list of moves needs the header “from,to”: here, make the first row “,from,to”.`,
    );
  }
  const reader = new Reader(table, name);
  if (!looksLikeMatrix(table)) return reader.read(progress);

  const likeness = `${name} looks like a matrix of payoffs`;
  const advice =
    'A list of moves has the header “from,to”, and then a row for each move. To solve a matrix, open it from Payoffs, or use “plyscope equilibria”.';
  try {
    const graph = reader.read(progress);
    const message = `${likeness}, but was read as a list of moves. ${advice}`;
    return { ...graph, warnings: [{ message }, ...graph.warnings] };
  } catch (error) {
    if (!isBadInput(error)) throw error;
    throw badInput(`${likeness}, and cannot be read as a list of moves. ${advice}`);
  }
}
