import { quote } from '../../core/errors';
import type { WarningList } from '../../core/warning-list';
import type { MoveTable } from './move-table';
import {
  exportedTreeWarning,
  isEndingWord,
  isTreeHeader,
  namesEndings,
  namesScores,
  namesTurns,
  repeatsHeading,
} from './unread-data';

const ADVICE = {
  options: 'If it holds more moves, give each move a row of its own.',
  turns:
    'In a list of moves two players take turns, and nothing is left to chance. Write any other game as a tree.',
  endings:
    'If it says how the game ends, call it “ending”, and write win, loss or draw for the player to move at “to”.',
};

interface UnreadColumn {
  index: number;
  heading: string;
  /** What its heading suggests that it holds. */
  holds: keyof typeof ADVICE | 'scores' | 'other';
  /** Whether it has a cell that would change the game, wherever its row leads. */
  matters: boolean;
  /** The positions that it gives a score. */
  scored: Set<number>;
}

function contentOf(heading: string, toHeading: string): UnreadColumn['holds'] {
  if (repeatsHeading(heading, toHeading)) return 'options';
  if (namesTurns(heading)) return 'turns';
  if (namesEndings(heading)) return 'endings';
  return namesScores(heading) ? 'scores' : 'other';
}

/** Watches the columns of a list of moves that are not read, for any that would change the game. */
export class UnreadColumns {
  private readonly headings: string[];
  private readonly columns: UnreadColumn[] = [];

  constructor({ header, columns }: MoveTable) {
    this.headings = header?.cells ?? [];
    const used = Object.values(columns);
    this.headings.forEach((heading, index) => {
      if (used.includes(index)) return;
      const holds = contentOf(heading, this.headings[columns.to]);
      this.columns.push({ index, heading, holds, matters: false, scored: new Set() });
    });
  }

  /** `to` is the position that the row reaches. */
  see(cells: string[], to: number): void {
    for (const column of this.columns) {
      const cell = cells[column.index] ?? '';
      if (cell === '' || column.matters) continue;
      if (isEndingWord(cell)) column.matters = true;
      else if (column.holds === 'scores') column.scored.add(to);
      else column.matters = column.holds !== 'other';
    }
  }

  /** `lacksEnding` says whether a position has no move, and is given no ending. */
  report(name: string, warnings: WarningList, lacksEnding: (position: number) => boolean): void {
    if (isTreeHeader(this.headings)) {
      warnings.add('tree', () => exportedTreeWarning(name));
      return;
    }
    for (const { index, heading, holds, matters, scored } of this.columns) {
      if (!matters && ![...scored].some(lacksEnding)) continue;
      const column = heading === '' ? `column ${index + 1}` : `the column ${quote(heading)}`;
      const advice = holds === 'options' || holds === 'turns' ? ADVICE[holds] : ADVICE.endings;
      warnings.add('unread column', () => `${name}: ${column} was not read. ${advice}`);
    }
  }
}
