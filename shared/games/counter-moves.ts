import { sitesOf, type Pattern } from '../board/compiled';
import { allows } from '../board/patterns';
import { compileRules } from '../board/rules';
import type { BoardGameInput } from '../board/schema';
import type { Side } from '../core/players';

// A summand's board may be 30 squares each way, which is far more sites than a mask has. But its
// moves are alike on every square. So its data is compiled once, for a small window, and the
// patterns that start in the middle of that are laid over each counter in turn.

/** Its rows from the top, parted by slashes. A square is a dot, or a player's letter. */
export type CounterBoard = string;

export type Square = readonly [row: number, column: number];

/** A counter leaves one square for another, and takes the place of whatever was there. Each is an index into the board's text. */
export interface CounterMove {
  from: number;
  to: number;
}

export function rowsOf(board: CounterBoard): string[] {
  return board.split('/');
}

/** How far a square is from the one below it, in the board's text. */
export function strideOf(board: CounterBoard): number {
  const slash = board.indexOf('/');
  return (slash < 0 ? board.length : slash) + 1;
}

export function squareAt(board: CounterBoard, index: number): Square {
  const stride = strideOf(board);
  return [Math.floor(index / stride), index % stride];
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

const DOT = '.'.charCodeAt(0);

/** Whether the counter at `from` may make a stencil's move. */
function fits(
  { pattern, asked }: Stencil,
  board: CounterBoard,
  stride: number,
  from: number,
): boolean {
  const counter = board.charCodeAt(from);
  let own = 1 << MIDDLE;
  let enemy = 0;
  for (const { site, down, across } of asked) {
    const column = (from % stride) + across;
    const index = from + down * stride + across;
    if (column < 0 || column >= stride - 1 || index < 0 || index >= board.length) return false;
    const cell = board.charCodeAt(index);
    if (cell === counter) own |= 1 << site;
    else if (cell !== DOT) enemy |= 1 << site;
  }
  return allows(pattern, own, enemy);
}

/** A game's data, but for its board and where the counters start. */
export type CounterData = Pick<BoardGameInput, 'sides' | 'moves'>;

export function laidOut(
  { sides, moves }: CounterData,
  board: CounterBoard,
  letters: string,
): BoardGameInput {
  const rows = rowsOf(board);
  const squaresOf = (letter: string): string[] =>
    rows.flatMap((cells, row) =>
      Array.from(cells).flatMap((cell, column) =>
        cell === letter ? [`r${row + 1}c${column + 1}`] : [],
      ),
    );
  return {
    board: { shape: 'square', rows: rows.length, columns: rows[0].length },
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
  const window = Array<string>(WINDOW).fill(letters.padEnd(WINDOW, '.')).join('/');
  const stencils = compileRules(laidOut(data, window, letters)).sides.map(({ patterns }) =>
    patterns
      .filter(({ from }) => from === MIDDLE)
      .sort((one, other) => one.to - other.to)
      .map(stencilOf),
  );

  return (board, side) => {
    const stride = strideOf(board);
    const letter = letters[side];
    const moves: CounterMove[] = [];
    for (let from = board.indexOf(letter); from >= 0; from = board.indexOf(letter, from + 1)) {
      for (const stencil of stencils[side]) {
        const { down, across } = stencil.target;
        if (fits(stencil, board, stride, from))
          moves.push({ from, to: from + down * stride + across });
      }
    }
    return moves;
  };
}
