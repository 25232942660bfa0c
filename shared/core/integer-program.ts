/** One unknown, between 0 and 1, and the weight that it has in a sum. */
export type Term = [variable: number, weight: number];

/** Its sum must lie between `min` and `max`. */
export interface Constraint {
  terms: Term[];
  min: number;
  max: number;
}

/** Unknowns between 0 and 1. The task is to set as few of the counted ones to 1 as the constraints allow. */
export class IntegerProgram {
  /** By variable: whether it is counted. One that is must be 0 or 1, and the rest may lie between. */
  readonly counted: boolean[] = [];
  readonly constraints: Constraint[] = [];

  addVariable(counted: boolean): number {
    this.counted.push(counted);
    return this.counted.length - 1;
  }

  /** A variable may come in several terms. */
  require(terms: readonly Term[], min: number, max = Infinity): void {
    const weights = new Map<number, number>();
    for (const [variable, weight] of terms)
      weights.set(variable, (weights.get(variable) ?? 0) + weight);
    this.constraints.push({ terms: [...weights].filter(([, weight]) => weight !== 0), min, max });
  }
}

/** How a search for the least count is followed, and ended. */
export interface Minimising {
  /** Only counts below this are of interest. */
  below: number;
  seconds: number;
  /** The search ends once it has told of its bound so many times. Unlike time, that is the same in every run. */
  steps: number;
  /** Told of each solution that is better than the last. */
  onSolution(values: Float64Array): void;
  /** Told often that no solution has a count below `bound`. It may throw, to end the search. */
  onBound(bound: number): void;
}

/** Gives whether the search was completed: its last solution is then least, or there is none. */
export type Minimiser = (program: IntegerProgram, minimising: Minimising) => boolean;
