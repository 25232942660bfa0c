// Refuses a list of moves that is past the limits without parsing it, which would take many seconds.

import { tooLarge } from '../../core/errors';
import { formatCount } from '../../core/text';
import { removeGuard } from '../../document/csv-guard';
import { OWN_LIMITS, tidyName } from '../model/move-graph';
import type { Layout } from './move-table';
import { commonSpelling } from './number-names';

const QUOTE = '"'.charCodeAt(0);
const LINE_FEED = '\n'.charCodeAt(0);
const RETURN = '\r'.charCodeAt(0);
const SPACE = ' '.charCodeAt(0);
const TAB = '\t'.charCodeAt(0);
const NO_BREAK_SPACE = 0xa0;

/** A name that the reader takes just as it stands, such as 12, start or (3, 4). */
const PLAIN_NAME = /^[\w(),[\]]+(?: [\w(),[\]]+){0,20}$/;
const HASH_BITS = 28;
/** A list with fewer characters than this for each position allowed is left to the reader. */
const MIN_LENGTH_PER_POSITION = 4;

type Limits = Record<'positions' | 'moves', number>;

/** Steps through the cells of a list as it was saved, and copies nothing that it is not asked for. */
class CellCursor {
  /** The line that it has reached, counted from 1. */
  line = 1;
  /** Whether the last cell was the last of its row. */
  endsRow = false;
  private at = 0;
  private cellStart = 0;
  private cellEnd = 0;

  constructor(
    private readonly text: string,
    private readonly delimiter: number,
  ) {}

  /** The last cell, without the quotes round it. A quote within it is still doubled. */
  get cell(): string {
    return this.text.slice(this.cellStart, this.cellEnd);
  }

  /** Passes a cell. It is false at the end, and at a misplaced quote, which is the reader's to report. */
  next(): boolean {
    const { text } = this;
    if (this.at >= text.length) return false;
    this.skipSpaces();
    if (text.charCodeAt(this.at) === QUOTE) this.passQuoted();
    else this.passUnquoted();

    const after = text.charCodeAt(this.at);
    this.at += after === RETURN && text.charCodeAt(this.at + 1) === LINE_FEED ? 2 : 1;
    this.endsRow = after === LINE_FEED || after === RETURN;
    if (this.endsRow) this.line++;
    return this.endsRow || after === this.delimiter;
  }

  private skipSpaces(): void {
    for (; ; this.at++) {
      const code = this.text.charCodeAt(this.at);
      const isSpace = code === SPACE || code === TAB || code === NO_BREAK_SPACE;
      if (!isSpace || code === this.delimiter) return;
    }
  }

  private passUnquoted(): void {
    const { text, delimiter } = this;
    let end = this.at;
    for (; end < text.length; end++) {
      const code = text.charCodeAt(end);
      if (code === delimiter || code === LINE_FEED || code === RETURN) break;
    }
    this.cellStart = this.at;
    this.cellEnd = end;
    this.at = end;
  }

  private passQuoted(): void {
    const { text } = this;
    let end = this.at + 1;
    for (; end < text.length; end++) {
      const code = text.charCodeAt(end);
      if (code === LINE_FEED) this.line++;
      if (code !== QUOTE) continue;
      if (text.charCodeAt(end + 1) !== QUOTE) break;
      end++;
    }
    this.cellStart = this.at + 1;
    this.cellEnd = end;
    this.at = end + 1;
    this.skipSpaces();
  }
}

/** Counts different names by their hashes. Two with one hash count once, so it is never too high. */
class NameCounter {
  count = 0;
  private readonly seen = new Uint8Array(2 ** HASH_BITS / 8);

  add(name: string): void {
    const hash = hashOf(name);
    const bit = 1 << (hash & 7);
    if ((this.seen[hash >> 3] & bit) === 0) this.count++;
    this.seen[hash >> 3] |= bit;
  }
}

/** The FNV-1a hash. */
function hashOf(name: string): number {
  let hash = 0x811c9dc5;
  for (let at = 0; at < name.length; at++) hash = Math.imul(hash ^ name.charCodeAt(at), 0x01000193);
  return hash >>> (32 - HASH_BITS);
}

/** The same text for all the cells that the reader may take for one position. */
function nameIn(cell: string): string {
  if (PLAIN_NAME.test(cell)) return cell;
  const tidied = tidyName(cell.replace(/"+/g, '"'));
  return commonSpelling(removeGuard(tidied));
}

/** Counts the positions and the moves. Neither count is ever too high, so a list that fits is never refused. */
export function checkListSize(
  source: string,
  layout: Layout,
  name: string,
  limits: Limits = OWN_LIMITS,
): void {
  if (source.length < MIN_LENGTH_PER_POSITION * limits.positions) return;
  const { delimiter, header, columns } = layout;
  const fromHeading = header && nameIn(header.cells[columns.from]);
  const cursor = new CellCursor(source, delimiter.charCodeAt(0));
  const positions = new NameCounter();
  let moves = 0;
  const tooMany = (what: keyof Limits, line: number): Error =>
    tooLarge(
      `The game has more than ${formatCount(limits[what])} ${what}, which is the limit. That is at or before ${name}, line ${formatCount(line)}.`,
    );

  for (;;) {
    const { line } = cursor;
    let from = '';
    let to = '';
    let column = 0;
    do {
      if (!cursor.next()) return;
      if (column === columns.from) from = nameIn(cursor.cell);
      if (column === columns.to) to = nameIn(cursor.cell);
      column++;
    } while (!cursor.endsRow);

    // Lists that have been joined repeat their header.
    const isBelowHeader = !header || (line > header.line && from !== fromHeading);
    if (!isBelowHeader || from === '' || to === '') continue;
    positions.add(from);
    positions.add(to);
    moves++;
    if (positions.count > limits.positions) throw tooMany('positions', line);
    if (moves > limits.moves) throw tooMany('moves', line);
  }
}
