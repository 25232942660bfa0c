import type { Side } from '../../core/players';
import type { Mask } from '../compiled';

export const NO_NUMBER = -1;

/** Gives some states, among them all that the start reaches, the numbers below `size`. */
export interface Numbering {
  readonly size: number;
  /** Writes the state that has a number. */
  load(position: number, state: Int32Array): void;
  /** The solver asks this at both ends of every move, so it is quicker than `load`. */
  moverAt(position: number): Side;
  /** `NO_NUMBER` if the state has none. */
  numberOf(a: Mask, b: Mask, stage: number): number;
}
