import type { Fraction } from '../core/fraction';
import type { Score } from './score';

export type Role = 'max' | 'min' | 'chance' | 'end';

/** A tree or a game, as a search sees it. A state is a number, and several lines of play may lead to the same one. */
export interface SearchSpace {
  root: number;
  role(state: number): Role;
  /** Where each move leads, in the given order. A move is known by its place in this list. */
  children(state: number): readonly number[];
  moveName(state: number, move: number): string;
  /** Where chance moves: the probability of each move. */
  chances(state: number): readonly Fraction[];
  /** The same, as they are written. */
  chanceTexts(state: number): readonly string[];
  /** What an end is worth. */
  valueAt(end: number): Score;
  /** What a state at the depth limit is taken to be worth. */
  evaluate(state: number): Score;
  /** What a state is worth with best play to the end. */
  truth(state: number): Score;
  /** The least and the most that an end is worth, which Monte Carlo scales to 0 and 1. */
  range: readonly [number, number];
  /** Whether play may go on for ever. */
  hasCycles: boolean;
  /** Writes a score as this tree or game writes them. */
  show(score: Score): string;
}

/**
 * The part of a search's tree that is drawn. A trace has steps for these nodes alone, and sums up
 * whatever lies under them, so its size does not grow with the search.
 */
export interface Outline {
  id: number;
  /** What a sentence calls it. */
  name: string;
  /** By move. It may stop short of the last move. */
  children: Outline[];
}
