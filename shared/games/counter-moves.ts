import { sitesOf, type Pattern } from '../board/compiled';
import { allows } from '../board/patterns';
import { compileRules } from '../board/rules';
import type { BoardGameInput } from '../board/schema';
import type { Side } from '../core/players';

// A summand's board may be 30 squares each way, which is far more sites than a mask has. But its
// moves are alike on every square. So its data is compiled once, for a small window, and the
// patterns that start in the middle of that are laid over each counter in turn.

/** Its rows from the top. A square is a dot, or a player's letter. */
export type CounterBoard = readonly string[];

export type Square = readonly [row: number, column: number];

/** A counter leaves one square for another, and takes the place of whatever was there. */
export interface CounterMove {
  from: Square;
  to: Square;
}

/** No move goes farther than this. */
const REACH = 2;
const WINDOW = 2 * REACH + 1;
const MIDDLE = REACH * WINDOW + REACH;

/** A site of the window, and how far it is from the middle. */
interface Offset {
  site: number;
  down: number;
  across: number;
}

interface Stencil {
  pattern: Pattern;
  target: Offset;
  /** The sites that the pattern asks about, but for the middle. */
  asked: Offset[];
}

function offsetOf(site: number): Offset {
  return { site, down: Math.floor(site / WINDOW) - REACH, across: (site % WINDOW) - REACH };
}

function stencilOf(pattern: Pattern): Stencil {
  const { own, enemy, occupied, notOwn, notEnemy, someOwn, someEnemy } = pattern;
  const asked = (own | enemy | occupied | notOwn | notEnemy | someOwn | someEnemy) & ~(1 << MIDDLE);
  return { pattern, target: offsetOf(pattern.to), asked: sitesOf(asked).map(offsetOf) };
}

/** A game's data, but for its board and where the counters start. */
export type CounterData = Pick<BoardGameInput, 'sides' | 'moves'>;

export function laidOut(
  { sides, moves }: CounterData,
  board: CounterBoard,
  letters: string,
): BoardGameInput {
  const squaresOf = (letter: string): string[] =>
    board.flatMap((cells, row) =>
      Array.from(cells).flatMap((cell, column) =>
        cell === letter ? [`r${row + 1}c${column + 1}`] : [],
      ),
    );
  return {
    board: { shape: 'square', rows: board.length, columns: board[0].length },
    sides: {
      A: { ...sides?.A, start: squaresOf(letters[0]) },
      B: { ...sides?.B, start: squaresOf(letters[1]) },
    },
    moves,
  };
}

/** Lists a side's moves on a board of any size, in reading order of the counters and then of their targets. */
export function moveFinder(
  data: CounterData,
  letters: string,
): (board: CounterBoard, side: Side) => CounterMove[] {
  const window = Array<string>(WINDOW).fill(letters.padEnd(WINDOW, '.'));
  const stencils = compileRules(laidOut(data, window, letters)).sides.map(({ patterns }) =>
    patterns
      .filter(({ from }) => from === MIDDLE)
      .sort((one, other) => one.to - other.to)
      .map(stencilOf),
  );

  function fits({ pattern, asked }: Stencil, board: CounterBoard, [row, column]: Square): boolean {
    let own = 1 << MIDDLE;
    let enemy = 0;
    for (const { site, down, across } of asked) {
      if (row + down < 0 || row + down >= board.length) return false;
      const cells = board[row + down];
      if (column + across < 0 || column + across >= cells.length) return false;
      const cell = cells[column + across];
      if (cell === board[row][column]) own |= 1 << site;
      else if (cell !== '.') enemy |= 1 << site;
    }
    return allows(pattern, own, enemy);
  }

  return (board, side) => {
    const moves: CounterMove[] = [];
    for (let row = 0; row < board.length; row++) {
      for (let column = 0; column < board[row].length; column++) {
        if (board[row][column] !== letters[side]) continue;
        const from = [row, column] as const;
        for (const stencil of stencils[side]) {
          if (!fits(stencil, board, from)) continue;
          moves.push({ from, to: [row + stencil.target.down, column + stencil.target.across] });
        }
      }
    }
    return moves;
  };
}
