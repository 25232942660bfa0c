import type { Side } from '../../core/players';
import type { Mask } from '../compiled';

export const NO_NUMBER = -1;

/** Each writes the numbers that a number leads to, or comes from, and gives how many there are. */
export interface Shortcuts {
  successors: (position: number, out: Uint32Array) => number;
  predecessors: (position: number, out: Uint32Array) => number;
}

/** Gives some states, among them all that the start reaches, the numbers below `size`. */
export interface Numbering {
  readonly size: number;
  /** Where it is quicker than asking the referee and numbering what that finds. */
  readonly shortcuts?: Shortcuts;
  /** Writes the state that has a number. */
  load(position: number, state: Int32Array): void;
  /** The solver asks this at both ends of every move, so it is quicker than `load`. */
  moverAt(position: number): Side;
  /** `NO_NUMBER` if the state has none. */
  numberOf(a: Mask, b: Mask, stage: number): number;
}
