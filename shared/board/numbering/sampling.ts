import { STATE_SIZE } from '../referee';
import { Listing, type Search } from './listing';

// Tells from random games that there are very many positions, without listing them. If few positions
// are met in two games, many have not been met at all. Chao's estimator makes a count of that: with
// f1 met in one game and f2 in two, at least f1² / 2·f2 are still unseen. That some positions are far
// likelier than others only lowers it, so it errs towards trying a game.

/** A game that goes on for longer is left there. */
const LONGEST_GAME = 150;
/** The first positions of a game are met again and again, and would hide how many the later ones are. */
const OPENING_SHARE = 1 / 3;
/** Added to each stage's f2, which chance may have left too low. */
const CAUTION = 4;

/** Random games, which are the same on every run, and the positions that they meet. */
export class Sample {
  private readonly met: Listing;
  /** By position: how many games have met it, and the last that did. */
  private readonly meetings: number[] = [];
  private readonly lastGame: number[] = [];
  private readonly line = new Int32Array(STATE_SIZE * (LONGEST_GAME + 1));
  private games = 0;
  private moves = 0;
  private seed = 1;

  constructor(private readonly search: Search) {
    this.met = new Listing(search.referee.stages.all);
  }

  /** Plays on until it has made so many moves in all. Gives about the fewest positions that there can be. */
  fewestAfter(moves: number): number {
    while (this.moves < moves) this.record(this.play());
    const stages = this.search.referee.stages.all;
    const once = new Float64Array(stages.length);
    const twice = new Float64Array(stages.length);
    const state = new Int32Array(STATE_SIZE);
    this.meetings.forEach((count, position) => {
      this.met.load(position, state);
      if (count === 1) once[state[2]]++;
      if (count === 2) twice[state[2]]++;
    });
    const unseen = once.map((count, stage) => count ** 2 / (2 * (twice[stage] + CAUTION)));
    return Math.floor(unseen.reduce((sum, count) => sum + count, this.met.size));
  }

  private randomBelow(count: number): number {
    this.seed = (Math.imul(this.seed, 1664525) + 1013904223) >>> 0;
    return Math.floor((this.seed / 2 ** 32) * count);
  }

  /** Writes one game's states into `line`, and gives how many there are. */
  private play(): number {
    const { line } = this;
    const { referee, start } = this.search;
    line.set(start);
    let length = 1;
    for (let at = 0; length <= LONGEST_GAME; at += STATE_SIZE, length++) {
      const count = referee.forward(line[at], line[at + 1], line[at + 2]);
      if (count === 0) break;
      const chosen = STATE_SIZE * this.randomBelow(count);
      for (let i = 0; i < STATE_SIZE; i++) line[at + STATE_SIZE + i] = referee.found[chosen + i];
    }
    this.moves += length;
    return length;
  }

  private record(length: number): void {
    const { line, meetings, lastGame } = this;
    const game = ++this.games;
    for (let index = Math.floor(OPENING_SHARE * length); index < length; index++) {
      const at = STATE_SIZE * index;
      this.search.canonicalise?.(line, at);
      const position = this.met.add(line[at], line[at + 1], line[at + 2]);
      if (position === meetings.length) meetings.push(1);
      else if (lastGame[position] !== game) meetings[position]++;
      lastGame[position] = game;
    }
  }
}
