import { STATE_SIZE } from '../referee';
import { Listing, type Search } from './listing';

// Tells from separate runs of random play that there are very many positions, without listing them.
// If few positions are met in two runs, many have not been met at all. Chao's estimator makes a count
// of that: with f1 met in one run and f2 in two, at least f1² / 2·f2 are still unseen. That some
// positions are far likelier than others only lowers it, so it errs towards trying a game.

/** Added to each stratum's f2, which chance may have left too low. */
const CAUTION = 4;

/** The positions that runs have met. They are counted by strata, within which they are more nearly as likely as each other. */
export class Census {
  private readonly met: Listing;
  /** By position: how many runs have met it, the last that did, and its stratum. */
  private readonly meetings: number[] = [];
  private readonly lastRun: number[] = [];
  private readonly strata: number[] = [];
  private readonly state = new Int32Array(STATE_SIZE);
  private runs = 0;

  /** A stratum is one stage, in one of so many `periods` of play. */
  constructor(
    private readonly search: Search,
    private readonly periods = 1,
  ) {
    this.met = new Listing(search.referee.stages.all);
  }

  beginRun(): void {
    this.runs++;
  }

  record(states: ArrayLike<number>, at: number, period = 0): void {
    const { state, meetings, lastRun, runs } = this;
    for (let i = 0; i < STATE_SIZE; i++) state[i] = states[at + i];
    this.search.canonicalise?.(state, 0);
    const position = this.met.add(state[0], state[1], state[2]);
    if (position === meetings.length) {
      meetings.push(1);
      this.strata.push(this.periods * state[2] + period);
    } else if (lastRun[position] !== runs) {
      meetings[position]++;
    }
    lastRun[position] = runs;
  }

  /** About the fewest positions that there can be. */
  fewest(): number {
    const once = new Float64Array(this.periods * this.search.referee.stages.all.length);
    const twice = new Float64Array(once.length);
    this.meetings.forEach((count, position) => {
      if (count === 1) once[this.strata[position]]++;
      if (count === 2) twice[this.strata[position]]++;
    });
    const unseen = once.reduce(
      (sum, count, stratum) => sum + count ** 2 / (2 * (twice[stratum] + CAUTION)),
      0,
    );
    const forFewRuns = (this.runs - 1) / this.runs;
    return Math.floor(this.met.size + forFewRuns * unseen);
  }
}
