import { bitCount } from '../../core/bits';
import type { Side } from '../../core/players';

/** The free squares, as a number for each row from the top, whose lowest bit is the left column. */
export type FreeSquares = readonly number[];

export function squaresIn(board: FreeSquares): number {
  return board.reduce((count, row) => count + bitCount(row), 0);
}

/** Gives the board after each domino that this side can place, with its top left square. */
export function eachDomino(
  board: FreeSquares,
  side: Side,
  emit: (after: FreeSquares, row: number, column: number) => void,
): void {
  board.forEach((free, row) => {
    for (
      let starts = free & (side === 0 ? (board.at(row + 1) ?? 0) : free >> 1);
      starts !== 0;
      starts &= starts - 1
    ) {
      const square = starts & -starts;
      const after = [...board];
      after[row] ^= side === 0 ? square : 3 * square;
      if (side === 0) after[row + 1] ^= square;
      emit(after, row, 31 - Math.clz32(square));
    }
  });
}

/** The connected regions that have room for a domino, each still in its place. */
export function regionsOf(board: FreeSquares): FreeSquares[] {
  const rest = [...board];
  const regions: FreeSquares[] = [];
  for (let top = 0; top < rest.length; top++) {
    while (rest[top] !== 0) {
      const region = rest.map(() => 0);
      region[top] = rest[top] & -rest[top];
      let sweeps = 0;
      for (let grew = true; grew; sweeps++) {
        grew = false;
        for (let row = top; row < rest.length; row++) {
          const near =
            (row > 0 ? region[row - 1] : 0) | (row + 1 < rest.length ? region[row + 1] : 0);
          const wider = rest[row] & (near | region[row] | (region[row] << 1) | (region[row] >> 1));
          grew ||= wider !== region[row];
          region[row] = wider;
        }
      }
      for (let row = top; row < rest.length; row++) rest[row] ^= region[row];
      if (sweeps > 1) regions.push(region);
    }
  }
  return regions;
}

/** A region moved to the top left corner. */
export function cropped(region: FreeSquares): { rows: FreeSquares; columns: number } {
  const all = region.reduce((union, row) => union | row, 0);
  const left = 31 - Math.clz32(all & -all);
  const rows = region.filter((row) => row !== 0).map((row) => row >> left);
  return { rows, columns: 32 - Math.clz32(all >> left) };
}

const FREE = 'o'.charCodeAt(0);
const COVERED = 'x'.charCodeAt(0);
const SLASH = '/'.charCodeAt(0);

/** Rows between slashes, with o for a free square and x for a covered one. */
export function writeBoard(board: FreeSquares, columns: number): string {
  const codes: number[] = [];
  for (const free of board) {
    if (codes.length > 0) codes.push(SLASH);
    for (let column = 0; column < columns; column++)
      codes.push((free >> column) & 1 ? FREE : COVERED);
  }
  return String.fromCharCode(...codes);
}

export function transposed(rows: FreeSquares, columns: number): FreeSquares {
  return Array.from({ length: columns }, (_, column) =>
    rows.reduce((line, row, index) => line | (((row >> column) & 1) << index), 0),
  );
}
