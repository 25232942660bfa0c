import { bitCount } from '../../core/bits';
import type { Outcome, Side } from '../../core/players';

export interface BoardRules {
  rows: number;
  columns: number;
  length: number;
  gravity: boolean;
  misere: boolean;
}

/** How the game has ended for the side to move, once the other has made a line. */
export function afterLine({ misere }: BoardRules): Outcome {
  return misere ? 'win' : 'loss';
}

/** Each side's marks, as bits: a column after another, each from the bottom. */
export type Bitboards = readonly [number, number];

export function cellBit({ rows }: BoardRules, row: number, column: number): number {
  return 1 << (column * rows + row);
}

export function moverOf([crosses, noughts]: Bitboards): Side {
  return bitCount(crosses) > bitCount(noughts) ? 1 : 0;
}

/** By direction: how far apart a line's cells are, and the cells from which a line stays on the board. */
function directionsOf(shape: BoardRules): { steps: Int32Array; starts: Int32Array } {
  const { rows, columns, length } = shape;
  const steps = new Int32Array(4);
  const starts = new Int32Array(4);
  [1, -1, 0, 1].forEach((up, direction) => {
    const across = direction === 0 ? 0 : 1;
    steps[direction] = across * rows + up;
    for (let column = 0; column + across * (length - 1) < columns; column++) {
      for (let row = 0; row < rows; row++) {
        const last = row + up * (length - 1);
        if (last >= 0 && last < rows) starts[direction] |= cellBit(shape, row, column);
      }
    }
  });
  return { steps, starts };
}

/** Whether some marks have a complete line. The solver asks at every position, so it has no branch to guess. */
export function lineTest(shape: BoardRules): (marks: number) => boolean {
  const { length } = shape;
  const { steps, starts } = directionsOf(shape);
  const [upStep, fallingStep, acrossStep, risingStep] = steps;
  const [upStarts, fallingStarts, acrossStarts, risingStarts] = starts;
  return (marks) => {
    let up = upStarts;
    let falling = fallingStarts;
    let across = acrossStarts;
    let rising = risingStarts;
    for (let i = 0; i < length; i++) {
      up &= marks >> (i * upStep);
      falling &= marks >> (i * fallingStep);
      across &= marks >> (i * acrossStep);
      rising &= marks >> (i * risingStep);
    }
    return (up | falling | across | rising) !== 0;
  };
}

/** Gives the marks that are in a complete line; 0 if there is none. */
export function lineFinder(shape: BoardRules): (marks: number) => number {
  const { length } = shape;
  const { steps, starts } = directionsOf(shape);
  return (marks) => {
    let lined = 0;
    for (let direction = 0; direction < 4; direction++) {
      const step = steps[direction];
      let found = marks & starts[direction];
      for (let i = 1; i < length && found !== 0; i++) found &= marks >> (i * step);
      for (let i = 0; i < length && found !== 0; i++) lined |= found << (i * step);
    }
    return lined;
  };
}

/** The cells of a column that can be marked, given those that are. */
export function freeRows({ rows, gravity }: BoardRules, taken: number): number[] {
  const free = Array.from({ length: rows }, (_, row) => row).filter((row) => !((taken >> row) & 1));
  return gravity ? free.slice(0, 1) : free;
}

/** Every way to fill one column, the empty one first. */
export function columnStates({ rows, gravity }: BoardRules): Bitboards[] {
  const states: Bitboards[] = [];
  for (let taken = 0; taken < 2 ** rows; taken = gravity ? 2 * taken + 1 : taken + 1) {
    for (let crosses = 0; crosses <= taken; crosses++) {
      if ((crosses & taken) === crosses) states.push([crosses, taken ^ crosses]);
    }
  }
  return states;
}

/** How many boards have as many crosses as noughts, or one more. */
export function balancedBoards(shape: BoardRules): number {
  const leads = new Map<number, number>();
  for (const [x, o] of columnStates(shape)) {
    const lead = bitCount(x) - bitCount(o);
    leads.set(lead, (leads.get(lead) ?? 0) + 1);
  }
  let ways = new Map([[0, 1]]);
  for (let column = 0; column < shape.columns; column++) {
    const wider = new Map<number, number>();
    for (const [lead, count] of ways) {
      for (const [more, times] of leads)
        wider.set(lead + more, (wider.get(lead + more) ?? 0) + count * times);
    }
    ways = wider;
  }
  return (ways.get(0) ?? 0) + (ways.get(1) ?? 0);
}
