import { STATE_SIZE, type Referee } from '../referee';
import { Census } from './census';
import type { Search } from './listing';

// Two kinds of random play for a census. Each is the same on every run of the program.

/** Play that goes on for longer is left there. */
const LONGEST_GAME = 150;
/** The first positions of a game are met again and again, and would hide how many the later ones are. */
const OPENING_SHARE = 1 / 3;
const BEAMS = 24;
/** The width of a first beam, which shows how long the others will be. */
const TRIAL_WIDTH = 32;
/** A beam weighs so many states for each that it keeps. */
const CANDIDATES = 3;
const GENERATIONS_PER_PERIOD = 4;

/** Numbers from 0 up to 1. */
function seededRandom(): () => number {
  let seed = 1;
  return () => {
    seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
    return seed / 2 ** 32;
  };
}

/** Random games, and the positions that they meet. */
export class Sample {
  private readonly census: Census;
  private readonly line = new Int32Array(STATE_SIZE * (LONGEST_GAME + 1));
  private readonly random = seededRandom();
  private moves = 0;

  constructor(private readonly search: Search) {
    this.census = new Census(search);
  }

  /** Plays on until it has made so many moves in all. Gives about the fewest positions that there can be. */
  fewestAfter(moves: number): number {
    const { census, line } = this;
    while (this.moves < moves) {
      const length = this.play();
      census.beginRun();
      for (let index = Math.floor(OPENING_SHARE * length); index < length; index++)
        census.record(line, STATE_SIZE * index);
    }
    return census.fewest();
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
      const chosen = STATE_SIZE * Math.floor(this.random() * count);
      for (let i = 0; i < STATE_SIZE; i++) line[at + STATE_SIZE + i] = referee.found[chosen + i];
    }
    this.moves += length;
    return length;
  }
}

function successorsOf(referee: Referee, states: number[]): number[] {
  const successors: number[] = [];
  for (let at = 0; at < states.length; at += STATE_SIZE) {
    const count = referee.forward(states[at], states[at + 1], states[at + 2]);
    for (let i = 0; i < STATE_SIZE * count; i++) successors.push(referee.found[i]);
  }
  return successors;
}

/** About `width` of the states. Each one's chance is divided by the number of moves that lead to it. */
function thinned(
  referee: Referee,
  states: number[],
  width: number,
  random: () => number,
): number[] {
  const share = (CANDIDATES * width) / (states.length / STATE_SIZE);
  const candidates: number[] = [];
  for (let at = 0; at < states.length; at += STATE_SIZE) if (random() < share) candidates.push(at);
  const weights = candidates.map(
    (at) => 1 / Math.max(1, referee.backward(states[at], states[at + 1], states[at + 2])),
  );
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  const kept: number[] = [];
  candidates.forEach((at, index) => {
    if (random() * total < width * weights[index])
      kept.push(states[at], states[at + 1], states[at + 2]);
  });
  return kept;
}

/** The states that a beam search keeps of each generation. */
function beamOf({ referee, start }: Search, width: number, random: () => number): number[][] {
  const generations: number[][] = [];
  let states = Array.from(start);
  while (states.length > 0 && generations.length < LONGEST_GAME) {
    generations.push(states);
    states = thinned(referee, successorsOf(referee, states), width, random);
  }
  return generations;
}

/**
 * About the fewest positions that there can be, from beam searches that meet about `size` in all.
 * They are slower than games, but do not crowd into the positions that many lines lead to.
 */
export function fewestByBeams(search: Search, size: number): number {
  const random = seededRandom();
  const length = beamOf(search, TRIAL_WIDTH, random).length;
  const width = Math.ceil(size / BEAMS / length);
  const census = new Census(search, Math.ceil(LONGEST_GAME / GENERATIONS_PER_PERIOD));
  for (let beam = 0; beam < BEAMS; beam++) {
    census.beginRun();
    beamOf(search, width, random).forEach((states, generation) => {
      const period = Math.floor(generation / GENERATIONS_PER_PERIOD);
      for (let at = 0; at < states.length; at += STATE_SIZE) census.record(states, at, period);
    });
  }
  return census.fewest();
}
